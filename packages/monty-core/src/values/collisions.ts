import { ValueTooLarge } from './arena.ts';

/** V8 hashes a longer string by its length alone, and a `bigint` by its lowest 64 bits. */
const MAX_HASHED_CHARS = 16_383;
/** What a comparison costs besides its bytes. */
const COMPARISON_BYTES = 256;
/** Enough for 4,000 small keys that all collide, which takes a fraction of a second. */
const MAX_COMPARED_BYTES = 2 ** 31;

export function mayCollide(key: unknown): key is bigint | string {
  return typeof key === 'bigint' || (typeof key === 'string' && key.length > MAX_HASHED_CHARS);
}

/** Refuses keys and set members that were chosen to collide, which would take the host quadratic time to store. */
export class Collisions {
  readonly #counts = new Map<string, number>();
  #comparedBytes = 0;

  /** @param container Tells one set or dict from another. */
  add(key: bigint | string, bytes: number, container: number): void {
    // V8 keeps all property names in one table, so strings collide across containers.
    const hash = typeof key === 'string' ? String(key.length) : `${container} ${BigInt.asUintN(64, key)}`;
    const earlier = this.#counts.get(hash) ?? 0;
    this.#counts.set(hash, earlier + 1);
    this.#comparedBytes += earlier * (COMPARISON_BYTES + bytes);
    if (this.#comparedBytes > MAX_COMPARED_BYTES) throw new ValueTooLarge();
  }
}
