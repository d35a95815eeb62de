import { MalformedError, Reader } from '../wire/reader.ts';
import { DELIMITED, FIXED64, NODE, PyTimeZone, ValueTooLarge, VARINT } from './arena.ts';
import { quote, timezoneRepr } from './repr.ts';
import { PyDate, PyDateTime, PyTime, PyTimeDelta } from './temporal.ts';
import { type MontyValue, PyComplex, PyDecimal, PyOpaque, PyPath } from './types.ts';

const MAX_FIELD = 15;
const HEX_DIGITS = '0123456789abcdef';
/** V8 holds no more than 2^30 bits. */
const MAX_BIGINT_BYTES = 2 ** 27 - 8;

/** The fields of one small message, by number. */
export class Fields {
  readonly #bytes: Uint8Array;
  readonly #numbers: number[] = [];
  /** Where each occurrence of a delimited field starts. */
  readonly #starts: number[][] = [];

  constructor(reader: Reader) {
    this.#bytes = reader.bytes;
    for (const end = reader.end(); reader.position < end;) {
      const key = reader.uint();
      const field = Math.floor(key / 8);
      const wireType = field > MAX_FIELD ? undefined : key % 8;
      // A negative int32 takes all 64 bits.
      if (wireType === VARINT) this.#numbers[field] = Number(BigInt.asIntN(64, reader.bigUint()));
      else if (wireType === FIXED64) this.#numbers[field] = reader.float();
      else if (wireType === DELIMITED) {
        (this.#starts[field] ??= []).push(reader.position);
        reader.position = reader.end();
      } else throw new MalformedError('a node has an unknown field');
    }
  }

  #at(position: number): Reader {
    const reader = new Reader(this.#bytes);
    reader.position = position;
    return reader;
  }

  int(field: number): number | undefined {
    return this.#numbers[field];
  }

  /** Protobuf leaves out a zero. */
  number(field: number): number {
    return this.#numbers[field] ?? 0;
  }

  /** A reader that stands at the field's length. */
  part(field: number): Reader | undefined {
    const start = this.#starts[field]?.[0];
    return start === undefined ? undefined : this.#at(start);
  }

  text(field: number): string | undefined {
    return this.part(field)?.text();
  }

  texts(field: number): string[] {
    return (this.#starts[field] ?? []).map((start) => this.#at(start).text());
  }
}

/** The kinds of node that hold no others and are too rare to need a fast path. */
export function readLeaf(field: number, reader: Reader): MontyValue {
  switch (field) {
    case NODE.bytes:
      return new Uint8Array(reader.blob());
    case NODE.path:
      return new PyPath(reader.text());
    case NODE.decimal:
      return new PyDecimal(reader.text());
    case NODE.repr:
    case NODE.cycle:
      return new PyOpaque(reader.text());
    case NODE.builtinFunction:
      return new PyOpaque(`<built-in function ${reader.text()}>`);
    default:
      return readMessage(field, new Fields(reader));
  }
}

function magnitudeOf(bytes: Uint8Array): bigint {
  if (bytes.length > MAX_BIGINT_BYTES) throw new ValueTooLarge();
  const hex = new Uint8Array(bytes.length * 2);
  for (let index = 0; index < hex.length; index++) {
    hex[index] = HEX_DIGITS.charCodeAt((bytes[index >> 1]! >> (index & 1 ? 0 : 4)) & 15);
  }
  return BigInt(`0x0${new TextDecoder().decode(hex)}`);
}

function readMessage(field: number, fields: Fields): MontyValue {
  const at = (index: number): number => fields.number(index);
  switch (field) {
    case NODE.bigint: {
      const magnitude = magnitudeOf(fields.part(2)?.blob() ?? new Uint8Array());
      const value = at(1) ? -magnitude : magnitude;
      return Number.isSafeInteger(Number(value)) ? Number(value) : value;
    }
    case NODE.date:
      return new PyDate(at(1), at(2), at(3));
    case NODE.time:
      return new PyTime(at(1), at(2), at(3), at(4), fields.int(5), fields.text(6));
    case NODE.datetime:
      return new PyDateTime(at(1), at(2), at(3), at(4), at(5), at(6), at(7), fields.int(8), fields.text(9));
    case NODE.timedelta:
      return new PyTimeDelta(at(1), at(2), at(3));
    case NODE.timezone:
      return new PyTimeZone(timezoneRepr(at(1), fields.text(2)), at(1), fields.text(2));
    case NODE.complex:
      return new PyComplex(at(1), at(2));
    case NODE.exception: {
      const argument = fields.text(2);
      return new PyOpaque(`${fields.text(1) ?? ''}(${argument === undefined ? '' : quote(argument)})`);
    }
    case NODE.function:
      return new PyOpaque(`<function ${fields.text(1) ?? ''}>`);
    case NODE.module:
      return new PyOpaque(`<module ${quote(fields.text(1) ?? '')}>`);
    case NODE.fileHandle:
      return new PyOpaque(`<file name=${quote(fields.text(1) ?? '')} mode=${quote(fields.text(2) ?? '')}>`);
    case NODE.ellipsis:
      return new PyOpaque('Ellipsis');
    case NODE.notImplemented:
      return new PyOpaque('NotImplemented');
    default:
      throw new MalformedError('a node is of no known kind');
  }
}
