// Keeps the arguments that a handler gets separate from those that interceptors and approvers see.
import { isPlainObject, setOwn } from '@monty-sdk/base';
import { PyDateTime } from '@monty-sdk/core';
import { decodeValue, encodeValue } from '@monty-sdk/core/internal';
import { ownValue } from '../schema/convert.ts';

/** Copies data. An instance of a class, which only a schema's own transform can have made, is shared. */
export function copy<T>(value: T, copies?: Map<object, unknown>): T {
  if (typeof value !== 'object' || value === null) return value;
  const done = copies ?? new Map<object, unknown>();
  if (!done.has(value)) done.set(value, copyObject(value, done));
  return done.get(value) as T;
}

function copyObject(value: object, done: Map<object, unknown>): unknown {
  if (Array.isArray(value)) return value.map((item) => copy(item, done));
  if (value instanceof Uint8Array) return new Uint8Array(value);
  if (value instanceof Date) return new Date(value);
  if (value instanceof Set) return new Set(copy([...value], done));
  if (value instanceof Map) return new Map(copy([...value], done));
  if (!isPlainObject(value)) return value;
  const record: Record<string, unknown> = {};
  for (const key of Object.keys(value)) setOwn(record, key, copy(value[key], done));
  return record;
}

export function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (a instanceof Date) return a.getTime() === (b as Date).getTime();
  if (a instanceof Set || a instanceof Map) return same([...a], [...(b as Set<unknown>)]);
  if (Array.isArray(a) || a instanceof Uint8Array) {
    const [left, right] = [a as unknown[], b as unknown[]];
    return left.length === right.length && left.every((item, at) => same(item, right[at]));
  }
  // A class such as URL keeps its contents where no key shows them.
  if (!isPlainObject(a) && Object.keys(a).length === 0) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(ownValue(a, key), ownValue(b, key)));
}

/**
 * Returns the approved arguments, with the JavaScript types that they had before they were stored. The types come from
 * `fresh`, which is the same call validated again. Its values are not used, because a default or an interceptor that
 * reads the clock can change them.
 */
export function asApproved(approved: unknown, fresh: unknown): unknown {
  if (isPlainObject(approved) && isPlainObject(fresh)) {
    const record: Record<string, unknown> = {};
    for (const key of Object.keys(approved)) setOwn(record, key, asApproved(approved[key], ownValue(fresh, key)));
    return record;
  }
  if (Array.isArray(approved) && Array.isArray(fresh)) return approved.map((item, at) => asApproved(item, fresh[at]));
  if (approved instanceof PyDateTime && fresh instanceof Date) return approved.toDate();
  return same(approved, fresh) || same(approved, decodeValue(encodeValue(fresh, 'an argument'))) ? fresh : approved;
}
