import { PythonError, toJson } from '@monty-sdk/core';
import { isPlainObject } from '../set-up.ts';

/** JSON in which an integer keeps all its digits, which `JSON.stringify` cannot write. */
export function jsonText(value: unknown): string {
  if (Array.isArray(value) || value instanceof Set) return `[${Array.from(value, jsonText).join(',')}]`;
  if (value instanceof Map || isPlainObject(value)) {
    const entries = (value instanceof Map ? [...value] : Object.entries(value)).filter(
      ([, item]) => item !== undefined,
    );
    return `{${entries.map(([key, item]) => `${JSON.stringify(plainText(key))}:${jsonText(item)}`).join(',')}}`;
  }
  if (typeof value !== 'number' && typeof value !== 'bigint') return JSON.stringify(toJson(value));
  const digits = plainText(value);
  if (/^-?\d[\d.e+-]*$/.test(digits)) return digits;
  throw new PythonError('ValueError', `${digits.slice(0, 20)} cannot be sent as a JSON number`);
}

/** A single value as a URL, a header or a form has it. */
export function plainText(value: unknown): string {
  const json = toJson(value);
  return json === null ? '' : typeof json === 'object' ? jsonText(value) : String(json);
}
