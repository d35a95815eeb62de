import { invalidArgument } from '@monty-sdk/base';
import type { SessionStore } from './store.ts';

/** The front door of our stores. The one behind it gets valid arguments, and bytes that are its own to keep. */
export function checked(store: SessionStore): SessionStore {
  return {
    get: async (id) => store.get(checkId(id)),
    async put(id, bytes, expected) {
      if (Object.prototype.toString.call(bytes) !== '[object Uint8Array]') {
        throw invalidArgument('A session is stored as a Uint8Array.');
      }
      if (expected !== undefined && typeof expected !== 'string') {
        throw invalidArgument('The expected version must be a string, or undefined for a session that is not stored.');
      }
      return store.put(checkId(id), new Uint8Array(bytes), expected);
    },
    delete: async (id) => store.delete(checkId(id)),
  };
}

function checkId(id: unknown): string {
  if (typeof id !== 'string') throw invalidArgument(`A session id must be a string, not ${typeof id}.`);
  return id;
}
