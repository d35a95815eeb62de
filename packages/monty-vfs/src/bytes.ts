import type { FileData } from './file-system.ts';
import { FsError } from './fs-error.ts';

const encoder = new TextEncoder();

/** The bytes of `data`, which may share its memory. Only a `Blob` needs a wait. */
export function toBytes(data: FileData, path: string): Uint8Array | Promise<Uint8Array> {
  if (typeof data === 'string') return encoder.encode(data);
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof Blob) return data.arrayBuffer().then((buffer) => new Uint8Array(buffer));
  const given = Object.prototype.toString.call(data).slice('[object '.length, -1);
  throw new FsError('EINVAL', path, { detail: `contents must be a string, a Uint8Array or a Blob, not ${given}` });
}

/** Bytes that grow at the end. Capacity grows by half each time, so an append costs only what it adds, on average. */
export class ByteBuffer {
  #storage: Uint8Array<ArrayBuffer>;
  #length: number;

  /** Copies `bytes`. */
  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.#storage = new Uint8Array(bytes);
    this.#length = bytes.length;
  }

  get length(): number {
    return this.#length;
  }

  append(bytes: Uint8Array): void {
    const length = this.#length + bytes.length;
    if (length > this.#storage.length) {
      const grown = new Uint8Array(Math.max(length, Math.ceil(this.#storage.length * 1.5)));
      grown.set(this.view());
      this.#storage = grown;
    }
    this.#storage.set(bytes, this.#length);
    this.#length = length;
  }

  /** The contents, not copied. */
  view(): Uint8Array<ArrayBuffer> {
    return this.#storage.subarray(0, this.#length);
  }
}
