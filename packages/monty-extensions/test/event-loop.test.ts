import { unwrap } from '@monty-sdk/core';
import { eventLoop, type EventLoopOptions } from '@monty-sdk/extensions';
import { type ExecutionHandle, hostFunction, memoryStore, type MontyRuntimeOptions } from '@monty-sdk/runtime';
import { describe, expect, test } from 'vitest';
import { everyPlatform, openRuntime, raised } from './helpers.ts';

const COUNTER = `
count = 0
while (event := await el_recv())['type'] != 'quit':
    count += event['by']
    el_emit({'count': count})
count`;

/** Resolves once the run is waiting in that many calls of `el_recv`. */
async function receiving({ events }: ExecutionHandle, calls = 1) {
  let left = calls;
  for await (const event of events) if (event.type === 'call-start' && --left === 0) break;
  await new Promise((resolve) => setTimeout(resolve));
}

async function open(options: MontyRuntimeOptions = {}, caps?: EventLoopOptions) {
  const loop = eventLoop(caps);
  const runtime = openRuntime({ extensions: [loop], ...options });
  const run = async (code: string) => unwrap(await runtime.execute(code).result);
  return { loop, runtime, run, channel: await runtime.stateOf(loop) };
}

describe.each(everyPlatform())('eventLoop on $name', (platform) => {
  test('a script takes events from before and during its run, in order, and publishes', async () => {
    const { runtime, channel } = await open({ platform });
    const states: unknown[] = [];
    channel.subscribe((state) => {
      channel.dispatch(states.push(state) < 3 ? { type: 'add', by: 10 } : { type: 'quit' });
    });
    channel.dispatch({ type: 'add', by: 1 });
    expect(unwrap(await runtime.execute(COUNTER).result)).toBe(21);
    expect(states).toEqual([{ count: 1 }, { count: 11 }, { count: 21 }]);
  });

  test.each(['before', 'just before', 'just after'])(
    'a receive that is cancelled %s a dispatch loses no event',
    async (when) => {
      const { runtime, channel, run } = await open({ platform });
      const handle = runtime.execute('await el_recv()');
      await receiving(handle);
      if (when !== 'just after') handle.cancel();
      if (when === 'before') await handle.result;
      for (const event of [1, 2, 3]) channel.dispatch(event);
      handle.cancel();
      expect(await handle.result).toMatchObject({ error: { kind: 'cancelled' } });
      expect(await run('[await el_recv(), await el_recv(), await el_recv()]')).toEqual([1, 2, 3]);
      expect(channel.pending).toBe(0);
    },
  );

  test('nor does one that is open when its run ends', async () => {
    const { channel, run } = await open({ platform });
    await run('forgotten = el_recv()');
    channel.dispatch('kept');
    expect(await run('await el_recv()')).toBe('kept');
  });

  test('nor does one that times out', async () => {
    const { runtime, channel, run } = await open({ platform });
    expect(await runtime.execute('await el_recv(timeout=0.01)').result).toMatchObject(raised('TimeoutError', '0.01 s'));
    channel.dispatch('kept');
    expect(await run('await el_recv(0)')).toBe('kept');
  });

  test('receives that the script has given up on do not take its next event, or use up its calls', async () => {
    const { runtime, channel } = await open({ platform });
    const handle = runtime.execute(`
import asyncio
async def fail(): raise ValueError
for _ in range(40):
    try: await asyncio.gather(el_recv(), fail())
    except ValueError: pass
await el_recv()`);
    await receiving(handle, 41);
    channel.dispatch('kept');
    expect(unwrap(await handle.result)).toBe('kept');
  });

  test('two receives that wait together are an error', async () => {
    const { runtime } = await open({ platform });
    const { result } = runtime.execute('import asyncio\nawait asyncio.gather(el_recv(), el_recv())');
    expect(await result).toMatchObject(raised('RuntimeError', 'only one can wait'));
  });

  test('an event comes only once, though the run that took it is cancelled later', async () => {
    const { runtime, channel } = await open({ platform });
    channel.dispatch(1);
    const handle = runtime.execute('await el_recv()\nawait el_recv()');
    await receiving(handle, 2);
    handle.cancel();
    await handle.result;
    expect(channel.pending).toBe(0);
  });

  test('a snapshot holds the queue, in a paused run too', async () => {
    const functions = [hostFunction({ name: 'confirm', needsApproval: true, handler: () => 'yes' })];
    const [first, second] = [await open({ platform, functions }), await open({ functions })];
    for (const event of ['a', { b: [null] }]) first.channel.dispatch(event);
    await first.runtime.execute('[await el_recv(), confirm(), await el_recv()]').result;
    await second.runtime.restore(await first.runtime.snapshot());
    const [approval] = await second.runtime.pendingApprovals();
    expect(unwrap(await second.runtime.resume({ [approval!.id]: true }).result)).toEqual(['a', 'yes', { b: [null] }]);
  });
});

