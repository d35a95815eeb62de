import { NODE } from './arena.ts';
import { findNode, NodeReader } from './node-reader.ts';
import type { MontyValue } from './types.ts';

/** Nodes are found by skipping on from the last mark. */
const NODES_PER_MARK = 16;
const MAX_CHARACTER_BYTES = 4;

/**
 * As much of a value as `reprValue` can show in `maxChars`, in its exact form.
 * @param bytes Must have been decoded once already, since this makes few checks.
 */
export function decodeStart(bytes: Uint8Array, maxChars: number): MontyValue {
  return new StartDecoder(bytes, maxChars).read();
}

/** Reads from the root down, in the order of the text, and stops once that is sure to be too long. */
class StartDecoder extends NodeReader {
  readonly #marks: number[] = [];
  /** Characters left. Each part is charged no more than its text takes, so nothing that would show is left out. */
  #room: number;

  constructor(bytes: Uint8Array, maxChars: number) {
    super(bytes, true);
    this.#room = maxChars;
  }

  read(): MontyValue {
    const { reader } = this;
    let count = 0;
    for (; findNode(reader); reader.position = reader.end()) {
      if (count++ % NODES_PER_MARK === 0) this.#marks.push(reader.position);
    }
    return this.child(count - 1);
  }

  protected valueAt(index: number): MontyValue {
    const { reader } = this;
    const back = reader.position;
    reader.position = this.#marks[Math.floor(index / NODES_PER_MARK)]!;
    for (let skips = index % NODES_PER_MARK; skips > 0; skips--) {
      reader.position = reader.end();
      findNode(reader);
    }
    reader.end();
    const field = reader.uint() >>> 3;
    const value = field === NODE.str ? this.#text() : this.node(field);
    reader.position = back;
    return value;
  }

  protected child(index: number): MontyValue {
    this.#take(1);
    const value = this.valueAt(index);
    if (typeof value === 'string' || value instanceof Uint8Array) this.#take(value.length);
    return value;
  }

  protected key(index: number): MontyValue {
    return this.child(index);
  }

  #take(chars: number): void {
    this.#room -= chars;
    this.isFull = this.#room < 0;
  }

  #text(): string {
    const { reader } = this;
    const end = reader.end();
    const stop = reader.position + (Math.max(0, this.#room) + 3) * MAX_CHARACTER_BYTES;
    return reader.textUpTo(stop < end ? reader.characterAt(stop) : end);
  }
}
