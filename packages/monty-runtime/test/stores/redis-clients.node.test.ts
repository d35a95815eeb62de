import { type RedisClient, redisStore } from '@monty-sdk/runtime/node';
import { Cluster, Redis } from 'ioredis';
import { Cluster as Cluster5, Redis as Redis5 } from 'ioredis-5';
import { createCluster } from 'redis';
import { createClient as createClient4, createCluster as createCluster4 } from 'redis-4';
import { afterAll } from 'vitest';
import { startRedis, startRedisCluster } from '../redis-server.ts';
import { describeStore } from './contract.ts';

const [server, cluster] = await Promise.all([startRedis(), startRedisCluster()]);
const rootNodes = [{ url: cluster.url }];
const pipelined = { enableAutoPipelining: true };
const cluster4 = createCluster4({ rootNodes });
await cluster4.connect();

const CLIENTS: Record<string, RedisClient & { disconnect(): unknown }> = {
  'redis 4': await createClient4({ url: server.url }).connect(),
  'ioredis 5, pipelined': new Redis5(server.url, pipelined),
  'ioredis, pipelined': new Redis(server.url, pipelined),
  'a cluster of redis': await createCluster({ rootNodes }).connect(),
  'a cluster of redis 4': cluster4,
  'a cluster of ioredis': new Cluster([cluster.url]),
  'a cluster of ioredis, pipelined': new Cluster([cluster.url], pipelined),
  'a cluster of ioredis 5, pipelined': new Cluster5([cluster.url], pipelined),
};

afterAll(async () => {
  for (const client of Object.values(CLIENTS)) await client.disconnect();
  await Promise.all([server.stop(), cluster.stop()]);
});

for (const [name, client] of Object.entries(CLIENTS)) {
  describeStore(`redisStore on ${name}`, () => {
    const prefix = `${crypto.randomUUID()}:`;
    return [redisStore(client, { prefix }), redisStore(client, { prefix })];
  });
}
