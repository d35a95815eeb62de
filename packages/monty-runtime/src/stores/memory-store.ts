import { checked } from './checked.ts';
import type { SessionStore } from './store.ts';
import { newVersion } from './version.ts';

/** Keeps sessions in this process, until they are deleted. */
export function memoryStore(): SessionStore {
  const records = new Map<string, { bytes: Uint8Array; version: string }>();
  return checked({
    async get(id) {
      const record = records.get(id);
      return record && { bytes: record.bytes.slice(), version: record.version };
    },
    async put(id, bytes, expected) {
      if (records.get(id)?.version !== expected) return undefined;
      const version = newVersion();
      records.set(id, { bytes, version });
      return version;
    },
    async delete(id) {
      records.delete(id);
    },
  });
}
