// The host's end of `engine/session/src/checkpoint.rs`.

/** What a record of changes ends with. */
const MORE = new TextEncoder().encode('more');
const GROWTH = 1.25;

/** Adds records of changes to a session's checkpoint without copying it each time. */
export class Journal {
  /** The last checkpoint that was made here. Only this one may be extended in place, into its buffer's spare room. */
  #latest: Uint8Array | undefined;

  /** @param given What the engine committed: changes to `checkpoint`, or a whole new one. */
  extend(checkpoint: Uint8Array | undefined, given: Uint8Array): Uint8Array {
    const isChanges = MORE.every((byte, index) => given.at(index - MORE.length) === byte);
    if (!checkpoint || !isChanges) {
      this.#latest = undefined;
      // A copy, or the view would hold on to the whole reply.
      return new Uint8Array(given);
    }
    const length = checkpoint.length + given.length;
    const hasRoom = checkpoint === this.#latest && length <= checkpoint.buffer.byteLength;
    const extended = new Uint8Array(
      hasRoom ? checkpoint.buffer : new ArrayBuffer(Math.ceil(length * GROWTH)),
      0,
      length,
    );
    if (!hasRoom) extended.set(checkpoint);
    extended.set(given, checkpoint.length);
    return (this.#latest = extended);
  }
}
