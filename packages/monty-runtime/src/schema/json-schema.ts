import { invalidArgument, isPlainObject } from '@monty-sdk/base';
import type { StandardSchemaV1 } from '@standard-schema/spec';

/** A JSON Schema of draft 4 to 2020-12, as a plain object. */
export interface JsonSchema {
  [keyword: string]: unknown;
}

/** What `jsonSchema<T>()` gives. The property exists only for the compiler. */
export interface TypedJsonSchema<T> extends JsonSchema {
  readonly '~type': (value: T) => T;
}

/** A Standard Schema that can describe itself as JSON Schema (zod, valibot, arktype), or a plain JSON Schema. */
export type Schema = StandardSchemaV1 | JsonSchema | object;

/** What a schema accepts. */
export type InputOf<S, Otherwise> = S extends StandardSchemaV1
  ? StandardSchemaV1.InferInput<S>
  : S extends TypedJsonSchema<infer T>
    ? T
    : Otherwise;

/** What a schema gives once it has checked a value. */
export type OutputOf<S, Otherwise> = S extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<S>
  : InputOf<S, Otherwise>;

/**
 * Gives a plain JSON Schema a TypeScript type. That the two agree is up to you.
 *
 * @example jsonSchema<{ id: string }>({ type: 'object', properties: { id: { type: 'string' } }, required: ['id'] })
 */
export function jsonSchema<T>(schema: object): TypedJsonSchema<T> {
  if (!isPlainObject(schema)) throw invalidArgument('jsonSchema needs a JSON Schema, as a plain object.');
  return schema as TypedJsonSchema<T>;
}

const SCHEMA_MAPS = ['properties', 'patternProperties', '$defs', 'definitions', 'dependentSchemas', 'dependencies'];
const SUBSCHEMAS = `items prefixItems additionalItems unevaluatedItems contains additionalProperties
  unevaluatedProperties propertyNames not if then else allOf anyOf oneOf`.split(/\s+/);

/** Visits a schema and all those inside it, parents first. A `default` or an `enum` is data, and is not entered. */
export function eachSchema(schema: unknown, visit: (schema: JsonSchema) => void): void {
  if (Array.isArray(schema)) for (const each of schema) eachSchema(each, visit);
  if (!isPlainObject(schema)) return;
  visit(schema);
  for (const [keyword, value] of Object.entries(schema)) {
    if (SUBSCHEMAS.includes(keyword)) eachSchema(value, visit);
    else if (SCHEMA_MAPS.includes(keyword) && isPlainObject(value)) eachSchema(Object.values(value), visit);
  }
}

/** What a `$ref` points at within its own document. Nothing is ever fetched. */
export function resolveRef(root: JsonSchema, ref: string): unknown {
  const [base = '', fragment = ''] = ref.split('#');
  const isPointer = fragment === '' || fragment.startsWith('/');
  let found: unknown = base === '' && isPointer ? root : undefined;
  if (found === undefined) {
    eachSchema(root, (schema) => {
      if (isPointer ? schema.$id === base : schema.$anchor === fragment || schema.$id === ref) found ??= schema;
    });
  }
  for (const part of isPointer ? fragment.split('/').slice(1) : []) {
    const key = unescaped(part).replaceAll('~1', '/').replaceAll('~0', '~');
    found = found instanceof Object && Object.hasOwn(found, key) ? (found as JsonSchema)[key] : undefined;
  }
  return isPlainObject(found) || typeof found === 'boolean' ? found : undefined;
}

function unescaped(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
