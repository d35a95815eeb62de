// `docs/snapshots.md` gives the format. What has been released must open in every later version.
import { invalidArgument, isPlainObject, messageOf, MontyError } from '@monty-sdk/base';
import { decodeValue } from '../values/decode.ts';
import { encodeValue } from '../values/encode.ts';
import { crc32 } from '../wire/crc32.ts';
import { ENGINE_VERSION } from '../wire/requests.ts';
import { sign, SIGNATURE_BYTES, type Signing, verify } from './signing.ts';

const MAGIC = 'MONTYSDK';
const FORMAT = 2;
/** It differs from the current format only inside the checkpoints, which the engine upgrades as it loads them. */
const OLDEST_FORMAT = 1;
const SIGNED = 1;
const AT = { format: 8, flags: 10, engine: 12, bodyLength: 28, body: 32 };
const CHECKSUM_BYTES = 4;
/** Parts of a value can be shared, so without a limit a small body could expand to an enormous value. */
const MAX_EXPANSION = 64;
const EXPANSION_SLACK_BYTES = 64 * 1024 * 1024;

/** A snapshot's sections, by name. Each layer has its own, which may be any value that can be passed to Python. */
export type Sections = Record<string, unknown>;

export function snapshotInvalid(reason: string): MontyError {
  return new MontyError('snapshot-invalid', `The snapshot cannot be restored: ${reason}.`);
}

/** The sections are encoded before the first `await`, so the caller may then change them. */
export async function sealSnapshot(sections: Sections, { key, boundTo }: Signing): Promise<Uint8Array> {
  const body = encodeValue(sections, 'snapshot');
  const bodyEnd = AT.body + body.length;
  const signedEnd = bodyEnd + CHECKSUM_BYTES;
  const bytes = new Uint8Array(signedEnd + (key ? SIGNATURE_BYTES : 0));
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode(MAGIC));
  view.setUint16(AT.format, FORMAT, true);
  view.setUint16(AT.flags, key ? SIGNED : 0, true);
  bytes.set(new TextEncoder().encode(ENGINE_VERSION), AT.engine);
  view.setUint32(AT.bodyLength, body.length, true);
  bytes.set(body, AT.body);
  view.setUint32(bodyEnd, crc32(bytes.subarray(0, bodyEnd)), true);
  if (key) bytes.set(await sign(bytes.subarray(0, signedEnd), key, boundTo), signedEnd);
  return bytes;
}

/** Returns a copy, so that the caller cannot change the bytes after they are checked. */
export function snapshotBytes(given: unknown): Uint8Array {
  const kind = Object.prototype.toString.call(given);
  if (kind === '[object Uint8Array]') return new Uint8Array(given as Uint8Array);
  if (kind === '[object ArrayBuffer]') return new Uint8Array((given as ArrayBuffer).slice(0));
  throw invalidArgument('A snapshot is the Uint8Array that snapshot() gave.');
}

/** @throws MontyError `snapshot-invalid`, with the reason. */
export async function openSnapshot(bytes: Uint8Array, { key, boundTo }: Signing): Promise<Sections> {
  const { bodyEnd, isSigned } = readHeader(bytes);
  const signedEnd = bodyEnd + CHECKSUM_BYTES;
  if (key && !isSigned) throw snapshotInvalid('it is not signed, and a snapshotKey is set');
  if (!key && isSigned) throw snapshotInvalid('it is signed, and no snapshotKey is set to verify it');
  if (key && !(await verify(bytes.subarray(0, signedEnd), bytes.subarray(signedEnd), key, boundTo))) {
    throw snapshotInvalid('its signature matches no snapshotKey. It was altered, or signed with another key or id');
  }
  try {
    const maxBytes = bytes.length * MAX_EXPANSION + EXPANSION_SLACK_BYTES;
    const sections = decodeValue(bytes.subarray(AT.body, bodyEnd), { maxBytes });
    if (isPlainObject(sections)) return sections;
    throw new Error('it has no sections');
  } catch (error) {
    throw snapshotInvalid(`its body is malformed (${messageOf(error) || 'it is too large'})`);
  }
}

/** For bytes in which something else may follow a snapshot. It checks nothing, since `openSnapshot` does. */
export function measureSnapshot(bytes: Uint8Array): { length: number; isLatestFormat: boolean } {
  if (bytes.length < AT.body) return { length: bytes.length, isLatestFormat: false };
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return { length: statedLength(view), isLatestFormat: view.getUint16(AT.format, true) === FORMAT };
}

/** Its last bytes. They hold its checksum and any signature, and so stand for all of it. */
export function fingerprintOf(snapshot: Uint8Array): Uint8Array {
  return snapshot.slice(-(CHECKSUM_BYTES + SIGNATURE_BYTES));
}

function statedLength(header: DataView): number {
  const signatureBytes = header.getUint16(AT.flags, true) & SIGNED ? SIGNATURE_BYTES : 0;
  return AT.body + header.getUint32(AT.bodyLength, true) + CHECKSUM_BYTES + signatureBytes;
}

function readHeader(bytes: Uint8Array): { bodyEnd: number; isSigned: boolean } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = (start: number, end: number): string => String.fromCharCode(...bytes.subarray(start, end));
  if (bytes.length === 0) throw snapshotInvalid('it is empty');
  if (!MAGIC.startsWith(text(0, MAGIC.length))) throw snapshotInvalid('it is not a monty-sdk snapshot');
  if (bytes.length < AT.body) throw snapshotInvalid('it is truncated');
  const format = view.getUint16(AT.format, true);
  if (format > FORMAT) {
    throw snapshotInvalid(`it is in the newer format ${format}, and this version reads ${FORMAT}. Upgrade monty-sdk`);
  }
  const flags = view.getUint16(AT.flags, true);
  const bodyEnd = AT.body + view.getUint32(AT.bodyLength, true);
  const length = statedLength(view);
  if (bytes.length < length) throw snapshotInvalid(`it is truncated, to ${bytes.length} of ${length} bytes`);
  if (bytes.length > length) throw snapshotInvalid('it was altered: it is longer than its header says');
  if (view.getUint32(bodyEnd, true) !== crc32(bytes.subarray(0, bodyEnd))) {
    throw snapshotInvalid('it was altered or damaged: its checksum does not match');
  }
  if (format < OLDEST_FORMAT || flags > SIGNED) throw snapshotInvalid('its header is of no known format');
  const engine = text(AT.engine, AT.bodyLength).replaceAll('\0', '');
  if (engine !== ENGINE_VERSION) {
    throw snapshotInvalid(`it was made by engine ${JSON.stringify(engine)}, and this version has ${ENGINE_VERSION}`);
  }
  return { bodyEnd, isSigned: flags === SIGNED };
}
