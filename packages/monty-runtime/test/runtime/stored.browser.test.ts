import { indexedDbStore } from '@monty-sdk/runtime';
import { describe } from 'vitest';
import { storedSessionSuite } from './stored-sessions.ts';

describe('in IndexedDB', () => {
  const store = indexedDbStore('stored-sessions');
  storedSessionSuite(() => store);
});
