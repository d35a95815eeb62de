// For a store that cannot change a session and a list in one step. An entry is added before its version is written and
// removed after that is replaced, and it counts only while its version is the stored one. So a crash hides no pause.
import type { Backend } from './checked.ts';
import type { PausedSession, SessionStore } from './store.ts';
import { isVersion, newVersion, pausedVersion, readPausedVersion } from './version.ts';

/** Until then, an entry whose version is not stored may belong to a write that is still on its way. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

export interface Entry extends PausedSession {
  version: string;
}

export interface Records extends Pick<SessionStore, 'get'> {
  /** Returns whether it wrote. @param at Given if the bytes are a tail. */
  write(id: string, bytes: Uint8Array, expected: string | undefined, version: string, at?: number): Promise<boolean>;
  versionOf(id: string): Promise<string | undefined>;
  delete(id: string): Promise<void>;
}

export interface Index {
  add(entry: Entry): Promise<unknown>;
  remove(entry: Entry): Promise<unknown>;
  /** By `since`, and then in a fixed order of ids. */
  after(last: PausedSession | undefined): AsyncIterable<Entry>;
}

export function withIndex(records: Records, index: Index): Backend {
  /** What cannot be removed now is skipped and removed by a later listing, so it is no reason to fail. */
  async function forget(id: string, version: string | undefined): Promise<void> {
    const paused = readPausedVersion(version);
    if (paused) await index.remove({ id, since: paused.since, version: version! }).catch(() => {});
  }

  return {
    get: (id) => records.get(id),
    versionOf: (id) => records.versionOf(id),
    async put(id, bytes, expected, since, at) {
      if (expected !== undefined && !isVersion(expected)) return undefined;
      const version = since === undefined ? newVersion() : pausedVersion(since);
      if (since !== undefined) await index.add({ id, since, version });
      const hasWon = await records.write(id, bytes, expected, version, at);
      await forget(id, hasWon ? expected : version);
      return hasWon ? version : undefined;
    },
    async delete(id) {
      const version = await records.versionOf(id);
      await records.delete(id);
      await forget(id, version);
    },
    async pausedAfter(last, count) {
      const found = new Map<string, PausedSession>();
      for await (const { id, since, version } of index.after(last)) {
        const stored = await records.versionOf(id);
        // A paused session that was written again meanwhile is the same pause.
        if (readPausedVersion(stored)?.since === since) found.set(id, { id, since });
        const writtenAt = readPausedVersion(version)?.writtenAt ?? 0;
        if (stored !== version && writtenAt < Date.now() - ABANDONED_AFTER_MS) await forget(id, version);
        if (found.size === count) break;
      }
      return [...found.values()];
    },
  };
}
