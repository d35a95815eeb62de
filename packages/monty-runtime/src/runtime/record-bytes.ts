// A stored session is a snapshot, its base. A tail may follow, which holds the session as it is now without the parts
// that the base has already. `docs/stores.md` gives the format. What has been released must open in every later version.
import { is, isPlainObject, sameBytes } from '@monty-sdk/base';
import {
  fingerprintOf,
  measureSnapshot,
  openSnapshot,
  sealSnapshot,
  secretsOf,
  type Sections,
  type Signing,
  snapshotInvalid,
} from '@monty-sdk/core/internal';
import { pausedSince } from './contents.ts';
import { concat, cut, mapParts, type Part, partsOf, sizeOf, startsWith } from './record-parts.ts';

/** A smaller record is as quick to write whole. */
const SMALLEST_BASE_BYTES = 32 * 1024;
/** Once this share of a base is no longer used, the session is written whole, so that what was deleted does not stay. */
const MAX_UNUSED_SHARE = 0.25;

/** What the next tail must know of the record that it goes into. */
export interface Base {
  length: number;
  fingerprint: Uint8Array;
  parts: Map<string, Part>;
  pausedSince: number | undefined;
  /** The length of the present tail, with its padding. */
  tailBytes: number;
  /** The lengths of all tails since the base was written, added up. */
  spentBytes: number;
}

export interface Sealed {
  bytes: Uint8Array;
  /** Where the bytes go, if they are a tail. */
  at?: number;
  /** None if the next write must be whole. */
  base: Base | undefined;
}

interface TailSection {
  base: Uint8Array;
  /** Without this tail. */
  spent: number;
  /** The parts that start with the base's part of the same name. `sections` has only the rest of each. */
  kept: string[];
  sections: Sections;
}

const TAIL = is.record({ base: is.bytes, spent: is.amount, kept: is.list(is.text), sections: isPlainObject });

export async function sealWhole(sections: Sections, signing: Signing): Promise<Sealed> {
  const parts = partsOf(sections);
  const bytes = await sealSnapshot(sections, signing);
  return { bytes, base: baseOf(bytes, sections, parts) };
}

/** A tail, unless it is time to write the session whole. */
export async function sealChanges(sections: Sections, base: Base, signing: Signing): Promise<Sealed> {
  // A tail that used up a pause could be cut off by someone with no key, and the approval would be back.
  if (pausedSince(sections) !== base.pausedSince) return sealWhole(sections, signing);
  const parts = new Map(base.parts);
  const kept = new Set<string>();
  let newBytes = 0;
  const rest = mapParts(sections, (name, part) => {
    const start = parts.get(name);
    const isKept = start !== undefined && startsWith(part, start);
    // The new one stands in for the old, which frees that and makes the next comparison quick.
    if (isKept) parts.set(name, cut(part, 0, start.length));
    if (isKept) kept.add(name);
    const left = isKept ? cut(part, start.length) : part;
    newBytes += sizeOf(left);
    return left;
  });
  const unusedBytes = [...parts].reduce((sum, [name, part]) => sum + (kept.has(name) ? 0 : sizeOf(part)), 0);
  // Each tail repeats the one before. Starting afresh once they have cost as much as that does keeps the total lowest.
  const isDue = base.spentBytes + Math.max(newBytes, base.tailBytes) > base.length;
  if (isDue || unusedBytes > base.length * MAX_UNUSED_SHARE) return sealWhole(sections, signing);

  const tail: TailSection = { base: base.fingerprint, spent: base.spentBytes, kept: [...kept], sections: rest };
  const sealed = await sealSnapshot({ tail }, signing);
  const bytes = new Uint8Array(Math.max(sealed.length, base.tailBytes));
  bytes.set(sealed);
  return {
    bytes,
    at: base.length,
    base: { ...base, parts, tailBytes: bytes.length, spentBytes: base.spentBytes + bytes.length },
  };
}

/** Opens a snapshot, with its tail if it has one. @throws MontyError `snapshot-invalid` */
export async function openRecord(
  bytes: Uint8Array,
  signing: Signing,
): Promise<{ sections: Sections; base: Base | undefined }> {
  const { length, isLatestFormat } = measureSnapshot(bytes);
  // An earlier release would read a base of its own format, and miss the claim in the tail.
  if (!isLatestFormat) return { sections: await openSnapshot(bytes, signing), base: undefined };
  const [start, rest] = [bytes.subarray(0, length), bytes.subarray(length)];
  const { sections, hasOldKey } = await openBase(start, signing);
  const parts = partsOf(sections);
  const base = hasOldKey ? undefined : baseOf(start, sections, parts);
  if (rest.length === 0) return { sections, base };

  const tail = await openTail(rest, signing);
  if (!sameBytes(tail.base, fingerprintOf(start))) throw snapshotInvalid('its parts do not belong together');
  const kept = new Set(tail.kept);
  const whole = mapParts(tail.sections, (name, part) => {
    if (!kept.delete(name)) return part;
    const joined = parts.has(name) && concat(parts.get(name)!, part);
    if (!joined) throw snapshotInvalid('its parts do not belong together');
    return joined;
  });
  return { sections: whole, base: base && { ...base, tailBytes: rest.length, spentBytes: tail.spent + rest.length } };
}

function baseOf(bytes: Uint8Array, sections: Sections, parts: Map<string, Part>): Base | undefined {
  if (bytes.length < SMALLEST_BASE_BYTES) return undefined;
  return {
    length: bytes.length,
    fingerprint: fingerprintOf(bytes),
    parts,
    pausedSince: pausedSince(sections),
    tailBytes: 0,
    spentBytes: 0,
  };
}

/** A base that an old key signed must be replaced by the next write, or that key could never be retired. */
async function openBase(bytes: Uint8Array, signing: Signing): Promise<{ sections: Sections; hasOldKey: boolean }> {
  const [newest, ...older] = signing.key ? secretsOf(signing.key) : [];
  try {
    return { sections: await openSnapshot(bytes, { ...signing, key: newest }), hasOldKey: false };
  } catch (error) {
    if (older.length === 0) throw error;
    return { sections: await openSnapshot(bytes, { ...signing, key: older }), hasOldKey: true };
  }
}

async function openTail(padded: Uint8Array, signing: Signing): Promise<TailSection> {
  const { length, isLatestFormat } = measureSnapshot(padded);
  if (!isLatestFormat || padded.subarray(length).some((byte) => byte !== 0)) {
    throw snapshotInvalid('it was altered: it is longer than its header says');
  }
  const { tail } = await openSnapshot(padded.subarray(0, length), signing);
  if (!TAIL(tail)) throw snapshotInvalid('its tail is malformed');
  return tail as TailSection;
}
