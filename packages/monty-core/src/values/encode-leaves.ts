import type { Writer } from '../wire/writer.ts';
import { DELIMITED, FIXED64, HostNode, NODE, tag, VARINT } from './arena.ts';
import { PyDate, PyDateTime, PyTime, PyTimeDelta, type TimeOfDay } from './temporal.ts';
import { PyComplex, PyFloat } from './types.ts';

/** One field of a small message. Its place in the list gives its number, and an array is a message of its own. */
export type Field = number | string | Uint8Array | PyFloat | readonly Field[] | undefined;

export function writeFields(writer: Writer, fields: readonly Field[]): void {
  for (let index = 0; index < fields.length; index++) {
    const value = fields[index];
    if (value === undefined) continue;
    const wireType = typeof value === 'number' ? VARINT : value instanceof PyFloat ? FIXED64 : DELIMITED;
    writer.byte(tag(index + 1, wireType));
    if (typeof value === 'number' && value >= 0) writer.uint(value);
    else if (typeof value === 'number') writer.bigUint(BigInt.asUintN(64, BigInt(value)));
    else if (typeof value === 'string') writer.text(value);
    else if (value instanceof PyFloat) writer.float(value.value);
    else if (value instanceof Uint8Array) writer.blob(value);
    else {
      const start = writer.open();
      writeFields(writer, value);
      writer.close(start);
    }
  }
}

/** One entry of a dict, as the indexes of its key and its value. */
export function writePair(writer: Writer, key: number, value: number): void {
  const start = writer.byte(tag(1, DELIMITED)).open();
  writer.byte(tag(1, VARINT)).uint(key).byte(tag(2, VARINT)).uint(value).close(start);
}

function timeFields(time: TimeOfDay): Field[] {
  return [time.hour, time.minute, time.second, time.microsecond, time.offsetSeconds, time.timezoneName];
}

/** The node kind and the fields of a value that is one small message. */
export function leafFields(value: object): [kind: number, fields: readonly Field[]] | undefined {
  if (value instanceof PyDate) return [NODE.date, [value.year, value.month, value.day]];
  if (value instanceof PyDateTime) return [NODE.datetime, [value.year, value.month, value.day, ...timeFields(value)]];
  if (value instanceof PyTime) return [NODE.time, timeFields(value)];
  if (value instanceof PyTimeDelta) return [NODE.timedelta, [value.days, value.seconds, value.microseconds]];
  if (value instanceof PyComplex) return [NODE.complex, [new PyFloat(value.real), new PyFloat(value.imag)]];
  if (value instanceof HostNode) return [value.field, value.texts];
  return undefined;
}
