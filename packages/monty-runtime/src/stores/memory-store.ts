import { checked } from './checked.ts';
import type { PausedSession, SessionStore } from './store.ts';
import { joinTail, type Tail } from './tails.ts';
import { newVersion } from './version.ts';

/** Keeps sessions in this process, until they are deleted. */
export function memoryStore(): Required<SessionStore> {
  const records = new Map<string, { base: Uint8Array; tail?: Tail; version: string }>();
  const paused = new Map<string, number>();
  return checked({
    async get(id) {
      const record = records.get(id);
      return record && { bytes: joinTail(record.base, record.tail), version: record.version };
    },
    versionOf: async (id) => records.get(id)?.version,
    async put(id, bytes, expected, pausedSince, at) {
      const stored = records.get(id);
      if (stored?.version !== expected) return undefined;
      const version = newVersion();
      records.set(id, at ? { base: stored!.base, tail: { at, bytes }, version } : { base: bytes, version });
      if (pausedSince === undefined) paused.delete(id);
      else paused.set(id, pausedSince);
      return version;
    },
    async delete(id) {
      records.delete(id);
      paused.delete(id);
    },
    async pausedAfter(last, count) {
      const all = Array.from(paused, ([id, since]) => ({ id, since }));
      return all
        .filter((session) => !last || compare(session, last) > 0)
        .sort(compare)
        .slice(0, count);
    },
  });
}

function compare(a: PausedSession, b: PausedSession): number {
  return a.since - b.since || Number(a.id > b.id) - Number(a.id < b.id);
}
