import { invalidArgument } from '@monty-sdk/base';
import { complexText } from './number-text.ts';
import type { PyDate, PyDateTime, PyTime, PyTimeDelta } from './temporal.ts';

/** What comes out of Python. */
export type MontyValue =
  | null
  | boolean
  | number
  | bigint
  | string
  | Uint8Array
  | MontyValue[]
  | { [key: string]: MontyValue }
  | Map<MontyValue, MontyValue>
  | Set<MontyValue>
  | PyDate
  | PyDateTime
  | PyTime
  | PyTimeDelta
  | PyDecimal
  | PyComplex
  | PyPath
  | PyInstance
  | PyOpaque;

/** A value whose JSON form is its text. */
export abstract class TextualValue {
  abstract toString(): string;

  toJSON(): string {
    return this.toString();
  }
}

const DECIMAL = /^[+-]?((\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,18})?|inf(inity)?|s?nan\d*)$/i;

/** Python's `decimal.Decimal`, as its exact text. */
export class PyDecimal extends TextualValue {
  readonly value: string;

  constructor(value: string) {
    super();
    if (typeof value !== 'string' || !DECIMAL.test(value)) {
      throw invalidArgument("A PyDecimal needs the text of a number, such as '1.20'.");
    }
    this.value = value;
  }

  toString(): string {
    return this.value;
  }
}

/** Python's `complex`. */
export class PyComplex extends TextualValue {
  readonly real: number;
  readonly imag: number;

  constructor(real: number, imag: number) {
    super();
    if (typeof real !== 'number' || typeof imag !== 'number') throw invalidArgument('A PyComplex needs two numbers.');
    this.real = real;
    this.imag = imag;
  }

  toString(): string {
    return complexText(this.real, this.imag);
  }
}

/** A `pathlib.Path`, in the script's own file system and never the host's. */
export class PyPath extends TextualValue {
  readonly path: string;

  constructor(path: string) {
    super();
    if (typeof path !== 'string') throw invalidArgument('A PyPath needs a string.');
    this.path = path;
  }

  toString(): string {
    return this.path;
  }
}

/** A value with no JavaScript form, such as a function or a module. It cannot be sent back. */
export class PyOpaque extends TextualValue {
  readonly repr: string;

  constructor(repr: string) {
    super();
    this.repr = repr;
  }

  toString(): string {
    return this.repr;
  }
}

/** A copy of an instance of a Python class. */
export class PyInstance {
  readonly className: string;
  readonly attributes: { [name: string]: MontyValue };

  constructor(className: string, attributes: { [name: string]: MontyValue }) {
    this.className = className;
    this.attributes = attributes;
  }

  toJSON(): { [name: string]: MontyValue } {
    return this.attributes;
  }
}

/** A number that is a `float` in Python even when it is whole. Made by `py.float`. */
export class PyFloat {
  readonly value: number;

  constructor(value: number) {
    if (typeof value !== 'number') throw invalidArgument('py.float needs a number.');
    this.value = value;
  }

  valueOf(): number {
    return this.value;
  }

  toJSON(): number {
    return this.value;
  }
}
