import { isPlainObject } from '@monty-sdk/base';
import { admitter, boundsOf } from './bounds.ts';
import { type JsonSchema, resolveRef } from './json-schema.ts';
import { ANY, type Field, type Literal, type Type } from './types.ts';

/** A keyword of our own, for the JavaScript types that JSON Schema has no word for. It is never published. */
export const NATIVE = 'x-monty-native';

/** Intersections of unions multiply, and a schema may come from someone else's server. Past these, a type is `Any`. */
const MAX_TYPES = 20_000;
const MAX_DEPTH = 200;

const NATIVE_TYPES: Record<string, Type> = {
  date: { kind: 'datetime' },
  bigint: { kind: 'int', isBig: true },
  bytes: { kind: 'bytes' },
  set: { kind: 'set', item: ANY },
  void: { kind: 'void' },
};

/** Whatever cannot be told becomes `any`, so the type may admit more than the schema, and never less. */
export function readType(root: JsonSchema): Type {
  return new TypeReader(root).read([root]);
}

/** Schemas that a value must satisfy all at once. */
type Parts = readonly JsonSchema[];

class TypeReader {
  readonly #root: JsonSchema;
  readonly #ids = new Map<JsonSchema, number>();
  readonly #names = new Map<JsonSchema, string>();
  readonly #known = new Map<string, Type>();
  #depth = 0;

  constructor(root: JsonSchema) {
    this.#root = root;
  }

  /** @param chosen The `anyOf` and `oneOf` lists from which a member has already been added to `schemas`. */
  read(schemas: readonly unknown[], chosen: readonly unknown[] = []): Type {
    const parts = this.#flatten(schemas);
    const choice = parts
      .flatMap(({ anyOf, oneOf }) => [anyOf, oneOf])
      .find((list): list is unknown[] => Array.isArray(list) && !chosen.includes(list));
    // A bare `$ref` adds nothing, so all references to one definition give one type.
    const telling = parts.filter((part) => part.$ref === undefined || part.properties || part.nullable);
    const key = `${telling.map((part) => this.#id(part)).join()}/${chosen.length}`;
    const known = this.#known.get(key);
    if (known) return known;
    if (this.#known.size > MAX_TYPES || this.#depth > MAX_DEPTH) return ANY;
    const type: Type = { kind: 'any' };
    this.#known.set(key, type);
    this.#depth++;
    const options = choice?.map((option) => this.read([...parts, option], [...chosen, choice])) ?? this.#plain(parts);
    this.#depth--;
    if (parts.some((part) => part.nullable === true)) options.push({ kind: 'none' });
    if (options.length === 0) return type;
    return Object.assign(type, options.length === 1 && !choice ? options[0] : { kind: 'union', options });
  }

  #id(schema: JsonSchema): number {
    if (!this.#ids.has(schema)) this.#ids.set(schema, this.#ids.size);
    return this.#ids.get(schema)!;
  }

  #flatten(schemas: readonly unknown[]): Parts {
    const parts = new Set(schemas.filter(isPlainObject));
    for (const { $ref, allOf } of parts) {
      const target = typeof $ref === 'string' ? resolveRef(this.#root, $ref) : undefined;
      if (isPlainObject(target)) {
        parts.add(target);
        // zod makes up names such as `__schema0`.
        const name = /\/(?!__schema)([^/]+)$/.exec($ref as string)?.[1];
        if (name) this.#names.set(target, name);
      }
      if (Array.isArray(allOf)) for (const part of allOf.filter(isPlainObject)) parts.add(part);
    }
    return [...parts];
  }

  #plain(parts: Parts): Type[] {
    const native = text(parts, NATIVE);
    if (native && Object.hasOwn(NATIVE_TYPES, native)) return [NATIVE_TYPES[native]!];
    const values = parts.map((part) => ('const' in part ? [part.const] : part.enum)).find(Array.isArray);
    if (values?.length && values.every(isLiteral)) return [{ kind: 'literal', values }];
    const names = native === 'coerced' ? [...typeNames(parts), 'string'] : typeNames(parts);
    const admits = admitter(parts);
    return names.map((name): Type => {
      if (name === 'object') return this.#record(parts);
      if (name === 'array') return this.#array(parts);
      if (name === 'string')
        return { kind: 'str', format: text(parts, 'format'), pattern: text(parts, 'pattern'), admits };
      if (name === 'integer') return { kind: 'int', admits };
      if (name === 'number') return { kind: 'float', admits };
      if (name === 'boolean') return { kind: 'bool' };
      return name === 'null' ? { kind: 'none' } : ANY;
    });
  }

