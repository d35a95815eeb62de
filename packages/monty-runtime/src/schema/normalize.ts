import { isPlainObject } from '@monty-sdk/base';
import { type JsonSchema, resolveRef } from './json-schema.ts';
import { readablePattern, surePattern } from './patterns.ts';

export type Subschema = JsonSchema | boolean;

/** Clean JSON Schema 2020-12, in which each `$ref` is `#/$defs/` and a key of `definitions`. */
export interface Normalized {
  root: JsonSchema;
  definitions: Map<string, Subschema>;
}

export const DEFINITIONS = '#/$defs/';

const TYPES = new Set(['null', 'boolean', 'integer', 'number', 'string', 'array', 'object']);
const NUMBERS = `minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems minProperties
  maxProperties`.split(/\s+/);
const ANNOTATIONS = { title: 'string', description: 'string', deprecated: 'boolean' };

/**
 * Reads a schema of any draft, or of OpenAPI 3.0, as its author meant it. A constraint that cannot be read is left out,
 * so the result may admit more than the schema does, and never less.
 *
 * @param isLenient Also leaves out each constraint that another validator might read differently.
 */
export function normalize(schema: JsonSchema, isLenient: boolean): Normalized {
  const normalizer = new Normalizer(schema, isLenient);
  return { root: normalizer.read(schema) as JsonSchema, definitions: normalizer.definitions };
}

function textsOf(list: unknown): string[] {
  return Array.isArray(list) ? [...new Set(list.filter((item) => typeof item === 'string'))] : [];
}

class Normalizer {
  readonly definitions: Map<string, Subschema> = new Map();
  readonly #root: JsonSchema;
  readonly #isLenient: boolean;
  readonly #names = new Map<unknown, string>();
  /** The definitions from which something was left out. */
  readonly #loosened = new Set<string>();
  /** How many constraints have been left out so far. */
  #skipped = 0;

  constructor(root: JsonSchema, isLenient: boolean) {
    this.#root = root;
    this.#isLenient = isLenient;
  }

