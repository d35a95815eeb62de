import { setOwn } from '@monty-sdk/base';
import { reprValue } from './repr.ts';

export type JsonValue = null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };

const MAX_DEPTH = 1100;
const MAX_KEY_CHARS = 10_000;
const MAX_DECIMAL_BITS = 2 ** 16;
const CHEAP_BITS = 4096;
/** A budget for fifty of the largest numbers. The work for each is the square of its number of hexadecimal digits. */
const MAX_DECIMAL_WORK = 50 * (MAX_DECIMAL_BITS / 4) ** 2;
const BASE64_CHUNK = 3 * 4096;

/** Decimal digits take more than linear time, so a script could stall the host with enormous numbers. */
function bigintWriter(): (value: bigint) => string {
  let work = 0;
  return (value) => {
    if (BigInt.asIntN(CHEAP_BITS, value) === value) return String(value);
    const hex = (value < 0n ? -value : value).toString(16);
    const isAffordable =
      BigInt.asIntN(MAX_DECIMAL_BITS, value) === value && (work += hex.length ** 2) <= MAX_DECIMAL_WORK;
    return isAffordable ? String(value) : `${value < 0n ? '-' : ''}0x${hex}`;
  };
}

function base64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BASE64_CHUNK) {
    text += btoa(String.fromCharCode(...bytes.subarray(at, at + BASE64_CHUNK)));
  }
  return text;
}

/**
 * Plain JSON for a value or a whole result. It never throws: a `bigint` or a number that is not finite becomes a
 * string, bytes become base64, a `Set` an array, and a `Map` an object with its keys as text.
 */
export function toJson(valueOrResult: unknown): JsonValue {
  const done = new Map<object, JsonValue>();
  const bigintText = bigintWriter();

  function convert(value: unknown, depth: number): JsonValue {
    if (value === null || value === undefined) return null;
    if (typeof value === 'string' || typeof value === 'boolean') return value;
    if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
    if (typeof value === 'bigint') return bigintText(value);
    if (typeof value !== 'object') return `<${typeof value}>`;
    if (depth > MAX_DEPTH) return '<deeply nested>';
    if (!done.has(value)) {
      done.set(value, '<cycle>');
      try {
        done.set(value, convertObject(value, depth + 1));
      } catch {
        // A getter or a `toJSON` of the caller's threw.
        done.set(value, '<unreadable>');
      }
    }
    return done.get(value) ?? null;
  }

  function keyText(key: unknown, depth: number): string {
    const json = Array.isArray(key) || key instanceof Set ? undefined : convert(key, depth);
    return json === undefined || (typeof json === 'object' && json !== null)
      ? reprValue(key, MAX_KEY_CHARS)
      : String(json);
  }

  function convertObject(value: object, depth: number): JsonValue {
    if (value instanceof Uint8Array || value instanceof ArrayBuffer) return base64(new Uint8Array(value));
    if (Array.isArray(value) || value instanceof Set) return Array.from(value, (item) => convert(item, depth));
    if ('toJSON' in value && typeof value.toJSON === 'function') return convert(value.toJSON(), depth);
    const object: Record<string, JsonValue> = {};
    for (const [key, item] of value instanceof Map ? value : Object.entries(value)) {
      if (item === undefined) continue;
      let text = keyText(key, depth);
      // `1` and `'1'` are two keys, and neither may overwrite the other.
      if (value instanceof Map && typeof key !== 'string') {
        while (value.has(text) || Object.hasOwn(object, text)) text += '_';
      }
      setOwn(object, text, convert(item, depth));
    }
    return object;
  }

  return convert(valueOrResult, 0);
}
