import { MontyRepl } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { errorOf, expectRejection, gate, heldCall, lines, MIB, SPIN, spinFor, success, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

const count = (length: number) => Array.from({ length }, (_, index) => index);

export function pool({ platform, run, newRepl, newPlatform, needWorkers }: Context) {
  test('many sessions share two workers, each with its own state', async () => {
    const sessions = count(300).map(() => new MontyRepl({ platform }));
    await Promise.all(sessions.map((session, n) => session.feedRun(`mine = ${n}`)));
    expect(await Promise.all(sessions.map((session) => valueOf(session.feedRun('mine'))))).toEqual(count(300));
  });

  test('runs that wait for a host function do not hold a worker', async () => {
    const everyone = gate();
    let waiting = 0;
    const meet = () => {
      if (++waiting === 200) everyone.open();
      return everyone.opened;
    };
    const runs = count(200).map((n) =>
      valueOf(run('mine = n\nawait meet()\nmine', { inputs: { n }, externalFunctions: { meet } })),
    );
    expect(await Promise.all(runs)).toEqual(count(200));
  });

  test('a tool can run Python itself on a pool of one, even under a session that is nearly full', async () => {
    const own = newPlatform({ maxWorkers: 1 });
    const inner = () => valueOf(own.run('20 + 1'));
    const code = 'big = [None] * 300_000\nresult = await inner() + await inner()\nbig[0] = 1\nresult';
    expect(await valueOf(own.run(code, { externalFunctions: { inner }, limits: { memoryBytes: 5.5 * MIB } }))).toBe(42);
  });

  test('nothing passes from one session to the next on a worker', async () => {
    const own = newPlatform({ maxWorkers: 1 });
    const os = { settings: { cwd: '/work', clock: new Date(0) }, handle: () => null };
    const leave = lines(
      'import random, decimal',
      'secret = 1',
      'len = None',
      'random.seed(42)',
      'decimal.getcontext().prec = 3',
    );
    await success(own.run(leave, { os, limits: { recursionDepth: 10 } }));
    const look = lines(
      'import random, decimal, os, time',
      'def f(n): return n and f(n - 1)',
      '["secret" in locals(), len("a"), random.random() == 0.6394267984578837, decimal.getcontext().prec, os.getcwd(), time.time() > 0, f(50)]',
    );
    expect(await valueOf(own.run(look))).toEqual([false, 1, false, 28, '/', true, 0]);
  });

  test('a busy loop does not hold up others while a worker can be had', async (context) => {
    needWorkers(context);
    const [session, computing] = [newRepl(), gate()];
    const busy = session.feedRun(`print()\n${SPIN}`, { onPrint: () => computing.open(), limits: { cpuMs: Infinity } });
    await computing.opened;
    expect(await Promise.all(count(20).map((n) => valueOf(run(String(n)))))).toEqual(count(20));
    await session.dispose();
    expect(await errorOf(busy)).toMatchObject({ kind: 'cancelled' });
  });

  test('a run that computes without end takes turns with the others, and can be cancelled', async () => {
    const [own, computing, stop] = [newPlatform({ maxWorkers: 1 }), gate(), new AbortController()];
    const options = { onPrint: () => computing.open(), limits: { cpuMs: Infinity }, signal: stop.signal };
    const busy = own.run(`print()\n${SPIN}`, options);
    await computing.opened;
    expect(await valueOf(own.run('1 + 1'))).toBe(2);
    stop.abort();
    expect(await errorOf(busy)).toMatchObject({ kind: 'cancelled' });
  });

  test('runs that take turns keep their frames, and each gets its own answer', async () => {
    const own = newPlatform({ maxWorkers: 1 });
    const code = lines(
      'import time',
      'def ticks(end):',
      '  while time.time() < end: yield n',
      'seen = set(ticks(time.time() + 0.2))',
      'seen | {n}',
    );
    const runs = count(3).map((n) => valueOf(own.run(code, { inputs: { n } })));
    expect(await Promise.all(runs)).toEqual(count(3).map((n) => new Set([n])));
  });

  test('more large sessions than workers all keep their state', async () => {
    const own = newPlatform({ maxWorkers: 1 });
    const sessions = count(4).map(() => newRepl({ platform: own }));
    await Promise.all(sessions.map((session, n) => success(session.feedRun(`text = 'x' * ${5 * MIB}\nmine = ${n}`))));
    for (const round of [1, 2]) {
      const values = sessions.map((session) => valueOf(session.feedRun('mine += 1\nmine')));
      expect(await Promise.all([...values, valueOf(own.run('-1'))])).toEqual([...count(4).map((n) => n + round), -1]);
    }
  });

  test('a run that makes calls without end takes turns with the others', async () => {
    const own = newPlatform({ maxWorkers: 1 });
    let other: Promise<unknown> | undefined;
    let isDone = false;
    const done = () => {
      other ??= own.run('1').then(() => (isDone = true));
      return isDone;
    };
    await success(own.run('while not done(): pass', { externalFunctions: { done }, limits: { hostCalls: Infinity } }));
    expect(await other).toBe(true);
  });

  test('time in the queue is charged neither as cpuMs nor as wallMs', async () => {
    const own = newPlatform({ maxWorkers: 1 });
    await own.warmUp();
    const [, queued] = await Promise.all([
      Promise.resolve().then(() => own.run(spinFor(600))),
      Promise.resolve().then(() => own.run('1', { limits: { cpuMs: 500, wallMs: 500 } })),
    ]);
    expect(await valueOf(queued)).toBe(1);
  });

  test('queuedMs is the wait for earlier runs', async () => {
    const session = newRepl();
    const [, { usage }] = await Promise.all([session.feedRun('import time\ntime.sleep(0.06)'), session.feedRun('1')]);
    expect(usage.queuedMs).toBeGreaterThan(55);
  });

  test('past maxQueue, new runs are refused and those that were admitted go on', async () => {
    const own = newPlatform({ maxWorkers: 1, maxQueue: 2 });
    const admitted = count(3).map((n) => valueOf(own.run(String(n))));
    await expectRejection(own.run('3'), 'overloaded', 'maxQueue');
    expect(await Promise.all(admitted)).toEqual(count(3));

    const { hold, called, answer } = heldCall();
    const session = newRepl({ platform: own, externalFunctions: { hold } });
    const queued = ['await hold()', '1', '2'].map((code) => valueOf(session.feedRun(code)));
    await called;
    await expectRejection(session.feedRun('3'), 'overloaded', 'maxQueue');
    answer(0);
    expect(await Promise.all(queued)).toEqual(count(3));
  });
}