test('runtimes that share the extension share neither events nor subscribers', async () => {
  const { loop, channel, run } = await open();
  const other = await openRuntime({ extensions: [loop] }).stateOf(loop);
  const heard: unknown[] = [];
  other.subscribe((state) => heard.push(state));
  other.dispatch('theirs');
  channel.dispatch('ours');
  expect(await run('el_emit(1)\nawait el_recv()')).toBe('ours');
  expect([other.pending, heard]).toEqual([1, []]);
});

test('a stored session keeps what its last run left in the queue', async () => {
  const session = { store: memoryStore(), id: 'ui' };
  const first = await open({ session });
  for (const event of [1, 2]) first.channel.dispatch(event);
  expect(await first.run('await el_recv()')).toBe(1);
  const second = await open({ session });
  second.channel.dispatch(3);
  expect(await second.run('[await el_recv(), await el_recv()]')).toEqual([2, 3]);
});

test('a full queue refuses an event, and has room again once the script takes one', async () => {
  const { channel, run } = await open({}, { maxEvents: 2, maxBytes: 20 });
  expect(() => channel.dispatch('é'.repeat(10))).toThrow('larger than the maxBytes');
  channel.dispatch('a'.repeat(12));
  expect(() => channel.dispatch('b'.repeat(12))).toThrow('maxBytes is 20');
  channel.dispatch(null);
  expect(() => channel.dispatch(1)).toThrow(expect.objectContaining({ code: 'overloaded' }));
  await run('await el_recv()');
  channel.dispatch('b'.repeat(12));
  expect(await run('[await el_recv(), await el_recv()]')).toEqual([null, 'b'.repeat(12)]);
});

test('an event is copied, and what JSON would lose is refused', async () => {
  const { channel, run } = await open();
  const event = { at: new Date(0), rows: [1], gone: undefined, ...JSON.parse('{"__proto__": 1}') };
  channel.dispatch(event);
  event.rows.push(event);
  expect(await run('repr(await el_recv())')).toBe("{'at': '1970-01-01T00:00:00.000Z', 'rows': [1], '__proto__': 1}");
  expect(() => channel.dispatch(event)).toThrow('may not hold itself');
  expect(() => channel.dispatch({ rows: [new Map()] })).toThrow('event.rows[0] is of type Map');
  expect(() => channel.dispatch({ x: NaN })).toThrow('event.x is NaN');
  expect(() => channel.dispatch(() => {})).toThrow('event is of type Function');
  expect(channel.pending).toBe(0);
});

test('el_emit waits for subscribers, and one that fails does not silence the rest', async () => {
  const { runtime, channel, run } = await open();
  const heard: unknown[] = [];
  const unsubscribe = channel.subscribe(() => Promise.reject(new Error('cannot render')));
  channel.subscribe((state) => new Promise((resolve) => setTimeout(() => resolve(heard.push(state)), 10)));
  expect(await runtime.execute('el_emit(None)').result).toMatchObject(raised('RuntimeError', 'cannot render'));
  unsubscribe();
  await run(`el_emit({'raw': b'a', 'big': 2**70})`);
  expect(heard).toEqual([null, { raw: new Uint8Array([97]), big: 2n ** 70n }]);
});

test('with its limits lifted, a script goes on past the default number of calls', async () => {
  const { runtime, channel } = await open({ typeCheck: true });
  let states = 0;
  channel.subscribe(() => channel.dispatch(++states < 5100 ? { type: 'add', by: 1 } : { type: 'quit' }));
  channel.dispatch({ type: 'add', by: 1 });
  const limits = { wallMs: Infinity, cpuMs: Infinity, hostCalls: Infinity };
  expect(unwrap(await runtime.execute(COUNTER, { limits }).result)).toBe(5100);
});

test('disposing the runtime ends a waiting script, and refuses further events', async () => {
  const { runtime, channel } = await open();
  const handle = runtime.execute('await el_recv()');
  await receiving(handle);
  await runtime.dispose();
  await Promise.allSettled([handle.result]);
  expect(() => channel.dispatch(1)).toThrow(expect.objectContaining({ code: 'disposed' }));
});

test('wrong options are refused at once', () => {
  expect(() => eventLoop({ maxEvents: 0 })).toThrow('"maxEvents"');
  expect(() => eventLoop({ max: 1 } as never)).toThrow('no option "max"');
});
