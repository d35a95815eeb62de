import { invalidArgument } from '@monty-sdk/base';
import { MontyError } from '@monty-sdk/core';
import { checked } from './checked.ts';
import type { SessionStore } from './store.ts';
import { newVersion } from './version.ts';

/** Apart, so that a write need not load the old session to learn its version. Stored sessions depend on these names. */
const TABLES = ['versions', 'bytes'];

/**
 * Keeps sessions in the browser, where all tabs and workers of the origin share them.
 *
 * @param name The same name gives the same sessions. The database is called `monty-sdk/<name>`.
 */
export function indexedDbStore(name: string): SessionStore {
  if (typeof name !== 'string' || name === '') throw invalidArgument('indexedDbStore needs a name, as a string.');
  return checked({
    async get(id) {
      const [version, bytes] = await transact(name, 'readonly', (...tables) => tables.map((table) => table.get(id)));
      if (version?.result === undefined) return undefined;
      return { bytes: bytes?.result as Uint8Array, version: version.result as string };
    },
    async put(id, bytes, expected) {
      let written: string | undefined;
      await transact(name, 'readwrite', (versions, contents) => {
        const stored = versions.get(id);
        stored.onsuccess = () => {
          if (stored.result !== expected) return;
          written = newVersion();
          versions.put(written, id);
          contents.put(bytes, id);
        };
      });
      return written;
    },
    async delete(id) {
      await transact(name, 'readwrite', (...tables) => tables.map((table) => table.delete(id)));
    },
  });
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
