// A value crosses as the `monty.v1.Arena` protobuf message: a list of nodes in which children come before their
// holder and are named by index. It is read and written here directly, because generated code builds a message
// object for every node first, which takes several times as long.
import { PyOpaque } from './types.ts';

/** Field numbers of `monty.v1.MontyNode`. */
export const NODE = {
  ellipsis: 1,
  none: 2,
  notImplemented: 3,
  boolean: 4,
  int: 5,
  bigint: 6,
  float: 7,
  str: 8,
  bytes: 9,
  list: 11,
  tuple: 12,
  namedTuple: 13,
  dict: 14,
  set: 15,
  frozenSet: 16,
  date: 17,
  time: 18,
  datetime: 19,
  timedelta: 20,
  timezone: 21,
  exception: 22,
  type: 23,
  instance: 24,
  function: 25,
  builtinFunction: 26,
  path: 27,
  fileHandle: 28,
  repr: 29,
  cycle: 30,
  complex: 31,
  module: 32,
  decimal: 33,
} as const;

export const VARINT = 0;
export const FIXED64 = 1;
export const DELIMITED = 2;

export function tag(field: number, wireType: number): number {
  return field * 8 + wireType;
}

/** A value is larger than `valueBytes`, on the wire or once its shared parts are written out. */
export class ValueTooLarge extends Error {}

/** A `datetime.timezone`. Users see a `PyOpaque`; a host clock needs the offset. */
export class PyTimeZone extends PyOpaque {
  readonly offsetSeconds: number;
  readonly timezoneName: string | undefined;

  constructor(repr: string, offsetSeconds: number, timezoneName: string | undefined) {
    super(repr);
    this.offsetSeconds = offsetSeconds;
    this.timezoneName = timezoneName;
  }
}

/** A node that only the SDK itself sends: a host function (its name), or an open file (its path and mode). */
export class HostNode {
  readonly field: number;
  readonly texts: readonly string[];

  constructor(field: typeof NODE.function | typeof NODE.fileHandle, ...texts: string[]) {
    this.field = field;
    this.texts = texts;
  }
}
