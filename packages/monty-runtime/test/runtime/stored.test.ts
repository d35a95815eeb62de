import { hostFunction, memoryStore, MontyRuntime } from '@monty-sdk/runtime';
import { describe, expect, test } from 'vitest';
import { opener, refunds } from './helpers.ts';
import { storeFaultSuite } from './store-faults.ts';
import { storedSessionSuite } from './stored-sessions.ts';

describe('in memory', () => {
  const store = memoryStore();
  storedSessionSuite(() => store);
  storeFaultSuite(() => store);
});

test('no call starts on a lease that ran out, and was taken, while the thread was busy', async () => {
  const store = memoryStore();
  const { refund, paid } = refunds();
  const stall = hostFunction({
    name: 'stall',
    async handler() {
      await store.delete('a');
      for (const until = Date.now() + 150; Date.now() < until;);
    },
  });
  const runtime = opener()({ functions: [stall, refund], session: { store, id: 'a', leaseMs: 100 } });
  await expect(runtime.execute('stall()\nrefund(1)').result).rejects.toMatchObject({ code: 'conflict' });
  expect(paid).toEqual([]);
});

test.each([
  [{ stateless: true, session: { store: memoryStore(), id: 'a' } }, /stateless/],
  [{ session: { store: memoryStore() } }, /needs a store and an id/],
  [{ session: { store: {}, id: 'a' } }, /SessionStore/],
  [{ session: { store: memoryStore(), id: 'a', leaseMs: 0 } }, /leaseMs/],
])('mistake %# is named at set-up', (options, message) => {
  expect(() => new MontyRuntime(options as never)).toThrow(message);
});