  #array(parts: Parts): Type {
    const tuple = parts.find(({ prefixItems, items }) => Array.isArray(prefixItems ?? items));
    if (!tuple) {
      const isUnique = parts.some(({ uniqueItems }) => uniqueItems === true);
      return { kind: 'list', item: this.read(parts.map(({ items }) => items)), isUnique };
    }
    const items = ((tuple.prefixItems ?? tuple.items) as unknown[]).map((item) => this.read([item]));
    const rest = tuple.prefixItems ? tuple.items : tuple.additionalItems;
    // A tuple that may be shorter has no fixed length in Python either.
    const isFixed = Number(tuple.minItems ?? items.length) >= items.length && !isPlainObject(rest) && rest !== true;
    return { kind: 'tuple', items, rest: isFixed ? undefined : this.read([rest]) };
  }

  #record(parts: Parts): Type {
    const required = new Set(parts.flatMap((part) => (Array.isArray(part.required) ? part.required.map(String) : [])));
    const maps = parts.map(({ properties }) => properties).filter(isPlainObject);
    const extras = parts.map(({ additionalProperties }) => additionalProperties);
    const fields = new Map<string, Field>();
    for (const key of new Set([...maps.flatMap((map) => Object.keys(map)), ...required])) {
      const own = maps.filter((map) => Object.hasOwn(map, key)).map((map) => map[key]);
      const schemas = this.#flatten(own.length > 0 ? own : extras);
      const fallback = schemas.find((schema) => schema.default !== undefined)?.default;
      fields.set(key, {
        type: this.read(schemas),
        required: required.has(key),
        description: text(schemas, 'description'),
        bounds: boundsOf(schemas),
        default: fallback,
      });
    }
    const hasPatterns = parts.some(({ patternProperties }) => isPlainObject(patternProperties));
    const isOpen = !extras.includes(false) && (maps.length === 0 || extras.some(Boolean));
    return {
      kind: 'record',
      name: parts.map((part) => this.#names.get(part)).find(Boolean) ?? text(parts, 'title'),
      description: text(parts, 'description'),
      fields,
      rest: hasPatterns ? ANY : isOpen ? this.read(extras) : undefined,
    };
  }
}

function isLiteral(value: unknown): value is Literal {
  // A number past 2^53 was rounded when the schema was read.
  return typeof value === 'number'
    ? Math.abs(value) <= Number.MAX_SAFE_INTEGER
    : value === null || typeof value !== 'object';
}

function text(parts: Parts, keyword: string): string | undefined {
  return parts.map((part) => part[keyword]).find((value) => typeof value === 'string');
}

/** The types that all the parts allow. With none stated, the keywords tell. */
function typeNames(parts: Parts): unknown[] {
  const stated = parts
    .filter(({ type }) => type !== undefined && type !== null)
    .map(({ type }): unknown[] => [type].flat());
  if (stated.length === 0) {
    if (parts.some((part) => part.properties ?? part.additionalProperties)) return ['object'];
    return parts.some((part) => part.items ?? part.prefixItems) ? ['array'] : [];
  }
  const allows = (names: unknown[], name: unknown): boolean =>
    names.includes(name) || (name === 'integer' && names.includes('number'));
  return [...new Set(stated.flat())].filter((name) => stated.every((names) => allows(names, name)));
}
