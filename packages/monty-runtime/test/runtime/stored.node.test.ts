import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SessionStore } from '@monty-sdk/runtime';
import { directoryStore, redisStore } from '@monty-sdk/runtime/node';
import { createClient, createCluster } from 'redis';
import { afterAll, beforeAll, describe } from 'vitest';
import { startRedis, startRedisCluster } from '../redis-server.ts';
import { storeFaultSuite } from './store-faults.ts';
import { storedSessionSuite } from './stored-sessions.ts';

describe('in a directory', () => {
  const directory = mkdtempSync(join(tmpdir(), 'monty-sessions-'));
  afterAll(() => rmSync(directory, { recursive: true }));
  storedSessionSuite(() => directoryStore(directory));
});

describe('in Redis', () => {
  let store: SessionStore;
  beforeAll(async () => {
    const server = await startRedis();
    const client = await createClient({ url: server.url }).connect();
    store = redisStore(client);
    return async () => {
      await client.close();
      await server.stop();
    };
  });
  storedSessionSuite(() => store);
  storeFaultSuite(() => store);
});

describe('in a Redis Cluster', () => {
  let store: SessionStore;
  beforeAll(async () => {
    const cluster = await startRedisCluster();
    const client = await createCluster({ rootNodes: [{ url: cluster.url }] }).connect();
    store = redisStore(client);
    return async () => {
      await client.close();
      await cluster.stop();
    };
  });
  storedSessionSuite(() => store);
  storeFaultSuite(() => store);
});
