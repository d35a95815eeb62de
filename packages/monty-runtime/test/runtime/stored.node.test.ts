import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import type { SessionStore } from '@monty-sdk/runtime';
import { beforeAll, describe, expect, test } from 'vitest';
import { startStore } from '../shared-stores.ts';
import { watchStore } from '../watch-store.mjs';
import { approveAll, assertStatus, opener, valueOf } from './helpers.ts';
import { billing } from './open-files.ts';
import { storeFaultSuite } from './store-faults.ts';
import { storedSessionSuite } from './stored-sessions.ts';

const FORMAT_1 = brotliDecompressSync(readFileSync(new URL('fixtures/open-files-format-1.br', import.meta.url)));
const open = opener();

describe.each(['a directory', 'Redis', 'a Redis Cluster', 'PostgreSQL'] as const)('in %s', (kind) => {
  let store: Required<SessionStore>;
  beforeAll(async () => {
    const started = await startStore(kind);
    store = started.store;
    return started.stop;
  });
  storedSessionSuite(() => store);

  test('a large session in format 1 carries on, and gets no tail until it has been written in the present format', async () => {
    await store.put('chat', new Uint8Array(FORMAT_1), undefined);
    const writes: string[] = [];
    const watched = watchStore(store, (operationKind: string, operation: () => Promise<unknown>) => {
      if (operationKind !== 'read') writes.push(operationKind);
      return operation();
    });
    const aside = open({ ...billing(watched), whenPaused: 'aside' });
    expect([await valueOf(aside, '1'), writes]).toEqual([1, ['whole', 'tail']]);
    assertStatus(await aside.resume(approveAll(await aside.pendingApprovals())).result, 'ok');
    expect(await valueOf(open(billing(store)), 'next(plain)')).toBe('5\n');
    expect(await valueOf(open(billing({ ...store })), 'list(notes)')).toEqual(['é2\n']);
  });

  if (kind !== 'a directory') storeFaultSuite(() => store);
});
