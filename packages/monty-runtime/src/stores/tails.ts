// What our own stores can do beyond `SessionStore`, so that a small change to a large session is a small write.
import type { SessionStore } from './store.ts';

export interface Tails {
  /** Without reading the bytes. */
  versionOf(id: string): Promise<string | undefined>;
  /**
   * As `SessionStore.put`, but the first `at` bytes of the record stay, and `bytes` replace the rest.
   * Between two whole writes, `at` must not change and `bytes` must not get shorter, since Redis cannot cut a string.
   */
  put(
    id: string,
    bytes: Uint8Array,
    expected: string,
    pausedSince: number | undefined,
    at: number,
  ): Promise<string | undefined>;
}

export interface Tail {
  at: number;
  bytes: Uint8Array;
}

const offers = new WeakMap<SessionStore, Pick<SessionStore, 'get' | 'put'> & { tails: Tails }>();

export function withTails<Store extends SessionStore>(store: Store, tails: Tails): Store {
  offers.set(store, { ...store, tails });
  return store;
}

/**
 * These are not methods of the store, because a wrapper such as `{ ...store, get, put }` would copy them. Writes would
 * then go around its `put`, which may be there to encrypt them.
 */
export function tailsOf(store: SessionStore): Tails | undefined {
  const offer = offers.get(store);
  return offer?.get === store.get && offer.put === store.put ? offer.tails : undefined;
}

/** A new copy of the whole record. */
export function joinTail(base: Uint8Array, tail: Tail | undefined): Uint8Array {
  if (!tail) return new Uint8Array(base);
  const whole = new Uint8Array(tail.at + tail.bytes.length);
  whole.set(base.subarray(0, tail.at));
  whole.set(tail.bytes, tail.at);
  return whole;
}
