/** Bytes that do not follow their format. Whoever sent them must not be trusted afterwards. */
export class MalformedError extends Error {}

// Without `ignoreBOM`, a string that starts with U+FEFF would lose it.
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const scratch = new DataView(new ArrayBuffer(8));
/** Below this length a loop beats the call into `TextDecoder`. */
const SHORT_TEXT = 13;

/** Reads the primitives that postcard and protobuf share, and never past the end. */
export class Reader {
  readonly bytes: Uint8Array;
  position: number = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  byte(): number {
    const byte = this.bytes[this.position++];
    if (byte === undefined) throw new MalformedError('it ends too early');
    return byte;
  }

  flag(): boolean {
    return this.byte() !== 0;
  }

  /** A varint, exact up to 2^53. */
  uint(): number {
    let value = 0;
    for (let scale = 1; scale <= 2 ** 63; scale *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
    throw new MalformedError('a number is too long');
  }

  bigUint(): bigint {
    let value = 0n;
    for (let shift = 0n; shift <= 63n; shift += 7n) {
      const byte = this.byte();
      value |= BigInt(byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
    throw new MalformedError('a number is too long');
  }

  float(): number {
    for (let index = 0; index < 8; index++) scratch.setUint8(index, this.byte());
    return scratch.getFloat64(0, true);
  }

  /** Reads a length, and gives the position at which that many bytes end. */
  end(): number {
    const length = this.uint();
    if (length > this.bytes.length - this.position) throw new MalformedError('a part is longer than the whole');
    return this.position + length;
  }

  /** A view, not a copy. */
  blob(): Uint8Array {
    const end = this.end();
    return this.bytes.subarray(this.position, (this.position = end));
  }

  text(): string {
    return this.textUpTo(this.end());
  }

  /** The start of the character that the byte at this position belongs to. */
  characterAt(position: number): number {
    for (let back = 0; back < 3 && this.bytes[position]! >> 6 === 0b10; back++) position--;
    return position;
  }

  textUpTo(end: number): string {
    const start = this.position;
    this.position = end;
    if (end - start < SHORT_TEXT) {
      let text = '';
      for (let index = start; index < end && this.bytes[index]! < 0x80; index++) {
        text += String.fromCharCode(this.bytes[index]!);
      }
      if (text.length === end - start) return text;
    }
    try {
      return utf8.decode(this.bytes.subarray(start, end));
    } catch {
      throw new MalformedError('text is not UTF-8');
    }
  }

  optional<T>(read: (reader: Reader) => T): T | undefined {
    return this.flag() ? read(this) : undefined;
  }
}
