import { hostFunction, memoryStore, type MontyRuntimeOptions, type SessionStore } from '@monty-sdk/runtime';
import { postgresStore, redisStore } from '@monty-sdk/runtime/node';
import { Redis } from 'ioredis';
import { Pool } from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../../../scripts/postgres.ts';
import { startRedis } from '../redis-server.ts';
import { approveAll, blocker, ok, opener, pause, refunds, valueOf } from './helpers.ts';

const open = opener();
const ROWS = 'x = 0\nrows = [{"id": i, "name": str(i)} for i in range(30_000)]';
const INVALID = { code: 'snapshot-invalid' };

/** Serves one request, as a server does. */
async function serve(store: SessionStore, code: string, options: MontyRuntimeOptions = {}, id = 'a') {
  const runtime = open({ ...options, session: { store, id } });
  return valueOf(runtime, code).finally(() => runtime.dispose());
}

const storedBytes = async (store: SessionStore) => Buffer.from((await store.get('a'))!.bytes);
const replace = async (store: SessionStore, bytes: Uint8Array) =>
  store.put('a', bytes, (await store.get('a'))?.version);
const tailAt = (bytes: Buffer) => bytes.indexOf('MONTYSDK', 1);

function sizeOf(value: unknown): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return value.length;
  return Object.values(value ?? {}).reduce((sum: number, each) => sum + sizeOf(each), 0);
}

/** Stores on real servers, with clients that count what they send and receive. */
const COUNTED = {
  async Redis(count: <T>(sent: unknown, reply: T) => T) {
    const server = await startRedis();
    const client = new Redis(server.url);
    onTestFinished(() => client.quit().then(() => server.stop()));
    const callBuffer = async (command: string, ...args: string[]) =>
      count(args, await client.callBuffer(command, ...args));
    return redisStore(Object.assign({ eval() {} }, { callBuffer }));
  },
  async PostgreSQL(count: <T>(sent: unknown, reply: T) => T) {
    const server = await startPostgres();
    const pool = new Pool({ connectionString: server.url });
    onTestFinished(() => pool.end().then(() => server.stop()));
    return postgresStore({
      query: async (text: string, values: unknown[]) => ({
        rows: count([text, values], (await pool.query(text, values)).rows),
      }),
    });
  },
};

async function counted(kind: keyof typeof COUNTED) {
  const traffic = { sent: 0, received: 0 };
  const store = await COUNTED[kind]((sent, reply) => {
    traffic.sent += sizeOf(sent);
    traffic.received += sizeOf(reply);
    return reply;
  });
  async function during(work: () => Promise<unknown>) {
    Object.assign(traffic, { sent: 0, received: 0 });
    await work();
    return { ...traffic };
  }
  return { store, during };
}

test.for(['Redis', 'PostgreSQL'] as const)('in %s, a small run moves under 1% of a large session', async (kind) => {
  const { store, during } = await counted(kind);
  const options = { snapshotKey: 'key', os: { scratch: '/out' } };
  await serve(store, `${ROWS}\nopen("/out/big", "w").write("x" * 1_000_000)`, options);
  const { length } = await storedBytes(store);
  for (let run = 1; run <= 5; run++) {
    const { sent, received } = await during(async () => expect(await serve(store, 'x += 1\nx', options)).toBe(run));
    expect(sent + received).toBeLessThan(length / 100);
  }
  // As if another process had run it last: it must be read, but need not be written.
  await replace(store, await storedBytes(store));
  const cold = await during(async () => expect(await serve(store, 'x', options)).toBe(5));
  expect([cold.received > length, cold.sent < length / 100]).toEqual([true, true]);
});

test('each call that is approved in place does not write all those before it', async () => {
  const { store, during } = await counted('Redis');
  const pay = hostFunction({ name: 'pay', needsApproval: true, handler: () => {} });
  const options = { functions: [pay], onApproval: () => true, limits: { wallMs: Infinity } };
  const write = async (calls: number) =>
    (await during(() => serve(store, `for _ in range(${calls}): pay()`, options, `${calls}`))).sent;
  // Sixteen times as much, if each call wrote all of them.
  expect(await write(800)).toBeLessThan(8 * (await write(200)));
});

test('every call that was approved in place is reported, if its run is never saved', async () => {
  const [store, copy] = [memoryStore(), memoryStore()];
  const { refund } = refunds();
  const { block, entered, release } = blocker();
  await serve(store, ROWS);
  const runtime = open({
    functions: [refund, block],
    onApproval: () => true,
    session: { store, id: 'a', leaseMs: 1000 },
  });
  const run = runtime.execute('for n in range(300): refund(200 + n)\nblock()');
  await entered;
  await replace(copy, await storedBytes(store));
  release();
  await run.result;
  const next = () =>
    open({ session: { store: copy, id: 'a' } })
      .execute('x')
      .result.then(
        ({ interrupted }) => interrupted?.approved.map(({ args }) => args.amount),
        ({ code }) => code,
      );
  await expect.poll(next, { timeout: 60_000 }).toEqual(Array.from({ length: 300 }, (_, n) => 200 + n));
});

