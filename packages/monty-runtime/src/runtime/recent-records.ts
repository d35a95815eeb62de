// The large sessions that this process saved last, so that the runtime of the next request need not read them again.
import { sameBytes } from '@monty-sdk/base';
import type { SnapshotKey } from '@monty-sdk/core';
import { secretsOf } from '@monty-sdk/core/internal';
import type { SessionRecord } from './session-record.ts';

/** As long as an idle worker keeps a session. */
const KEPT_MS = 30_000;
const MAX_BYTES = 256 * 1024 * 1024;

interface Entry {
  record: SessionRecord;
  bytes: number;
  secret: Uint8Array;
  timer: ReturnType<typeof setTimeout>;
}

/** By id, oldest first. Two stores may use one id, but our stores never give the same version. */
const entries = new Map<string, Entry>();
let totalBytes = 0;

/** Empty for no key, which no secret is. */
function signingSecret(key: SnapshotKey | undefined): Uint8Array {
  const secret = key ? secretsOf(key)[0]! : '';
  return typeof secret === 'string' ? new TextEncoder().encode(secret) : new Uint8Array(secret);
}

export function remember(id: string, key: SnapshotKey | undefined, record: SessionRecord, bytes: number): void {
  forget(id);
  const timer = setTimeout(forget, KEPT_MS, id);
  // It keeps no process alive. A browser's timer is a number.
  (timer as { unref?(): void }).unref?.();
  entries.set(id, { record, bytes, secret: signingSecret(key), timer });
  totalBytes += bytes;
  for (const oldest of entries.keys()) {
    if (totalBytes <= MAX_BYTES) break;
    forget(oldest);
  }
}

/** Only for a runtime that signs with the same key. The caller must check that the store still has this version. */
export function recall(id: string, key: SnapshotKey | undefined): SessionRecord | undefined {
  const entry = entries.get(id);
  return entry && sameBytes(entry.secret, signingSecret(key)) ? entry.record : undefined;
}

export function forget(id: string): void {
  const entry = entries.get(id);
  if (!entry) return;
  clearTimeout(entry.timer);
  entries.delete(id);
  totalBytes -= entry.bytes;
}
