import { redisStore } from '@monty-sdk/runtime/node';
import { Redis } from 'ioredis';
import { createClient } from 'redis';
import { afterAll, expect, test, vi } from 'vitest';
import { startRedis } from '../redis-server.ts';
import { tailsOf } from '../watch-store.mjs';
import { bytesOf, describeStore, textOf } from './contract.ts';

const server = await startRedis();
const redis = await createClient({ url: server.url }).connect();
const ioredis = new Redis(server.url);
const prefixed = new Redis(server.url, { keyPrefix: 'app:' });

afterAll(async () => {
  redis.destroy();
  ioredis.disconnect();
  prefixed.disconnect();
  await server.stop();
});

for (const [name, first, second] of [
  ['redis', redis, ioredis],
  ['ioredis', ioredis, redis],
] as const) {
  describeStore(`redisStore on ${name}, beside the other client`, () => {
    const prefix = `${crypto.randomUUID()}:`;
    return [redisStore(first, { prefix }), redisStore(second, { prefix })];
  });
}

test('each write starts the expiry again, and without one a session stays', async () => {
  const store = redisStore(redis, { ttlSeconds: 5000 });
  let version = await store.put('ttl', bytesOf('x'), undefined);
  await redis.expire('monty:session:ttl', 1000);
  version = await store.put('ttl', bytesOf('y'), version);
  expect(await redis.ttl('monty:session:ttl')).toBeGreaterThan(4000);
  await redisStore(redis).put('ttl', bytesOf('z'), version);
  expect(await redis.ttl('monty:session:ttl')).toBe(-1);
});

test('so does the write of a tail', async () => {
  const [brief, lasting] = [redisStore(redis, { ttlSeconds: 5000 }), redisStore(redis)];
  let version = await lasting.put('tail', bytesOf('x'), undefined);
  version = await tailsOf(brief).put('tail', bytesOf('y'), version, undefined, 1);
  expect(await redis.ttl('monty:session:tail')).toBeGreaterThan(4000);
  await tailsOf(lasting).put('tail', bytesOf('z'), version, undefined, 1);
  expect(await redis.ttl('monty:session:tail')).toBe(-1);
});

test('a version from before an expiry never wins', async () => {
  const old = await redisStore(ioredis, { ttlSeconds: 0.02 }).put('brief', bytesOf('x'), undefined);
  const store = redisStore(ioredis);
  await vi.waitFor(async () => expect(await store.get('brief')).toBeUndefined(), { timeout: 60_000 });
  expect(await store.put('brief', bytesOf('x'), undefined)).not.toBe(old);
  expect(await store.put('brief', bytesOf('lost'), old)).toBeUndefined();
});

test('a write that the client sends twice still wins', async () => {
  const repeating = {
    eval() {},
    async callBuffer(command: string, ...args: string[]) {
      await ioredis.callBuffer(command, ...args);
      return ioredis.callBuffer(command, ...args);
    },
  };
  const store = redisStore(repeating);
  const version = await store.put('twice', bytesOf('x'), undefined);
  expect(await store.get('twice')).toEqual({ bytes: bytesOf('x'), version });
});

test("honours ioredis's keyPrefix, and no id reaches under another prefix", async () => {
  await redisStore(prefixed, { prefix: 'eu:' }).put('a', bytesOf('x'), undefined);
  expect(await redis.exists('app:eu:a')).toBe(1);
  expect(await redisStore(redis, { prefix: 'app:' }).get('eu:a')).toBeUndefined();
});

test('reads the stored layout', async () => {
  await redis.set('monty:session:a%003ab', `${'a'.repeat(32)}contents`);
  expect(textOf((await redisStore(redis).get('a:b'))?.bytes)).toBe('contents');
});

test('names a key that holds something else, and leaves it alone', async () => {
  await redis.set('monty:session:foreign', 'hello');
  const store = redisStore(redis);
  await expect(store.get('foreign')).rejects.toThrow('monty:session:foreign holds something other');
  expect(await store.put('foreign', bytesOf('x'), undefined)).toBeUndefined();
});

test('refuses a wrong client or option', () => {
  expect(() => redisStore(Promise.resolve(redis) as never)).toThrow('is an await missing?');
  expect(() => redisStore(redis, { ttlSeconds: 0 })).toThrow('a number above 0');
  expect(() => redisStore(redis, { ttl: 5 } as never)).toThrow('no option "ttl"');
});

test('an entry that a crash or an expiry left in the index is not listed, and is cleared away in time', async () => {
  const store = redisStore(redis, { prefix: 'stale:' });
  for (let n = 0; n < 250; n++) await store.put(`${n}`, bytesOf('x'), undefined, n);
  await redis.del(Array.from({ length: 249 }, (_, n) => `stale:${n}`));
  expect((await store.listPaused()).sessions).toEqual([{ id: '249', since: 249 }]);
  expect(await redis.zCard('stale:#paused')).toBe(250);
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * 3600 * 1000);
  await store.listPaused().finally(() => later.mockRestore());
  expect(await redis.zCard('stale:#paused')).toBe(1);
});

test('a user who has only the commands that the first release needed can still store a pause and a tail', async () => {
  const commands = ['+eval', '+get', '+getrange', '+set', '+del', '+@connection'];
  await redis.aclSetUser('narrow', ['on', '>secret', '~*', ...commands]);
  const client = await createClient({ url: server.url, username: 'narrow', password: 'secret' }).connect();
  const store = redisStore(client);
  expect(await store.put('narrow', bytesOf('y'), await store.put('narrow', bytesOf('x'), undefined, 1))).toBeDefined();
  await tailsOf(store).put('narrow', bytesOf('+tail'), (await store.get('narrow'))!.version, undefined, 1);
  expect(textOf((await store.get('narrow'))?.bytes)).toBe('y+tail');
  // Redis 7.0 words this in another way than later versions.
  await expect(store.listPaused()).rejects.toThrow(/ACL|permission|can't run this command/);
  client.destroy();
});
