// The host may change a value as soon as it has handed it over. So before we check or encode a large one in slices, we
// make a private copy in one go. Copying is about three times as quick as encoding.
import { isPlainObject, setOwn } from '@monty-sdk/base';
import { isWellFormed, MAX_DEPTH } from './encode.ts';
import { shapeOf, withShape } from './shapes.ts';
import { PyDate, PyDateTime, PyTime, PyTimeDelta } from './temporal.ts';
import { PyComplex, PyDecimal, PyFloat, PyPath } from './types.ts';

/** A value with fewer parts is quick enough to encode in one go. */
const MANY_PARTS = 80_000;
/** A container of more parts is encoded in steps. */
const STEP_PARTS = 4000;
/** So much text costs about as much as a part. */
const PART_CHARS = 64;
const SAMPLED_ITEMS = 4;
const SAMPLED_KEYS = 50;
const MAX_LOOKS = 500;
const MAX_LOOK_DEPTH = 8;
/** A larger value cannot fit the default `valueBytes`, and the encoder finds that out without copying it. */
const MAX_PARTS = 2 ** 24;
const UNCHANGING = [PyFloat, PyDecimal, PyComplex, PyDate, PyDateTime, PyTime, PyTimeDelta];
const UNFIT = Symbol('unfit');

export interface Capture {
  /** Nobody else can change it, and the encoder refuses it for nothing but its size. */
  value: object | string;
  /** The containers in it that have many parts, at any depth. */
  long: ReadonlySet<unknown>;
}

/** Gives nothing for a small value, nor for one with a part that is not plain data, such as an instance of a class. */
export function captureIfLarge(value: unknown): Capture | undefined {
  if (typeof value !== 'object' && typeof value !== 'string') return undefined;
  try {
    if (guessParts(value, 0, { left: MAX_LOOKS }) < MANY_PARTS) return undefined;
    const copier = new Copier();
    return { value: copier.copy(value, 0) as Capture['value'], long: copier.long };
  } catch {
    // The encoder meets the same fault, and says where it is.
    return undefined;
  }
}

/** Estimates a long container from a few of its parts, so that this costs little. It calls no property's getter. */
function guessParts(value: unknown, depth: number, looks: { left: number }): number {
  if (typeof value === 'string') return 1 + value.length / PART_CHARS;
  if (typeof value !== 'object' || value === null || depth > MAX_LOOK_DEPTH || --looks.left < 0) return 1;
  let total = 0;
  let seen = 0;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at += Math.ceil(value.length / SAMPLED_ITEMS), seen++) {
      total += guessParts(value[at], depth + 1, looks);
    }
    return 1 + (seen && (total / seen) * value.length);
  }
  if (isPlainObject(value)) {
    const keys = Object.keys(value);
    for (; seen < keys.length && seen < SAMPLED_KEYS; seen++) {
      total += guessParts(Object.getOwnPropertyDescriptor(value, keys[seen]!)?.value, depth + 1, looks);
    }
    return 1 + (seen && (total / seen) * keys.length);
  }
  if (!(value instanceof Map || value instanceof Set)) return 1;
  for (const item of value.values()) {
    total += guessParts(item, depth + 1, looks);
    if (++seen === SAMPLED_KEYS) break;
  }
  return 1 + (seen && (total / seen) * value.size);
}

function isPrimitive(value: unknown): boolean {
  if (typeof value === 'string') return isWellFormed(value);
  return value === null || (typeof value !== 'object' && typeof value !== 'function' && typeof value !== 'symbol');
}

class Copier {
  readonly long = new Set<unknown>();
  /** Those that hold the value that is being copied. */
  readonly #holders: unknown[] = [];
  /** An object that appears twice is copied once. */
  readonly #copies = new Map<object, object>();
  #parts = 0;

  /** @throws UNFIT */
  copy(value: unknown, depth: number): unknown {
    this.#parts += typeof value === 'string' ? 1 + Math.floor(value.length / PART_CHARS) : 1;
    if (isPrimitive(value)) return value;
    if (typeof value !== 'object' || depth >= MAX_DEPTH) throw UNFIT;
    const known = this.#copies.get(value!);
    if (known) return known;
    if (this.#parts > MAX_PARTS || this.#holders.includes(value)) throw UNFIT;
    const before = this.#parts;
    this.#holders.push(value);
    const copy = this.#object(value!, depth + 1);
    this.#holders.pop();
    this.#copies.set(value!, copy);
    if (this.#parts - before > STEP_PARTS) this.long.add(copy);
    return copy;
  }

  #object(value: object, depth: number): object {
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === Object.prototype || prototype === null) return this.#record({ ...value }, value, depth);
    if (prototype === Array.prototype) return this.#shaped(this.#items(value as unknown[], depth), value);
    if (prototype === Set.prototype) return this.#shaped(new Set(Array.from(value as Set<unknown>, this.#key)), value);
    if (prototype === Map.prototype) {
      const map = new Map<unknown, unknown>();
      for (const [key, item] of value as Map<unknown, unknown>) map.set(this.#key(key), this.copy(item, depth));
      return map;
    }
    if (prototype === Uint8Array.prototype) return (value as Uint8Array).slice();
    if (prototype === Date.prototype) {
      const year = (value as Date).getUTCFullYear();
      if (year >= 1 && year <= 9999) return new Date(value as Date);
    }
    if (value instanceof PyPath && isWellFormed(value.path)) return value;
    if (UNCHANGING.some((kind) => value instanceof kind)) return value;
    throw UNFIT;
  }

  #record(record: Record<string, unknown>, given: object, depth: number): object {
    if ('toJSON' in given) throw UNFIT;
    for (const key of Object.keys(record)) {
      if (!isWellFormed(key)) throw UNFIT;
      const item = record[key];
      const copy = this.copy(item, depth);
      if (typeof item === 'object' && copy !== item) setOwn(record, key, copy);
    }
    return record;
  }

  #items(given: unknown[], depth: number): unknown[] {
    if (given.length > MAX_PARTS) throw UNFIT;
    const items = given.slice();
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      const copy = this.copy(item, depth);
      if (typeof item === 'object') items[at] = copy;
    }
    return items;
  }

  readonly #key = (key: unknown): unknown => {
    if (!isPrimitive(key)) throw UNFIT;
    this.#parts++;
    return key;
  };

  #shaped(copy: object, given: object): object {
    const shape = shapeOf(given);
    return shape ? withShape(copy, shape) : copy;
  }
}
