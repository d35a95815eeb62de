import { type Limits, PythonError, withCall } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { BIG_INTEGERS, errorOf, heldCall, lines, MIB, PATIENTLY, SPIN, spinFor, success, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

/** A line that goes past each limit. */
const OVERRUNS: [keyof Limits, number, string][] = [
  ['cpuMs', 50, SPIN],
  ['cpuMs', 50, 'while True: f()'],
  ['wallMs', 100, SPIN],
  ['wallMs', 100, 'time.sleep(1000)'],
  ['wallMs', 100, 'await asyncio.sleep(1000)'],
  ['memoryBytes', 4 * MIB, '"x" * 10**9'],
  ['memoryBytes', 4 * MIB, 'while True: log.append([0] * 100)'],
  ['hostCalls', 5, 'while True: f()'],
  ['osCalls', 5, 'while True: os.getenv("A")'],
  ['valueBytes', 1000, 'f("x" * 2000)'],
  ['valueBytes', 1000, 'f(2000)'],
  ['valueBytes', 1000, 'os.urandom(2000)'],
];

export function limits({ platform, run, newRepl, needWorkers, hasWorkers }: Context) {
  test.each(OVERRUNS)('%s of %d stops `%s`, cannot be caught, and rolls back', async (limit, amount, line) => {
    const session = newRepl({
      externalFunctions: { f: (size = 0) => 'x'.repeat(size), escape: () => expect.unreachable() },
    });
    await session.feedRun('import asyncio, os, time\nlog = [1]');
    const code = lines(
      'log.append(2)',
      'try:',
      `  ${line}`,
      'except BaseException:',
      '  print("caught")',
      'finally:',
      '  print("finally")',
      '  escape()',
    );
    const result = await session.feedRun(code, { limits: { hostCalls: Infinity, [limit]: amount } });
    expect(result).toMatchObject({ stdout: '', error: { kind: 'limit', limit, state: 'rolled-back' } });
    expect((await errorOf(result)).message).toContain(`${limit} limit is ${amount}`);
    expect(await valueOf(session.feedRun('log'))).toEqual([1]);
  });

  test.each([
    'raise MemoryError("memory limit exceeded: 9 bytes > 1 bytes")',
    'raise TimeoutError("turn time limit exceeded: 2s > 1s")',
    'raise SyntaxError("module has too many distinct names")',
    'try: raise MemoryError("memory limit exceeded")\nfinally: pass',
    'exec("raise MemoryError(\'memory limit exceeded\')")',
    'fail("MemoryError", "memory limit exceeded: 9 bytes > 1 bytes")',
  ])('%j does not pass for a limit', async (code) => {
    const fail = (type: string, message: string) => {
      throw new PythonError(type, message);
    };
    const error = await errorOf(run(code, { externalFunctions: { fail } }));
    expect([error.kind, error.state, error.limit]).toEqual(['runtime', 'kept', undefined]);
  });

  test('a script that keeps catching everything still runs out of time', async () => {
    const code = lines('while True:', '  try:', `    ${SPIN}`, '  except BaseException: pass');
    expect(await errorOf(run(code, { limits: { cpuMs: 50 } }))).toMatchObject({ limit: 'cpuMs' });
  });

  test('a time limit says where the script was', async () => {
    // A stall just at the deadline leaves no traceback, so this may take a second try.
    const where = async () => (await errorOf(run(`def f():\n  ${SPIN}\nf()`, { limits: { cpuMs: 30 } }))).frames;
    await expect.poll(where, PATIENTLY).toMatchObject([{ line: 3 }, { functionName: 'f', line: 2 }]);
  });

  test('the watchdog ends what the interpreter cannot', async (context) => {
    needWorkers(context);
    const session = newRepl();
    await session.feedRun('a = 1');
    const result = await session.feedRun(`print("before")\n${BIG_INTEGERS}`, { limits: { cpuMs: 500 } });
    expect(result).toMatchObject({
      stdout: 'before\n',
      error: { kind: 'limit', limit: 'cpuMs', state: 'rolled-back' },
    });
    expect(result.usage.cpuMs).toBeGreaterThanOrEqual(500);
    expect(await session.getVar('a')).toBe(1);
  });

  test('a __repr__ that never ends is stopped while the result is written out', async () => {
    const code = lines(
      'import functools',
      'class A:',
      '  def __repr__(self):',
      `    ${SPIN}`,
      'functools.partial(print, A())',
    );
    expect(await errorOf(run(code, { limits: { cpuMs: 50 } }))).toMatchObject({ limit: 'cpuMs' });
  });

  test('one operation that allocates without ever checking is stopped too', async ({ skip }) => {
    skip(
      platform.name === 'native' && !hasWorkers,
      'the addon has no hard ceiling, since reaching it would end the host',
    );
    const session = newRepl({ limits: { memoryBytes: 2 * MIB } });
    await session.feedRun('a = "x" * 1_000_000');
    const result = await session.feedRun('repr([a] * 10_000)');
    expect(await errorOf(result)).toMatchObject({ limit: 'memoryBytes', state: 'rolled-back' });
    expect(result.usage.peakMemoryBytes).toBeGreaterThan(2 * MIB);
    expect(await valueOf(session.feedRun('len(a)'))).toBe(1_000_000);
  });

  test('cpuMs is per run, and leaves out time spent waiting', async () => {
    const session = newRepl();
    await session.feedRun(spinFor(550));
    expect(await valueOf(session.feedRun('time.sleep(0.55)\n1', { limits: { cpuMs: 500 } }))).toBe(1);
  });

  test('wallMs aborts the handlers that are running', async () => {
    const signals: AbortSignal[] = [];
    const hold = withCall(({ signal }) => new Promise(() => signals.push(signal)));
    const once = async () => {
      const error = await errorOf(run('await hold()', { externalFunctions: { hold }, limits: { wallMs: 100 } }));
      return [error.limit, signals.pop()?.aborted];
    };
    await expect.poll(once, PATIENTLY).toEqual(['wallMs', true]);
  });

  test("memoryBytes counts earlier runs' variables, and can be raised again", async () => {
    const session = newRepl({ limits: { memoryBytes: 5 * MIB } });
    await success(session.feedRun('a = "a" * 3_000_000'));
    expect(await errorOf(session.feedRun('b = "b" * 3_000_000'))).toMatchObject({ limit: 'memoryBytes' });
    await success(session.feedRun('b = "b" * 3_000_000', { limits: { memoryBytes: Infinity } }));
  });

  test('the count of memory does not drift as calls are answered', async () => {
    const session = newRepl({
      preamble: 'import asyncio\nkept = "x" * 100_000',
      externalFunctions: { f: async () => 1 },
    });
    const peakAfter = async (rounds: number) => {
      await success(session.feedRun(`for _ in range(${rounds}): await asyncio.gather(*[f() for _ in range(100)])`));
      return (await session.feedRun('len("x" * 2_000_000)')).usage.peakMemoryBytes;
    };
    const before = await peakAfter(1);
    expect(Math.abs((await peakAfter(5)) - before)).toBeLessThan(5000);
  });

  test('sessions that are alive together are each charged for their own memory alone', async () => {
    const { hold, called, answer } = heldCall();
    const options = { limits: { memoryBytes: 5 * MIB }, externalFunctions: { hold } };
    const waiting = run('a = "a" * 3_000_000\nawait hold()\nlen(a + "")', options);
    await called;
    expect(await valueOf(run('len("b" * 3_000_000)', options))).toBe(3_000_000);
    answer(null);
    expect(await errorOf(waiting.then(() => run('len("b" * 6_000_000)', options)))).toMatchObject({
      limit: 'memoryBytes',
    });
  });

  test('a session close to its memory limit can return its value, and be stored and loaded', async () => {
    const limits = { memoryBytes: 20 * MIB };
    const [first, second] = [newRepl({ limits }), newRepl({ limits })];
    expect(await valueOf(first.feedRun('big = [None] * 1_100_000\nbig'))).toHaveLength(1_100_000);
    await second.restore(await first.snapshot());
    expect(await valueOf(second.feedRun('big[0] = 1\nlen(big)'))).toBe(1_100_000);
  });

  test('writing a large value out does not count against a short cpuMs', async () => {
    const session = newRepl();
    await session.feedRun('big = [0] * 2_000_000');
    expect(await valueOf(session.feedRun('big', { limits: { cpuMs: 400 } }))).toHaveLength(2_000_000);
  });

  test('hostCalls and osCalls allow exactly their number', async () => {
    const options = { externalFunctions: { f: () => 1 }, limits: { hostCalls: 2, osCalls: 1 } };
    expect(await run('import os\nf(), f(), os.getenv("A")', options)).toMatchObject({ status: 'ok' });
    expect(await run('f(), f(), f()', options)).toMatchObject({
      error: { limit: 'hostCalls' },
      usage: { hostCalls: 2 },
    });
  });

  test('valueBytes holds for inputs, results and variables', async () => {
    const session = newRepl({ limits: { valueBytes: 1000 } });
    expect(await errorOf(session.feedRun('1', { inputs: { x: 'x'.repeat(2000) } }))).toMatchObject({
      limit: 'valueBytes',
    });
    expect(await errorOf(session.feedRun('"x" * 2000'))).toMatchObject({ limit: 'valueBytes' });
    const limits = { memoryBytes: 8 * MIB };
    expect(await errorOf(session.feedRun('[0] * 450_000', { limits }))).toMatchObject({ limit: 'valueBytes' });
    await session.feedRun('x = "x" * 2000');
    await expect(session.getVar('x')).rejects.toMatchObject({ exception: { limit: 'valueBytes' } });
  });

  test('sourceBytes counts UTF-8, before parsing', async () => {
    expect(await valueOf(run('"éé"', { limits: { sourceBytes: 6 } }))).toBe('éé');
    expect(await errorOf(run('"éé" +', { limits: { sourceBytes: 7 } }))).toMatchObject({
      kind: 'limit',
      limit: 'sourceBytes',
    });
  });

  test('recursionDepth gives a RecursionError that Python can catch', async () => {
    const code = lines('def f(n):', '  try: return f(n + 1)', '  except RecursionError: return n', 'f(1)');
    expect(await valueOf(run(code, { limits: { recursionDepth: 50 } }))).toBeCloseTo(50, -1);
    expect(await valueOf(run(code))).toBeCloseTo(1000, -1);
  });

  test.each([
    'def f(x): return sorted([1], key=f)\nf(1)',
    'class A:\n  def __eq__(self, other): return [self] == [A()]\nA() == A()',
    'a = []\nb = []\nfor _ in range(5000): a, b = [a], [b]\na == b',
    'import json\na = []\nfor _ in range(5000): a = [a]\njson.dumps(a)',
  ])('recursion through the engine itself (%#) is a RecursionError too', async (code) => {
    const { type, state } = await errorOf(run(code));
    // A browser gives a worker a small stack, which can run out first.
    const mayOverflow = hasWorkers && typeof document !== 'undefined';
    expect(['RecursionError kept', mayOverflow && 'EngineCrash rolled-back']).toContain(`${type} ${state}`);
  });

  test('past outputBytes the run goes on, streaming stops, and the start and the end are kept', async () => {
    let streamed = '';
    const code = 'for n in range(1000): print(n, "é")\n"done"';
    const result = await success(run(code, { limits: { outputBytes: 200 }, onPrint: (text) => (streamed += text) }));
    expect(result).toMatchObject({ value: 'done', truncated: true });
    expect(result.stdout).toMatch(/^0 é\n1 é\n.*bytes left out.*998 é\n999 é\n$/s);
    expect(new TextEncoder().encode(result.stdout).length).toBeLessThanOrEqual(200);
    expect(new TextEncoder().encode(streamed).length).toBeCloseTo(200, -1);
    expect(await run('print("123")', { limits: { outputBytes: 4 } })).toMatchObject({
      stdout: '123\n',
      truncated: false,
    });
  });

  test.each([
    [{ concurrentCalls: 3 }, 3],
    [{}, 32],
  ])('with %j, calls past %d wait', async (changes, expected) => {
    let [open, most] = [0, 0];
    const waiting: (() => void)[] = [];
    const work = async (n: number) => {
      most = Math.max(most, ++open);
      // Long enough for one call too many to show itself.
      if (n === expected - 1) setTimeout(() => waiting.forEach((release) => release()), 30);
      if (n < expected) await new Promise<void>((resolve) => waiting.push(resolve));
      open--;
      return n;
    };
    const code = 'import asyncio\nsum(await asyncio.gather(*[work(n) for n in range(40)]))';
    expect(await valueOf(run(code, { externalFunctions: { work }, limits: changes }))).toBe(780);
    expect(most).toBe(expected);
  });

  test('Infinity lifts a limit', async () => {
    const names = [
      'cpuMs',
      'wallMs',
      'memoryBytes',
      'hostCalls',
      'osCalls',
      'valueBytes',
      'sourceBytes',
      'outputBytes',
      'concurrentCalls',
    ];
    const limits = Object.fromEntries(names.map((name) => [name, Infinity]));
    const result = await success(
      run('print("x" * 2_000_000)\nawait f()', { limits, externalFunctions: { f: async () => 1 } }),
    );
    expect([result.value, result.stdout.length, result.truncated]).toEqual([1, 2_000_001, false]);
  });
}
