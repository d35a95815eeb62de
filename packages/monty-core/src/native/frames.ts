import { allocate } from '../wire/bytes.ts';
import { MalformedError } from '../wire/reader.ts';

const LENGTH_BYTES = 4;

export function frame(request: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(LENGTH_BYTES + request.length);
  bytes.writeUInt32LE(request.length);
  bytes.set(request, LENGTH_BYTES);
  return bytes;
}

/** Cuts a stream into frames, each of which is its length as four little-endian bytes and then its bytes. */
export class FrameReader {
  /** A longer frame is refused before any room is made for it. */
  maxBytes: number = 0;
  readonly #onFrame: (bytes: Uint8Array) => void;
  #length = 0;
  #lengthBytes = 0;
  #body: Uint8Array | undefined;
  #filled = 0;

  constructor(onFrame: (bytes: Uint8Array) => void) {
    this.#onFrame = onFrame;
  }

  /** The chunk is not kept. @throws MalformedError */
  push(chunk: Uint8Array): void {
    for (let at = 0; at < chunk.length;) {
      if (!this.#body) {
        this.#length += chunk[at++]! * 256 ** this.#lengthBytes++;
        if (this.#lengthBytes < LENGTH_BYTES) continue;
        if (this.#length > this.maxBytes) throw new MalformedError(`it announced a message of ${this.#length} bytes`);
        this.#body = allocate(this.#length);
        this.#length = this.#lengthBytes = this.#filled = 0;
      }
      const body = this.#body;
      const part = chunk.subarray(at, at + body.length - this.#filled);
      body.set(part, this.#filled);
      at += part.length;
      this.#filled += part.length;
      if (this.#filled < body.length) return;
      this.#body = undefined;
      this.#onFrame(body);
    }
  }
}
