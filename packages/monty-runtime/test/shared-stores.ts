import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../../../scripts/postgres.ts';
import { openStore } from './open-store.mjs';
import { startRedis, startRedisCluster } from './redis-server.ts';

const SERVERS = {
  async 'a directory'() {
    const url = await mkdtemp(join(tmpdir(), 'monty-sessions-'));
    return { url, stop: () => rm(url, { recursive: true }) };
  },
  Redis: startRedis,
  'a Redis Cluster': startRedisCluster,
  PostgreSQL: startPostgres,
};

/** A new, empty store of this kind, on a real server. */
export async function startStore(kind: keyof typeof SERVERS) {
  const server = await SERVERS[kind]();
  const { store, close } = await openStore(kind, server.url);
  return { store, address: server.url, stop: () => close().then(() => server.stop()) };
}
