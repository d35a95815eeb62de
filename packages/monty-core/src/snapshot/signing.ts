import { concatBytes, invalidArgument, type OptionRule } from '@monty-sdk/base';

/** A secret that signs snapshots, or a list of secrets. The first in a list signs, and any of them can verify. */
export type SnapshotKey = string | Uint8Array | readonly (string | Uint8Array)[];

export interface Signing {
  key?: SnapshotKey;
  /** A name to include in the signature, so that the snapshot cannot be used under another name. */
  boundTo?: string;
}

export const SIGNATURE_BYTES = 32;

export function secretsOf(key: SnapshotKey): readonly (string | Uint8Array)[] {
  return typeof key === 'string' || key instanceof Uint8Array ? [key] : key;
}

function isSecret(value: unknown): boolean {
  return (typeof value === 'string' || value instanceof Uint8Array) && value.length > 0;
}

export const SNAPSHOT_KEY_RULE: OptionRule = [
  'a string or Uint8Array that is not empty, or a list of them',
  (key) => (Array.isArray(key) ? key.length > 0 && key.every(isSecret) : isSecret(key)),
];

function importSecret(secret: string | Uint8Array): Promise<CryptoKey> {
  if (!globalThis.crypto.subtle) throw invalidArgument('snapshotKey needs Web Crypto. Serve the page over HTTPS.');
  const raw = typeof secret === 'string' ? new TextEncoder().encode(secret) : new Uint8Array(secret);
  return crypto.subtle.importKey('raw', raw, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign', 'verify']);
}

/** The signed bytes state their own length, so what follows them is unambiguous. */
function message(bytes: Uint8Array, boundTo: string | undefined): Uint8Array<ArrayBuffer> {
  const name = new TextEncoder().encode(boundTo === undefined ? '' : JSON.stringify(boundTo));
  return concatBytes(bytes, name);
}

export async function sign(bytes: Uint8Array, key: SnapshotKey, boundTo: string | undefined): Promise<Uint8Array> {
  return new Uint8Array(
    await crypto.subtle.sign('HMAC', await importSecret(secretsOf(key)[0]!), message(bytes, boundTo)),
  );
}

export async function verify(
  bytes: Uint8Array,
  signature: Uint8Array,
  key: SnapshotKey,
  boundTo: string | undefined,
): Promise<boolean> {
  const signed = message(bytes, boundTo);
  for (const secret of secretsOf(key)) {
    if (await crypto.subtle.verify('HMAC', await importSecret(secret), new Uint8Array(signature), signed)) return true;
  }
  return false;
}
