// The parts of a stored session that can be large, and that mostly stay the same or grow at their end.
import { concatBytes, isPlainObject, sameBytes } from '@monty-sdk/base';
import type { Sections } from '@monty-sdk/core/internal';

/** Bytes, or a list of notes. Bytes are never changed in place. */
export type Part = Uint8Array | readonly Uint8Array[];

/** Stored sessions name parts by these paths, or as `file <path>` or `extension <namespace>`. */
const PATHS = [
  'session.checkpoint',
  'session.history',
  'session.paused.checkpoint',
  'runtime.paused.approved',
  'store.claim.run.approved',
  'store.interrupted.approved',
];

const isBytes = (value: unknown): value is Uint8Array => value instanceof Uint8Array;

function changeAt(value: unknown, [key, ...rest]: readonly string[], change: (found: unknown) => unknown): unknown {
  if (key === undefined) return change(value);
  return isPlainObject(value) && value[key] !== undefined
    ? { ...value, [key]: changeAt(value[key], rest, change) }
    : value;
}

/** A copy with each part replaced. What is malformed stays as it is, for whoever loads it to refuse. */
export function mapParts(sections: Sections, replace: (name: string, part: Part) => Part): Sections {
  const visit = (name: string, found: unknown): unknown =>
    isBytes(found) || (Array.isArray(found) && found.every(isBytes)) ? replace(name, found) : found;
  const each = (change: (item: unknown) => unknown) => (list: unknown) =>
    Array.isArray(list) ? list.map(change) : list;
  const file = (entry: unknown): unknown =>
    isPlainObject(entry) && typeof entry.path === 'string'
      ? changeAt(entry, ['bytes'], visit.bind(undefined, `file ${entry.path}`))
      : entry;
  const extension = (pair: unknown): unknown =>
    Array.isArray(pair) && typeof pair[0] === 'string' ? [pair[0], visit(`extension ${pair[0]}`, pair[1])] : pair;

  let changed = changeAt(sections, ['runtime', 'scratch'], each(file));
  changed = changeAt(changed, ['runtime', 'extensions'], each(extension));
  for (const path of PATHS) changed = changeAt(changed, path.split('.'), (found) => visit(path, found));
  return changed as Sections;
}

export function partsOf(sections: Sections): Map<string, Part> {
  const parts = new Map<string, Part>();
  mapParts(sections, (name, part) => {
    // A run adds to its list of notes in place.
    parts.set(name, cut(part, 0));
    return part;
  });
  return parts;
}

/** It copies no bytes. */
export function cut(part: Part, start: number, end?: number): Part {
  return isBytes(part) ? part.subarray(start, end) : part.slice(start, end);
}

export function sizeOf(part: Part): number {
  return isBytes(part) ? part.length : part.reduce((sum, note) => sum + note.length, 0);
}

/** Nothing, if they are not of one kind. */
export function concat(start: Part, rest: Part): Part | undefined {
  if (!isBytes(start) || !isBytes(rest)) return isBytes(start) || isBytes(rest) ? undefined : [...start, ...rest];
  return rest.length === 0 ? start : concatBytes(start, rest);
}

export function startsWith(part: Part, start: Part): boolean {
  if (part.length < start.length) return false;
  if (isBytes(part) || isBytes(start))
    return isBytes(part) && isBytes(start) && sameBytes(part.subarray(0, start.length), start);
  return start.every((note, index) => note === part[index] || sameBytes(note, part[index]!));
}
