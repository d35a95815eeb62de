import { copyStart } from './bytes.ts';

const utf8 = new TextEncoder();
const INITIAL_BYTES = 16 * 1024;
/** Below this length a loop beats the call into `TextEncoder`, and the length fits one byte. */
const SHORT_TEXT = 64;

/** Writes the primitives that postcard and protobuf share. One writer serves many messages, since buffers are slow to make. */
export class Writer {
  length: number = 0;
  readonly #initial = new Uint8Array(INITIAL_BYTES);
  #buffer = this.#initial;
  #view = new DataView(this.#buffer.buffer);

  #reserve(extra: number): void {
    if (this.length + extra <= this.#buffer.length) return;
    const larger = new Uint8Array(Math.max(this.#buffer.length * 2, this.length + extra + 64));
    larger.set(this.#buffer.subarray(0, this.length));
    this.#use(larger);
  }

  #use(buffer: Uint8Array<ArrayBuffer>): void {
    this.#buffer = buffer;
    this.#view = new DataView(buffer.buffer);
  }

  byte(value: number): this {
    this.#reserve(1);
    this.#buffer[this.length++] = value;
    return this;
  }

  flag(value: boolean): this {
    return this.byte(value ? 1 : 0);
  }

  /** A varint, of up to 2^53. */
  uint(value: number): this {
    this.#reserve(8);
    const buffer = this.#buffer;
    for (; value > 0x7fff_ffff; value = Math.floor(value / 128)) buffer[this.length++] = (value % 128) | 0x80;
    for (; value > 0x7f; value >>>= 7) buffer[this.length++] = value | 0x80;
    buffer[this.length++] = value;
    return this;
  }

  bigUint(value: bigint): this {
    for (; value > 0x7fn; value >>= 7n) this.byte(Number(value & 0x7fn) | 0x80);
    return this.byte(Number(value));
  }

  float(value: number): this {
    this.#reserve(8);
    this.#view.setFloat64(this.length, value, true);
    this.length += 8;
    return this;
  }

  blob(bytes: Uint8Array): this {
    return this.uint(bytes.length).append(bytes);
  }

  append(bytes: Uint8Array): this {
    this.#reserve(bytes.length);
    this.#buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  text(text: string): this {
    if (text.length < SHORT_TEXT) {
      this.#reserve(text.length + 1);
      let index = 0;
      for (let code; index < text.length && (code = text.charCodeAt(index)) < 0x80;) {
        this.#buffer[this.length + ++index] = code;
      }
      if (index === text.length) {
        this.#buffer[this.length] = index;
        this.length += index + 1;
        return this;
      }
    }
    if (text.length > INITIAL_BYTES) return this.blob(utf8.encode(text));
    const start = this.open();
    this.#reserve(text.length * 3);
    this.length += utf8.encodeInto(text, this.#buffer.subarray(start)).written;
    return this.close(start);
  }

  /** Starts a part that is preceded by its length. Give what this returns to `close`. */
  open(): number {
    return this.byte(0).length;
  }

  close(start: number): this {
    const size = this.length - start;
    if (size < 0x80) {
      this.#buffer[start - 1] = size;
      return this;
    }
    const extra = Math.floor((31 - Math.clz32(size)) / 7);
    this.#reserve(extra + 8);
    this.#buffer.copyWithin(start + extra, start, this.length);
    this.length = start - 1;
    this.uint(size).length += size;
    return this;
  }

  /** Ends the message and readies the writer for the next, which may overwrite these bytes. */
  borrow(): Uint8Array {
    const bytes = this.#buffer.subarray(0, this.length);
    this.reset();
    return bytes;
  }

  /** Ends the message, with bytes that no later one overwrites. */
  take(): Uint8Array {
    if (this.#buffer !== this.#initial) return this.borrow();
    const bytes = copyStart(this.#buffer, this.length);
    this.reset();
    return bytes;
  }

  reset(): void {
    if (this.#buffer !== this.#initial) this.#use(this.#initial);
    this.length = 0;
  }
}
