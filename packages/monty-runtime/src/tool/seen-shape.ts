import { isPlainObject } from '@monty-sdk/base';
import { PyFloat, quote } from '@monty-sdk/core/internal';

/** The first answer may be an empty list, so a few more are merged in. After that a call pays nothing. */
const SAMPLED_ANSWERS = 10;
const SAMPLED_ITEMS = 20;
const MAX_VALUES = 5000;
const MAX_DEPTH = 6;
const MAX_FIELDS = 150;
const MAX_JSON_CHARS = 1_000_000;
/** Any other key, such as an address, a date or an id, is taken for data, and is not shown. */
const FIELD_NAME = /^(?![^]*\d{3})(?![^]*\d\p{L}+\d)[@$_]*\p{L}[\p{L}\d_ .-]{0,49}$/u;

/** All that has been seen at one place of a function's results. */
class Shape {
  readonly names: Set<string> = new Set();
  item: Shape | undefined;
  fields: Map<string, Shape> | undefined;
  /** The shape of the values under keys that look like data. */
  others: Shape | undefined;
  count: number = 0;
  dictCount: number = 0;

  toString(): string {
    const options = [...this.names].filter((name) => name !== 'None');
    if (this.item) options.push(`list[${this.item.toString()}]`);
    if (this.fields) options.push(this.#dictText(this.fields));
    return [...options, ...(this.names.has('None') ? ['None'] : [])].join(' | ') || 'Any';
  }

  #dictText(fields: Map<string, Shape>): string {
    if (fields.size === 0) return `dict[str, ${this.others?.toString() ?? 'Any'}]`;
    const parts = Array.from(fields, ([key, shape]) => {
      return `${quote(key)}: ${shape.count < this.dictCount ? `NotRequired[${shape.toString()}]` : shape.toString()}`;
    });
    return `{${[...parts, ...(this.others ? [`str: ${this.others.toString()}`] : [])].join(', ')}}`;
  }
}

function scalarName(value: unknown): string {
  if (value === null || value === undefined) return 'None';
  if (typeof value === 'number') return Number.isSafeInteger(value) ? 'int' : 'float';
  if (value instanceof PyFloat) return 'float';
  if (value instanceof Uint8Array) return 'bytes';
  if (value instanceof Date) return 'datetime.datetime';
  const names: Record<string, string> = { string: 'str', boolean: 'bool', bigint: 'int' };
  return names[typeof value] ?? 'Any';
}

function jsonIn(text: string): unknown {
  if (text.length > MAX_JSON_CHARS || !/^\s*[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The keys and types of what a function has given, and never the values. */
export class SeenShape {
  #value: Shape | undefined;
  /** The shape of the results that were JSON text. */
  #json: Shape | undefined;
  #answers = 0;
  #left = 0;

  note(result: unknown): void {
    if (this.#answers++ >= SAMPLED_ANSWERS) return;
    this.#left = MAX_VALUES;
    try {
      this.#add((this.#value ??= new Shape()), result, 0);
      const json = typeof result === 'string' ? jsonIn(result) : undefined;
      if (json) this.#add((this.#json ??= new Shape()), json, 0);
    } catch {
      // A getter threw, which is reported when the value crosses into Python.
    }
  }

  /** Nothing, until the function has answered. */
  get text(): string | undefined {
    const json = this.#json ? `, from which json.loads gives ${this.#json.toString()}` : '';
    return this.#value && this.#value.toString() + json;
  }

  #add(shape: Shape, value: unknown, depth: number): void {
    shape.count++;
    if (depth > MAX_DEPTH || --this.#left < 0) return;
    if (Array.isArray(value)) {
      shape.item ??= new Shape();
      for (const item of value.slice(0, SAMPLED_ITEMS)) this.#add(shape.item, item, depth + 1);
    } else if (isPlainObject(value)) this.#addDict(shape, value, depth);
    else shape.names.add(scalarName(value));
  }

  #addDict(shape: Shape, dict: Record<string, unknown>, depth: number): void {
    const fields = (shape.fields ??= new Map<string, Shape>());
    const keys = Object.keys(dict).filter((key) => dict[key] !== undefined);
    const isTable = keys.length > MAX_FIELDS || isIndexOfRecords(keys.map((key) => dict[key]));
    shape.dictCount++;
    for (const key of isTable ? keys.slice(0, SAMPLED_ITEMS) : keys) {
      if (!isTable && fields.size < MAX_FIELDS && !fields.has(key) && FIELD_NAME.test(key))
        fields.set(key, new Shape());
      this.#add(fields.get(key) ?? (shape.others ??= new Shape()), dict[key], depth + 1);
    }
  }
}

/**
 * Three or more records with the same keys are taken for rows. The keys above them are then data, such as the rows'
 * names.
 */
function isIndexOfRecords(values: readonly unknown[]): boolean {
  if (values.length < 3 || !values.every(isPlainObject)) return false;
  return new Set(values.map((record) => Object.keys(record).join())).size === 1;
}
