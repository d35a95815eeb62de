import { memoryStore, MontyRuntime } from '@monty-sdk/runtime';
import { describe, expect, test } from 'vitest';
import { storedSessionSuite } from './stored-sessions.ts';

describe('in memory', () => {
  const store = memoryStore();
  storedSessionSuite(() => store);
});

test.each([
  [{ stateless: true, session: { store: memoryStore(), id: 'a' } }, /stateless/],
  [{ session: { store: memoryStore() } }, /needs a store and an id/],
  [{ session: { store: {}, id: 'a' } }, /SessionStore/],
  [{ session: { store: memoryStore(), id: 'a', leaseMs: 0 } }, /leaseMs/],
])('mistake %# is named at set-up', (options, message) => {
  expect(() => new MontyRuntime(options as never)).toThrow(message);
});
