import { invalidArgument, isPlainObject } from '@monty-sdk/base';
import { crc32 } from '../wire/crc32.ts';
import { Writer } from '../wire/writer.ts';
import { DELIMITED, FIXED64, NODE, tag, ValueTooLarge, VARINT } from './arena.ts';
import { type Field, leafFields, writeFields, writePair } from './encode-leaves.ts';
import { type NamedTupleShape, shapeOf } from './shapes.ts';
import { PyDateTime } from './temporal.ts';
import { PyDecimal, PyFloat, PyInstance, PyOpaque, PyPath } from './types.ts';

export const MAX_DEPTH = 500;
const SHOWN_PATH_PARTS = 12;
const ORIGIN_HOST = 3;
const UNHASHABLE = 'is an object used as a key or a set member, which Python cannot hash. Use an array.';
/** In Unicode mode this matches only half of a pair that stands alone. */
const LONE_SURROGATE = /\p{Surrogate}/u;

export function isWellFormed(text: string): boolean {
  return !LONE_SURROGATE.test(text);
}

/** Collects the path to the bad value as it is thrown upwards, so that encoding a good value need not track paths. */
class Refusal extends Error {
  readonly path: string[] = [];
}

function refuseBrokenText(): never {
  throw new Refusal('holds half of a surrogate pair, which is not valid text. Call toWellFormed() on it first.');
}

function under(key: unknown, error: unknown): unknown {
  if (error instanceof Refusal) {
    const text = typeof key === 'object' ? '…' : String(key as string).slice(0, 60);
    const isName = typeof key === 'string' && /^[a-z_$][\w$]*$/i.test(text);
    error.path.unshift(isName ? `.${text}` : `[${typeof key === 'string' ? JSON.stringify(text) : text}]`);
  }
  return error;
}

/**
 * A writer to reuse. It may be in use, because a getter or a `toJSON` can encode another value in the middle of this
 * one.
 */
let spareWriter: Writer | undefined;

/**
 * @param label What to call the value in an error, such as `inputs`.
 * @param onBrokenText Hears of half a surrogate pair, which then becomes U+FFFD and is not refused.
 * @throws ValueTooLarge past `maxBytes`, and a `MontyError` for what Python has no form of.
 */
export function encodeValue(
  value: unknown,
  label: string,
  maxBytes: number = Infinity,
  onBrokenText: () => void = refuseBrokenText,
): Uint8Array {
  const writer = spareWriter ?? new Writer();
  spareWriter = undefined;
  try {
    new Encoder(writer, maxBytes, onBrokenText).value(value, 0, false);
    return writer.take();
  } catch (error) {
    writer.reset();
    if (!(error instanceof Refusal)) throw error;
    const path = error.path.slice(0, SHOWN_PATH_PARTS).join('') + (error.path.length > SHOWN_PATH_PARTS ? '…' : '');
    throw invalidArgument(`${label}${path} ${error.message}`);
  } finally {
    spareWriter = writer;
  }
}

const IN_PROGRESS = -1;

export class Encoder {
  protected readonly writer: Writer;
  protected readonly maxBytes: number;
  readonly #onBrokenText: () => void;
  #count = 0;
  /** An object that appears twice is one object in Python too. */
  protected objects: Map<object, number> | undefined;
  /** Rows repeat their keys. */
  #keys: Map<string, number> | undefined;

  constructor(writer: Writer, maxBytes: number, onBrokenText: () => void = refuseBrokenText) {
    this.#onBrokenText = onBrokenText;
    this.writer = writer;
    this.maxBytes = maxBytes;
  }

  /** Gives the index of the value's node. `hashed` is for a dict key or a set member, where an array is a tuple. */
  value(value: unknown, depth: number, hashed: boolean): number {
    switch (typeof value) {
      case 'string':
        return this.#text(NODE.str, value);
      case 'number':
        return Number.isSafeInteger(value) && !Object.is(value, -0) ? this.#int(value) : this.#float(value);
      case 'boolean': {
        const start = this.open(NODE.boolean, VARINT);
        this.writer.flag(value);
        return this.close(start);
      }
      case 'bigint':
        return this.#bigint(value);
      case 'undefined':
        return this.message(NODE.none, []);
      case 'object':
        return value === null ? this.message(NODE.none, []) : this.#shared(value, depth, hashed);
      case 'function':
        throw new Refusal('is a function, which cannot cross into Python. Offer it as a host function instead.');
      case 'symbol':
        throw new Refusal('is a symbol, which cannot cross into Python. Send a string instead.');
    }
  }

