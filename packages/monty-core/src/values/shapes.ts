import { invalidArgument } from '@monty-sdk/base';
import { PyFloat } from './types.ts';

export interface NamedTupleShape {
  typeName: string;
  fields: readonly string[];
}

export type Shape = 'tuple' | 'frozenset' | NamedTupleShape;

/** Kept beside the arrays and sets, so that they stay plain to every equality check and serialiser. */
const shapes = new WeakMap<object, Shape>();

export function shapeOf(container: object): Shape | undefined {
  return shapes.get(container);
}

export function withShape<T extends object>(container: T, shape: Shape): T {
  shapes.set(container, shape);
  return container;
}

/** Says which Python type is meant where JavaScript cannot. */
export const py: {
  /** `py.float(1)` is `1.0`. */
  float(value: number): PyFloat;
  /** `py.tuple([1, 2])` is `(1, 2)`. */
  tuple<T>(items: Iterable<T>): T[];
} = {
  float: (value) => new PyFloat(value),
  tuple(items) {
    if (typeof items?.[Symbol.iterator] !== 'function') throw invalidArgument('py.tuple needs an array.');
    return withShape([...items], 'tuple');
  },
};