  read(given: unknown): Subschema {
    if (!isPlainObject(given)) return given !== false;
    const notes: JsonSchema = {};
    for (const [key, type] of Object.entries(ANNOTATIONS)) if (typeof given[key] === type) notes[key] = given[key];
    if (given.default !== undefined) notes.default = given.default;
    if (Array.isArray(given.examples)) notes.examples = given.examples;
    const parts = [this.#scalar(given), this.#array(given), this.#object(given), this.#logic(given)];
    const rules = Object.assign({}, ...parts) as JsonSchema;
    return given.nullable === true ? { ...notes, anyOf: [rules, { type: 'null' }] } : { ...rules, ...notes };
  }

  /**
   * Returns undefined if a constraint was left out. Under `not`, `if` or `oneOf`, a looser schema could refuse valid
   * values.
   */
  #exactly(given: unknown): Subschema | undefined {
    if (this.#isLenient) return undefined;
    const before = this.#skipped;
    const schema = this.read(given);
    return this.#skipped === before ? schema : undefined;
  }

  #scalar(given: JsonSchema): JsonSchema {
    const schema: JsonSchema = {};
    const types = [given.type].flat();
    if (types.length > 0 && types.every((type) => TYPES.has(type as string))) schema.type = given.type;
    else if (given.type !== undefined) this.#skipped++;
    if (given.const !== undefined) schema.const = given.const;
    if (Array.isArray(given.enum) && given.enum.length > 0) schema.enum = given.enum;
    for (const key of NUMBERS) if (typeof given[key] === 'number') schema[key] = given[key];
    // Before draft 6, these were flags on the bound.
    for (const [flag, bound] of Object.entries({ exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' })) {
      if (given[flag] !== true || !(bound in schema)) continue;
      schema[flag] = schema[bound];
      delete schema[bound];
    }
    const step = given.multipleOf;
    // Validators differ on whether 0.1 + 0.2 is a multiple of 0.1.
    if (typeof step === 'number' && step > 0 && (!this.#isLenient || Number.isInteger(step))) schema.multipleOf = step;
    if (typeof given.format === 'string' && !this.#isLenient) schema.format = given.format;
    if (typeof given.pattern === 'string') {
      const pattern = this.#isLenient ? surePattern(given.pattern) : readablePattern(given.pattern);
      if (pattern === undefined) this.#skipped++;
      else schema.pattern = pattern;
    }
    return schema;
  }

  #array(given: JsonSchema): JsonSchema {
    const schema: JsonSchema = {};
    const [first, rest] = Array.isArray(given.items)
      ? [given.items, given.additionalItems]
      : [given.prefixItems, given.items];
    if (Array.isArray(first) && first.length > 0) schema.prefixItems = first.map((item) => this.read(item));
    if (rest !== undefined) schema.items = this.read(rest);
    if (given.uniqueItems === true) schema.uniqueItems = true;
    if (given.unevaluatedItems !== undefined && !this.#isLenient) {
      schema.unevaluatedItems = this.read(given.unevaluatedItems);
    }
    const contains = given.contains === undefined ? undefined : this.#exactly(given.contains);
    if (contains === undefined) return schema;
    for (const key of ['minContains', 'maxContains']) if (typeof given[key] === 'number') schema[key] = given[key];
    return { ...schema, contains };
  }

  #object(given: JsonSchema): JsonSchema {
    const schema: JsonSchema = {};
    const entriesOf = (map: unknown): [string, unknown][] => (isPlainObject(map) ? Object.entries(map) : []);
    const readAll = (entries: [string, unknown][]): Record<string, Subschema> =>
      Object.fromEntries(entries.map(([key, value]) => [key, this.read(value)]));
    const properties = readAll(entriesOf(given.properties));
    if (isPlainObject(given.properties)) schema.properties = properties;
    if (Array.isArray(given.required)) {
      // A server may well fill in the default of a property that its schema calls required.
      const isFilled = (key: string): boolean => (properties[key] as JsonSchema | undefined)?.default !== undefined;
      schema.required = textsOf(given.required).filter((key) => !(this.#isLenient && isFilled(key)));
    }
    const patterns = entriesOf(given.patternProperties).map(([key, value]) => [readablePattern(key), value]);
    if (patterns.some(([pattern]) => pattern === undefined || this.#isLenient)) this.#skipped++;
    else {
      if (patterns.length > 0) schema.patternProperties = readAll(patterns as [string, unknown][]);
      const others = ['additionalProperties', ...(this.#isLenient ? [] : ['unevaluatedProperties'])];
      for (const key of others) if (given[key] !== undefined) schema[key] = this.read(given[key]);
    }
    if (given.propertyNames !== undefined) schema.propertyNames = this.read(given.propertyNames);
    const dependencies = [given.dependencies, given.dependentRequired, given.dependentSchemas].flatMap(entriesOf);
    if (dependencies.length > 0) {
      schema.dependentSchemas = readAll(
        dependencies.map(([key, need]) => [key, Array.isArray(need) ? { required: need } : need]),
      );
    }
    return schema;
  }

  #logic(given: JsonSchema): JsonSchema {
    const schema: JsonSchema = {};
    const readAll = (list: unknown): Subschema[] | undefined =>
      Array.isArray(list) && list.length > 0 ? list.map((member) => this.read(member)) : undefined;
    const $ref = this.#reference(given.$ref ?? given.$recursiveRef ?? given.$dynamicRef);
    if ($ref) schema.$ref = $ref;
    const [allOf = [], anyOf] = [readAll(given.allOf), readAll(given.anyOf)];
    if (anyOf) schema.anyOf = anyOf;
    const before = this.#skipped;
    const oneOf = readAll(given.oneOf);
    if (oneOf && !this.#isLenient && this.#skipped === before) schema.oneOf = oneOf;
    else if (oneOf && anyOf) allOf.push({ anyOf: oneOf });
    else if (oneOf) schema.anyOf = oneOf;
    if (allOf.length > 0) schema.allOf = allOf;
    for (const key of ['not', 'if']) {
      const test = given[key] === undefined ? undefined : this.#exactly(given[key]);
      if (test !== undefined) schema[key] = test;
    }
    for (const key of 'if' in schema ? ['then', 'else'] : []) {
      if (given[key] !== undefined) schema[key] = this.read(given[key]);
    }
    return schema;
  }

  #reference(ref: unknown): string | undefined {
    if (typeof ref !== 'string') return undefined;
    const target = resolveRef(this.#root, ref);
    if (target === undefined) {
      this.#skipped++;
      return undefined;
    }
    const known = this.#names.get(target);
    if (known !== undefined) {
      if (this.#loosened.has(known)) this.#skipped++;
      return DEFINITIONS + known;
    }
    let name = /[\w.-]+$/.exec(ref.slice(-100))?.[0] ?? 'Root';
    while (this.definitions.has(name) || name === '__proto__') name += '_';
    this.#names.set(target, name);
    this.definitions.set(name, true);
    const before = this.#skipped;
    this.definitions.set(name, this.read(target));
    if (this.#skipped > before) this.#loosened.add(name);
    return DEFINITIONS + name;
  }
}