test('a session that goes on is written whole now and then, and so does not grow a long tail', async () => {
  const store = memoryStore();
  const runtime = open({ session: { store, id: 'a' } });
  await ok(runtime, 'x = 0\nballast = "x" * 200_000');
  const starts = new Set<number>();
  for (let run = 0; run < 100; run++) {
    await ok(runtime, 'x += 1');
    starts.add(tailAt(await storedBytes(store)));
  }
  expect([starts.size > 2, starts.size < 20]).toEqual([true, true]);
  expect(await serve({ ...store }, 'x')).toBe(100);
});

test('what is cleared leaves the store', async () => {
  const store = memoryStore();
  await serve(store, 'secret = "hush" * 50_000');
  await open({ session: { store, id: 'a' } }).clearState();
  expect((await storedBytes(store)).includes('hush')).toBe(false);
});

test.for(['spread', 'changed in place'])('a store that is wrapped (%s) sees every write, whole', async (how) => {
  const inner = memoryStore();
  const { get, put } = { ...inner };
  const flip = (bytes: Uint8Array) => bytes.map((byte) => ~byte);
  const cipher: Partial<SessionStore> = {
    get: (id) => get(id).then((stored) => stored && { ...stored, bytes: flip(stored.bytes) }),
    put: (id, bytes, ...rest) => put(id, flip(bytes), ...rest),
  };
  const store = Object.assign(how === 'spread' ? { ...inner } : inner, cipher);
  await serve(store, ROWS);
  await serve(store, 'x += 1');
  expect([await serve(store, 'x'), Buffer.from((await get('a'))!.bytes).includes('MONTYSDK')]).toEqual([1, false]);
});

test('two runtimes that go on from one remembered session do not share it', async () => {
  const store = memoryStore();
  await serve(store, ROWS);
  const [first, second] = [open({ session: { store, id: 'a' } }), open({ session: { store, id: 'a' } })];
  await Promise.all([first.getVar('x'), second.getVar('x')]);
  await ok(first, 'x += 1');
  await ok(second, 'x += 10');
  await first.dispose();
  expect([await valueOf(second, 'x'), await serve(store, 'x'), await serve({ ...store }, 'x')]).toEqual([11, 11, 11]);
});

test('a runtime restores the bytes of a stored session, tail and all', async () => {
  const store = memoryStore();
  await serve(store, ROWS);
  await serve(store, 'x = 7');
  const [runtime, bytes] = [open(), await storedBytes(store)];
  await runtime.restore(bytes);
  expect([tailAt(bytes) > 0, await valueOf(runtime, 'x')]).toEqual([true, 7]);
});

describe('a signed session', () => {
  const signed = { snapshotKey: 'key' };

  async function withTail(code: string) {
    const store = memoryStore();
    await serve(store, `ballast = "x" * 100_000\n${code}`, signed);
    await serve(store, 'x += 1', signed);
    const bytes = await storedBytes(store);
    return { store, bytes, base: bytes.subarray(0, tailAt(bytes)), tail: bytes.subarray(tailAt(bytes)) };
  }

  test('is not remembered for a runtime without its key', async () => {
    const { store } = await withTail('x = 1');
    await expect(serve(store, 'x')).rejects.toMatchObject(INVALID);
    await serve(store, 'x', signed);
    await expect(serve(store, 'x', { snapshotKey: 'other' })).rejects.toMatchObject(INVALID);
  });

  test('is refused if either part is altered, cut short or from another session', async () => {
    const [{ store, bytes, base, tail }, other] = [await withTail('x = 1'), await withTail('x = 2')];
    const flipped = (at: number) => bytes.map((byte, index) => (index === at ? ~byte : byte));
    const damaged = [
      flipped(5000),
      flipped(base.length + 50),
      bytes.subarray(0, base.length + 50),
      tail,
      Buffer.concat([bytes, Buffer.of(1)]),
      Buffer.concat([base, other.tail]),
      Buffer.concat([base, base]),
    ];
    for (const each of damaged) {
      await replace(store, each);
      await expect(serve(store, 'x', signed)).rejects.toMatchObject(INVALID);
    }
    await replace(store, bytes);
    expect(await serve(store, 'x', signed)).toBe(2);
  });

  test('needs its old key no more, once a runtime with a new one has run it', async () => {
    const { store } = await withTail('x = 1');
    await serve(store, 'x += 1', { snapshotKey: ['new', 'key'] });
    expect(await serve({ ...store }, 'x', { snapshotKey: 'new' })).toBe(3);
  });

  test('does not get a used approval back by losing its tail', async () => {
    const { store } = await withTail('x = 1');
    const { block, entered, release } = blocker();
    const options = { ...signed, functions: [refunds().refund, block] };
    const runtime = open({ ...options, session: { store, id: 'a' } });
    const resumed = runtime.resume(approveAll((await pause(runtime, 'refund(500)\nblock()')).approvals));
    await entered;
    const [bytes, copy] = [await storedBytes(store), memoryStore()];
    await replace(copy, tailAt(bytes) < 0 ? bytes : bytes.subarray(0, tailAt(bytes)));
    expect(await open({ ...options, session: { store: copy, id: 'a' } }).pendingApprovals()).toEqual([]);
    release();
    await resumed.result;
  });
});