  protected open(field: number, wireType: number): number {
    const start = this.writer.byte(tag(2, DELIMITED)).open();
    this.writer.uint(tag(field, wireType));
    return start;
  }

  protected close(start: number): number {
    if (this.writer.close(start).length > this.maxBytes) throw new ValueTooLarge();
    return this.#count++;
  }

  protected message(field: number, fields: readonly Field[], writeMore?: () => void): number {
    const start = this.open(field, DELIMITED);
    const inner = this.writer.open();
    writeFields(this.writer, fields);
    writeMore?.();
    this.writer.close(inner);
    return this.close(start);
  }

  #text(field: number, text: string): number {
    if (text.length > this.maxBytes) throw new ValueTooLarge();
    const start = this.open(field, DELIMITED);
    const before = this.writer.length;
    const isShortAscii = this.writer.text(text).length - before === text.length + 1;
    if (!isShortAscii && !isWellFormed(text)) this.#onBrokenText();
    return this.close(start);
  }

  #int(value: number): number {
    if (Math.abs(value) >= 2 ** 52) return this.#bigint(BigInt(value));
    const start = this.open(NODE.int, VARINT);
    this.writer.uint(value < 0 ? -2 * value - 1 : 2 * value);
    return this.close(start);
  }

  #float(value: number): number {
    const start = this.open(NODE.float, FIXED64);
    this.writer.float(value);
    return this.close(start);
  }

  #bigint(value: bigint): number {
    const hex = (value < 0n ? -value : value).toString(16);
    const digits = hex.length % 2 ? `0${hex}` : hex;
    const magnitude = new Uint8Array(digits.length / 2).map((_, at) => parseInt(digits.slice(at * 2, at * 2 + 2), 16));
    return this.message(NODE.bigint, [value < 0n ? 1 : 0, magnitude]);
  }

  #shared(value: object, depth: number, hashed: boolean): number {
    if (depth > MAX_DEPTH) throw new Refusal(`is nested more than ${MAX_DEPTH} levels deep. Flatten it.`);
    const objects = (this.objects ??= new Map<object, number>());
    const known = objects.get(value);
    if (known === IN_PROGRESS) throw new Refusal('refers back to an object that holds it. Remove the cycle.');
    if (known !== undefined && !hashed) return known;
    objects.set(value, IN_PROGRESS);
    const index = this.#object(value, depth + 1, hashed);
    if (hashed) objects.delete(value);
    else objects.set(value, index);
    return index;
  }

  #object(value: object, depth: number, hashed: boolean): number {
    if (Array.isArray(value)) {
      const shape = shapeOf(value);
      if (typeof shape === 'object') return this.#namedTuple(shape, this.#children(value, depth, hashed));
      return this.#indexes(shape || hashed ? NODE.tuple : NODE.list, this.#children(value, depth, hashed));
    }
    if (isPlainObject(value) && typeof value.toJSON !== 'function')
      return this.#dict(this.#properties(value, depth), hashed);
    if (value instanceof PyFloat) return this.#float(value.value);
    if (value instanceof PyDecimal) return this.#text(NODE.decimal, value.value);
    if (value instanceof PyPath) return this.#text(NODE.path, value.path);
    if (value instanceof PyInstance) return this.#instance(value.className, value.attributes, depth, hashed);
    if (value instanceof PyOpaque) {
      throw new Refusal(
        `is only the text of a Python value, ${value.repr.slice(0, 60)}. Keep it in a variable instead.`,
      );
    }
    const leaf = leafFields(value);
    return leaf ? this.message(...leaf) : this.#builtIn(value, depth, hashed);
  }

  /** Goes by the tag, since `instanceof` misses what comes from another realm. */
  #builtIn(value: object, depth: number, hashed: boolean): number {
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    switch (kind) {
      case 'Uint8Array':
      case 'ArrayBuffer':
        return this.#bytes(kind === 'ArrayBuffer' ? new Uint8Array(value as ArrayBuffer) : (value as Uint8Array));
      case 'Map':
        return this.#dict(this.#entries(value as Map<unknown, unknown>, depth), hashed);
      case 'Set': {
        const members = this.#children([...(value as Set<unknown>)], depth, true);
        return this.#indexes(hashed || shapeOf(value) ? NODE.frozenSet : NODE.set, members);
      }
      case 'Date': {
        const year = (value as Date).getUTCFullYear();
        if (!(year >= 1 && year <= 9999)) throw new Refusal('is not a valid date in the years 1 to 9999.');
        return this.#object(PyDateTime.fromDate(value as Date), depth, hashed);
      }
    }
    if ('toJSON' in value && typeof value.toJSON === 'function') return this.value(value.toJSON(), depth, hashed);
    if (ArrayBuffer.isView(value) && kind !== 'DataView') return this.#object([...(value as Int8Array)], depth, hashed);
    if (kind === 'Object') return this.#instance(value.constructor?.name || 'object', value, depth, hashed);
    const remedy = kind === 'Promise' ? 'Await it first.' : 'Send plain data instead.';
    throw new Refusal(`is ${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}, which cannot cross into Python. ${remedy}`);
  }

  #bytes(bytes: Uint8Array): number {
    if (bytes.length > this.maxBytes) throw new ValueTooLarge();
    const start = this.open(NODE.bytes, DELIMITED);
    this.writer.blob(bytes);
    return this.close(start);
  }

  #children(items: readonly unknown[], depth: number, hashed: boolean): number[] {
    // Each item takes at least a byte, so refuse early. A sparse array can be this long while using no memory.
    if (items.length > this.maxBytes) throw new ValueTooLarge();
    const indexes: number[] = [];
    try {
      while (indexes.length < items.length) indexes.push(this.value(items[indexes.length], depth, hashed));
    } catch (error) {
      throw under(indexes.length, error);
    }
    return indexes;
  }

  protected key(key: string): number {
    const keys = (this.#keys ??= new Map<string, number>());
    let index = keys.get(key);
    if (index === undefined) keys.set(key, (index = this.#text(NODE.str, key)));
    return index;
  }

  /** Key and value indexes, in turn. */
  #properties(object: object, depth: number): number[] {
    const pairs: number[] = [];
    for (const key of Object.keys(object)) {
      try {
        const value = (object as Record<string, unknown>)[key];
        if (value === undefined) continue;
        pairs.push(this.key(key), this.value(value, depth, false));
      } catch (error) {
        throw under(key, error);
      }
    }
    return pairs;
  }

  #entries(map: ReadonlyMap<unknown, unknown>, depth: number): number[] {
    const pairs: number[] = [];
    for (const [key, value] of map) {
      try {
        pairs.push(this.value(key, depth, true), this.value(value, depth, false));
      } catch (error) {
        throw under(key, error);
      }
    }
    return pairs;
  }

  #writeIndexes(field: number, indexes: readonly number[]): void {
    const start = this.writer.byte(tag(field, DELIMITED)).open();
    for (const index of indexes) this.writer.uint(index);
    this.writer.close(start);
  }

  #writePairs(pairs: readonly number[]): void {
    for (let at = 0; at < pairs.length; at += 2) writePair(this.writer, pairs[at]!, pairs[at + 1]!);
  }

  #indexes(field: number, indexes: readonly number[]): number {
    return this.message(field, [], () => this.#writeIndexes(1, indexes));
  }

  #dict(pairs: readonly number[], hashed: boolean): number {
    if (hashed) throw new Refusal(UNHASHABLE);
    return this.message(NODE.dict, [], () => this.#writePairs(pairs));
  }

  #namedTuple(shape: NamedTupleShape, indexes: readonly number[]): number {
    return this.message(NODE.namedTuple, [shape.typeName], () => {
      for (const name of shape.fields) this.writer.byte(tag(2, DELIMITED)).text(name);
      this.#writeIndexes(3, indexes);
    });
  }

  #instance(className: string, attributes: object, depth: number, hashed: boolean): number {
    if (hashed) throw new Refusal(UNHASHABLE);
    const pairs = this.#properties(attributes, depth);
    // Instances of one class share a type in Python, from one value to the next.
    const classId = new Uint8Array(Uint32Array.of(crc32(className), className.length, 0, 0).buffer);
    const type = this.message(NODE.type, [className, [classId], ORIGIN_HOST]);
    return this.message(NODE.instance, [type, [crypto.getRandomValues(new Uint8Array(16))]], () => {
      const start = this.writer.byte(tag(3, DELIMITED)).open();
      this.#writePairs(pairs);
      this.writer.close(start);
    });
  }
}
