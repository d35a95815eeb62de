const SLAB_BYTES = 16 * 1024;
const SMALL_BYTES = 1024;

let slab = new ArrayBuffer(SLAB_BYTES);
let used = 0;

/**
 * Allocates bytes for a message. Small messages share one buffer, since making a buffer costs more than the rest of a
 * host call. So never transfer the result or give it to users, and copy it if you keep it for long.
 */
export function allocate(length: number): Uint8Array {
  if (length > SMALL_BYTES) return new Uint8Array(length);
  if (used + length > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += length;
  return new Uint8Array(slab, used - length, length);
}

/** The first `length` bytes, in room from `allocate`. */
export function copyStart(source: Uint8Array, length: number): Uint8Array {
  const copy = allocate(length);
  // For a few bytes, a loop beats making a view.
  if (length > 64) copy.set(source.subarray(0, length));
  else for (let index = 0; index < length; index++) copy[index] = source[index]!;
  return copy;
}
