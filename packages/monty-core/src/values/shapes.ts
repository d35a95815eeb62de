import { invalidArgument } from '@monty-sdk/base';
import { PyFloat } from './types.ts';

export interface NamedTupleShape {
  typeName: string;
  fields: readonly string[];
}

export type Shape = 'tuple' | 'frozenset' | NamedTupleShape;

/** What a constructor returns takes the place of `this`, so a subclass adds its private fields to that object. */
// oxlint-disable-next-line typescript/no-extraneous-class -- the constructor is its whole purpose.
class Given {
  constructor(object: object) {
    return object;
  }
}

/**
 * A private field leaves an array or a set plain to every equality check and serialiser. So would a `WeakMap`, but
 * one with a million tuples in it holds up the garbage collector for a second.
 */
class Shaped extends Given {
  readonly #shape: Shape;

  constructor(container: object, shape: Shape) {
    super(container);
    this.#shape = shape;
  }

  static of(container: object): Shape | undefined {
    return #shape in container ? container.#shape : undefined;
  }
}

export function shapeOf(container: object): Shape | undefined {
  return Shaped.of(container);
}

/** For a container that has just been made. */
export function withShape<T extends object>(container: T, shape: Shape): T {
  return new Shaped(container, shape) as object as T;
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
