import type { SessionStore } from '@monty-sdk/runtime';
import { beforeAll, describe } from 'vitest';
import { startStore } from '../shared-stores.ts';
import { storeFaultSuite } from './store-faults.ts';
import { storedSessionSuite } from './stored-sessions.ts';

describe.each(['a directory', 'Redis', 'a Redis Cluster', 'PostgreSQL'] as const)('in %s', (kind) => {
  let store: Required<SessionStore>;
  beforeAll(async () => {
    const started = await startStore(kind);
    store = started.store;
    return started.stop;
  });
  storedSessionSuite(() => store);
  if (kind !== 'a directory') storeFaultSuite(() => store);
});
