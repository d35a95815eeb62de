// To list any key of an object, JavaScript sorts them all, which for a million takes half a second. A preview needs few.

/** Enough to fill the longest `repr`. */
export const FIRST_KEYS = 20_000;

const firstKeys = new WeakMap<object, readonly string[]>();

export function noteFirstKeys(object: object, keys: readonly string[]): void {
  firstKeys.set(object, keys);
}

/** Like `Object.keys`, but quick to begin for a very large dict that came from Python. */
export function keysOf(object: object): Iterable<string> {
  const first = firstKeys.get(object);
  return first ? beginningWith(first, object) : Object.keys(object);
}

function* beginningWith(first: readonly string[], object: object): Generator<string> {
  for (const key of first) if (Object.hasOwn(object, key)) yield key;
  const given = new Set(first);
  for (const key of Object.keys(object)) if (!given.has(key)) yield key;
}
