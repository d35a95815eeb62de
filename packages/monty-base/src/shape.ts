import { isPlainObject } from './objects.ts';

/** Checks that stored data has the form that its reader expects. A valid checksum does not show that we wrote it. */
export type Shape = (value: unknown) => boolean;

interface Shapes {
  text: Shape;
  flag: Shape;
  bytes: Shape;
  /** A finite number that is not negative. */
  amount: Shape;
  /** A whole number that fits 32 bits. */
  id: Shape;
  exactly: (expected: unknown) => Shape;
  optional: (shape: Shape) => Shape;
  either: (...shapes: Shape[]) => Shape;
  list: (item: Shape) => Shape;
  pair: (first: Shape, second: Shape) => Shape;
  record: (fields: Record<string, Shape>) => Shape;
}

export const is: Shapes = {
  text: (value) => typeof value === 'string',
  flag: (value) => typeof value === 'boolean',
  bytes: (value) => value instanceof Uint8Array,
  amount: (value) => typeof value === 'number' && value >= 0 && value < Infinity,
  id: (value) => typeof value === 'number' && value >>> 0 === value,
  exactly: (expected) => (value) => value === expected,
  optional: (shape) => (value) => value === undefined || shape(value),
  either:
    (...shapes) =>
    (value) =>
      shapes.some((shape) => shape(value)),
  list: (item) => (value) => Array.isArray(value) && value.every((entry) => item(entry)),
  pair: (first, second) => (value) => Array.isArray(value) && first(value[0]) && second(value[1]),
  record: (fields) => (value) =>
    isPlainObject(value) && Object.entries(fields).every(([name, shape]) => shape(value[name])),
};
