const SLAB_BYTES = 16 * 1024;
const SMALL_BYTES = 1024;

let slab = new ArrayBuffer(SLAB_BYTES);
let used = 0;

/**
 * Room for a message. Small ones share a buffer, since making one costs more than the rest of a host call.
 * They are not to be transferred or given to users, and whatever is kept for long is to be copied.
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
