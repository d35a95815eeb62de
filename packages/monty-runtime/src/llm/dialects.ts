// The parts of JSON Schema that each provider takes. A constraint that one refuses moves into the description, where the
// model still reads it, and the function's own schema still checks it.
import { isPlainObject } from '@monty-sdk/base';
import type { JsonSchema } from '../schema/json-schema.ts';
import { DEFINITIONS, type Subschema } from '../schema/normalize.ts';

export interface Dialect {
  /** The constraints that it takes besides types, enums, properties, items and `anyOf`. */
  keywords: readonly string[];
  formats: readonly string[];
  /** Every value must have a type, and every object must list all its keys. */
  isClosed: boolean;
  /** Every property is required, so `null` stands for one that is left out. */
  requiresAll?: boolean;
  takesReferences?: boolean;
}

const BOUNDS = ['minimum', 'maximum', 'minItems', 'maxItems'];
const FORMATS = ['date-time', 'time', 'date', 'duration', 'email', 'hostname', 'ipv4', 'ipv6', 'uuid'];

export const OPENAI_STRICT: Dialect = {
  keywords: [...BOUNDS, 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  formats: FORMATS,
  isClosed: true,
  requiresAll: true,
  takesReferences: true,
};
export const ANTHROPIC_STRICT: Dialect = { keywords: [], formats: [...FORMATS, 'uri'], isClosed: true };
export const GEMINI: Dialect = { keywords: BOUNDS, formats: ['date-time'], isClosed: false };

const CONSTRAINTS = `minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength pattern format
  minItems maxItems uniqueItems default`.split(/\s+/);
const MAX_NOTE_CHARS = 100;
/**
 * The limits of OpenAI's strict mode. They also stop the inlining of references, which could otherwise go on for ever.
 */
const MAX_DEPTH = 10;
const MAX_PARTS = 5000;
const MAX_ENUM_VALUES = 1000;

function typeOfValue(value: unknown): string {
  if (typeof value === 'number') return Number.isInteger(value) ? 'integer' : 'number';
  return value === null ? 'null' : typeof value;
}

function anyOf(members: readonly JsonSchema[]): JsonSchema {
  const flat = members.flatMap((member) => (Object.keys(member).join() === 'anyOf' ? (member.anyOf as []) : [member]));
  const distinct = [...new Map(flat.map((member) => [JSON.stringify(member), member])).values()];
  return distinct.length === 1 ? distinct[0]! : { anyOf: distinct };
}

/** Merges the properties of both schemas. For any other keyword, the first schema wins. */
function merged(first: JsonSchema, second: JsonSchema): JsonSchema {
  const both = { ...second, ...first };
  if (!first.properties && !second.properties) return both;
  const properties = { ...(first.properties as Record<string, Subschema>) };
  for (const [key, schema] of Object.entries(second.properties ?? {}) as [string, Subschema][]) {
    properties[key] = Object.hasOwn(properties, key) ? { allOf: [properties[key], schema] } : schema;
  }
  return { ...both, properties, required: [...new Set([first.required ?? [], second.required ?? []].flat())] };
}

/** Writes one normalized schema in a dialect. */
export class DialectWriter {
  /** False once something was met that a closed dialect cannot say. */
  isFaithful: boolean = true;
  optionalCount: number = 0;
  unionCount: number = 0;
  readonly #dialect: Dialect;
  readonly #definitions: ReadonlyMap<string, Subschema>;
  readonly #written = new Map<string, JsonSchema>();
  #parts = 0;
  #enumValues = 0;

  constructor(dialect: Dialect, definitions: ReadonlyMap<string, Subschema>) {
    this.#dialect = dialect;
    this.#definitions = definitions;
  }

  writeRoot(root: JsonSchema): JsonSchema {
    const schema = this.#write(root, [], 1);
    return this.#written.size > 0 ? { ...schema, $defs: Object.fromEntries(this.#written) } : schema;
  }

  #anything(): JsonSchema {
    this.isFaithful = false;
    return {};
  }

  /** @param open The definitions that are being written out around it. */
  #write(given: unknown, open: readonly string[], depth: number): JsonSchema {
    if (!isPlainObject(given) || ++this.#parts > MAX_PARTS) return this.#anything();
    const { $ref, allOf, ...own } = given;
    if (typeof $ref === 'string') {
      const name = $ref.slice(DEFINITIONS.length);
      if (open.includes(name)) return this.#dialect.takesReferences ? this.#reference(name) : this.#anything();
      const target = this.#definitions.get(name);
      return this.#write({ ...own, allOf: [target, ...((allOf as []) ?? [])] }, [...open, name], depth);
    }
    if (Array.isArray(allOf) && allOf.length > 0) {
      const [first, ...others] = allOf as Subschema[];
      const { allOf: inner = [], ...part } = isPlainObject(first) ? first : ({} as JsonSchema);
      return this.#write({ ...merged(own, part), allOf: [...(inner as []), ...others] }, open, depth);
    }
    const { anyOf: any, oneOf, description, ...rules } = own;
    const members = (any ?? oneOf) as Subschema[] | undefined;
    const notes = description ? [description as string] : [];
    const shared = members && { ...rules, default: undefined };
    const schema = members
      ? anyOf(members.filter(isPlainObject).map((member) => this.#write(merged(member, shared!), open, depth)))
      : this.#typed(rules, open, depth);
    for (const key of members ? ['default'] : CONSTRAINTS) {
      const value = rules[key];
      const note = `${key}: ${JSON.stringify(value)}`;
      // zod gives every integer these bounds, which tell a model nothing.
      if (value === undefined || Math.abs(value as number) === Number.MAX_SAFE_INTEGER) continue;
      const isTaken = (key === 'format' ? this.#dialect.formats : this.#dialect.keywords).includes(
        key === 'format' ? (value as string) : key,
      );
      if (isTaken && schema.type) schema[key] = value;
      else if (note.length <= MAX_NOTE_CHARS) notes.push(`(${note})`);
    }
    return notes.length > 0 && !schema.$ref ? { ...schema, description: notes.join(' ') } : schema;
  }

  #reference(name: string): JsonSchema {
    if (!this.#written.has(name)) {
      this.#written.set(name, {});
      this.#written.set(name, this.#write(this.#definitions.get(name), [name], 1));
    }
    return { $ref: DEFINITIONS + name };
  }

  #typed(schema: JsonSchema, open: readonly string[], depth: number): JsonSchema {
    const values = 'const' in schema ? [schema.const] : (schema.enum as unknown[] | undefined);
    if (values) return this.#enum(values);
    const implied = schema.properties ? 'object' : (schema.items ?? schema.prefixItems) ? 'array' : [];
    const types = [schema.type ?? implied].flat() as string[];
    if (types.length === 0) return this.#anything();
    const members = types.map((type): JsonSchema => {
      if (type !== 'object' && type !== 'array') return { type };
      if (depth > MAX_DEPTH) return this.#anything();
      const write = (part: unknown): JsonSchema => this.#write(part, open, depth + 1);
      if (type === 'object') return this.#object(schema, write);
      const items = [...((schema.prefixItems as Subschema[]) ?? []), schema.items].filter(isPlainObject);
      return { type, items: items.length > 0 ? anyOf(items.map(write)) : this.#anything() };
    });
    return anyOf(members);
  }

  #enum(values: readonly unknown[]): JsonSchema {
    const types = [...new Set(values.map(typeOfValue))];
    if ((this.#enumValues += values.length) > MAX_ENUM_VALUES) this.isFaithful = false;
    if (types.includes('object')) return this.#anything();
    const members = types.map((type) => {
      const listed = values.filter((value) => typeOfValue(value) === type);
      return type === 'null' || type === 'boolean' ? { type } : { type, enum: listed };
    });
    return anyOf(members);
  }

  #object(schema: JsonSchema, write: (part: unknown) => JsonSchema): JsonSchema {
    const { isClosed, requiresAll } = this.#dialect;
    const { properties, additionalProperties: others, patternProperties } = schema;
    const needed = (schema.required ?? []) as string[];
    const entries = Object.entries(properties ?? {}).map(([key, part]): [string, JsonSchema] => {
      const written = write(part);
      if (written.anyOf) this.unionCount++;
      if (needed.includes(key)) return [key, written];
      this.optionalCount++;
      if (!requiresAll) return [key, written];
      const { description, ...rules } = written;
      return [key, { ...anyOf([rules, { type: 'null' }]), ...(description !== undefined && { description }) }];
    });
    if (others || patternProperties || (!properties && others !== false)) this.isFaithful = false;
    return {
      type: 'object',
      properties: Object.fromEntries(entries),
      required: entries.map(([key]) => key).filter((key) => requiresAll || needed.includes(key)),
      ...(isClosed
        ? { additionalProperties: false }
        : isPlainObject(others) && { additionalProperties: write(others) }),
    };
  }
}
