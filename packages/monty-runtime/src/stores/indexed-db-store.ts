import { invalidArgument } from '@monty-sdk/base';
import { MontyError } from '@monty-sdk/core';
import { checked } from './checked.ts';
import type { SessionStore } from './store.ts';
import { joinTail, type Tail } from './tails.ts';
import { newVersion } from './version.ts';

/**
 * Two tables, so that a write can read the version without loading the session. Stored sessions depend on these names.
 */
const TABLES = ['versions', 'bytes'];

// The list of paused sessions is in `versions`, under keys that are arrays and so are no session's id. A table of its
// own would need an upgrade of the database, which locks out any tab that has an earlier release open.
const pauseKey = (id: string): IDBValidKey => ['pause', id];
const listKey = (since: number, id: string): IDBValidKey => ['list', since, id];
/** In `bytes`. An earlier release leaves a tail in place when it writes, so a tail names the version that it belongs to. */
const tailKey = (id: string): IDBValidKey => ['tail', id];

/**
 * Keeps sessions in the browser, where all tabs and workers of the origin share them.
 *
 * @param name The same name gives the same sessions. The database is called `monty-sdk/<name>`.
 */
export function indexedDbStore(name: string): Required<SessionStore> {
  if (typeof name !== 'string' || name === '') throw invalidArgument('indexedDbStore needs a name, as a string.');
  return checked({
    async get(id) {
      const found = await transact(name, 'readonly', (versions, contents) => [
        versions.get(id),
        contents.get(id),
        contents.get(tailKey(id)),
      ]);
      const [version, base, tail] = found.map(({ result }) => result as unknown) as [
        string | undefined,
        Uint8Array,
        (Tail & { version: string })?,
      ];
      if (version === undefined) return undefined;
      return { bytes: tail?.version === version ? joinTail(base, tail) : base, version };
    },
    versionOf: async (id) =>
      (await transact(name, 'readonly', (versions) => versions.get(id))).result as string | undefined,
    async put(id, bytes, expected, pausedSince, at) {
      let written: string | undefined;
      await transact(name, 'readwrite', (versions, contents) => {
        const stored = versions.get(id);
        stored.onsuccess = () => {
          if (stored.result !== expected) return;
          written = newVersion();
          versions.put(written, id);
          contents.delete(tailKey(id));
          if (at) contents.put({ at, bytes, version: written }, tailKey(id));
          else contents.put(bytes, id);
          listAs(versions, id, pausedSince);
        };
      });
      return written;
    },
    async delete(id) {
      await transact(name, 'readwrite', (versions, contents) => {
        versions.delete(id);
        contents.delete(id);
        contents.delete(tailKey(id));
        listAs(versions, id, undefined);
      });
    },
    async pausedAfter(last, count) {
      const range = IDBKeyRange.bound(last ? listKey(last.since, last.id) : ['list'], ['list', Infinity], true);
      const keys = await transact(name, 'readonly', (versions) => versions.getAllKeys(range, count));
      return (keys.result as [string, number, string][]).map(([, since, id]) => ({ id, since }));
    },
  });
}

function listAs(versions: IDBObjectStore, id: string, pausedSince: number | undefined): void {
  const before = versions.get(pauseKey(id));
  before.onsuccess = () => {
    if (before.result !== undefined) versions.delete(listKey(before.result as number, id));
    versions.delete(pauseKey(id));
    if (pausedSince === undefined) return;
    versions.put(pausedSince, pauseKey(id));
    versions.put(true, listKey(pausedSince, id));
  };
}

/** Resolves once the transaction has committed. No connection is kept, so there is nothing to dispose or to go stale. */
async function transact<T>(
  name: string,
  mode: IDBTransactionMode,
  start: (versions: IDBObjectStore, bytes: IDBObjectStore) => T,
): Promise<T> {
  const database = await connect(name);
  try {
    // A claim that a power cut could undo would let a call run twice.
    const transaction = database.transaction(TABLES, mode, { durability: 'strict' });
    const started = start(transaction.objectStore('versions'), transaction.objectStore('bytes'));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error('The IndexedDB transaction was aborted.'));
    });
    return started;
  } finally {
    database.close();
  }
}

function connect(name: string): Promise<IDBDatabase> {
  if (typeof indexedDB === 'undefined') {
    throw new MontyError('invalid-state', 'indexedDbStore needs a browser. In Node, use directoryStore or redisStore.');
  }
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`monty-sdk/${name}`, 1);
    request.onupgradeneeded = () => TABLES.forEach((table) => request.result.createObjectStore(table));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
