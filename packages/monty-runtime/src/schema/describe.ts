import { invalidArgument, isPlainObject, messageOf } from '@monty-sdk/base';
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { eachSchema, type JsonSchema, resolveRef } from './json-schema.ts';
import { NATIVE } from './read-type.ts';
import { zodShape } from './zod-shape.ts';

/** The JSON Schema for each JavaScript-only type, as a model would send it in a JSON tool call. */
const NATIVE_SCHEMAS: Record<string, JsonSchema> = {
  date: { type: 'string', format: 'date-time' },
  bigint: { type: 'integer' },
  set: { type: 'array' },
  coerced: {},
  bytes: {},
  void: { type: 'null' },
};

function native(name: string | undefined): JsonSchema | undefined {
  const key = name === 'undefined' ? 'void' : name;
  return key && Object.hasOwn(NATIVE_SCHEMAS, key) ? { ...NATIVE_SCHEMAS[key], [NATIVE]: key } : undefined;
}

function bytesIf(constructor: unknown): string | undefined {
  return constructor === Uint8Array ? 'bytes' : undefined;
}

interface ZodDefinition {
  type: string;
  coerce?: boolean;
  shape?: Record<string, { _zod: { optin?: string } }>;
}

interface ZodNode {
  zodSchema: { _zod: { def: ZodDefinition; bag: { Class?: unknown } } };
  jsonSchema: JsonSchema;
}

/** Without these options, the libraries throw on any type that JSON Schema cannot express. */
const libraryOptions = (side: 'input' | 'output'): Record<string, Record<string, unknown>> => ({
  zod: {
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }: ZodNode) {
      const { _zod: zod } = zodSchema;
      if (zod.def.type === 'set') Object.assign(jsonSchema, zodShape(zodSchema, side, native));
      if (zod.def.coerce && side === 'input') jsonSchema[NATIVE] = 'coerced';
      if (side === 'input' && Array.isArray(jsonSchema.required)) {
        // zod lists a key as required though it takes an object without it, as with `.catch()`.
        jsonSchema.required = jsonSchema.required.filter((key: string) => !zod.def.shape?.[key]?._zod.optin);
      }
      Object.assign(jsonSchema, native(bytesIf(zod.bag.Class) ?? zod.def.type));
    },
  },
  valibot: {
    errorMode: 'ignore',
    overrideSchema: ({ valibotSchema, jsonSchema }: { valibotSchema: JsonSchema; jsonSchema: JsonSchema }) => ({
      ...jsonSchema,
      ...native(bytesIf(valibotSchema.class) ?? String(valibotSchema.type)),
    }),
  },
  arktype: {
    fallback: {
      default: (node: { base: JsonSchema; code: string; domain?: string; proto?: unknown }) => ({
        ...node.base,
        ...native(bytesIf(node.proto) ?? node.domain ?? node.code),
      }),
    },
  },
});

const REMEDIES: Record<string, string> = {
  valibot: "Wrap it in toStandardJsonSchema() from '@valibot/to-json-schema'.",
};

/** Gives a function that makes the JSON Schema of what a Standard Schema takes, or of what it gives. */
export function describer(schema: StandardSchemaV1, role: string): (side: 'input' | 'output') => JsonSchema {
  const { vendor, jsonSchema } = schema['~standard'] as Partial<StandardJSONSchemaV1.Props> & { vendor: string };
  if (typeof jsonSchema?.input !== 'function') {
    if (vendor === 'zod') return (side) => zodShape(schema, side, native);
    const remedy = REMEDIES[vendor] ?? 'Use a library that implements Standard JSON Schema, or a plain JSON Schema.';
    throw invalidArgument(`${role} cannot describe itself as JSON Schema, which stubs and prompts need. ${remedy}`);
  }
  return (side) => {
    try {
      return jsonSchema[side]({ target: 'draft-2020-12', libraryOptions: libraryOptions(side)[vendor] });
    } catch (error) {
      throw invalidArgument(`${role} could not be turned into JSON Schema: ${messageOf(error)}`);
    }
  };
}

/** A copy for others to read. Providers want the root to be the object itself, and not a reference to it. */
export function published(schema: JsonSchema): JsonSchema {
  const copy = structuredClone(schema);
  eachSchema(copy, (part) => delete part[NATIVE]);
  const { $ref, ...others } = copy;
  const target = typeof $ref === 'string' ? resolveRef(copy, $ref) : undefined;
  return isPlainObject(target) && target !== copy ? { ...structuredClone(target), ...others } : copy;
}
