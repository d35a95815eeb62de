import { FatalHostError, PythonError, withCall } from '@monty-sdk/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { errorOf, gate, heldCall, lines, PATIENTLY, success, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

const failure = new Error('no luck');
const throws = () => {
  throw failure;
};
const rejects = () => Promise.reject(failure);
const hangs = () => new Promise<never>(() => {});
const FAILING = [
  ['throws', throws],
  ['rejects', rejects],
] as const;
const BRIEFLY = { wallMs: 300 };

/** Vitest fails a file in which a rejection goes unhandled, so each of these tests that too. */
export function callbacks({ run, newRepl }: Context) {
  test.each(FAILING)('an onPrint that %s rolls the run back, and rejects it', async (_, onPrint) => {
    const session = newRepl();
    await session.feedRun('x = 1');
    await expect(session.feedRun('x = 2\nprint(x)', { onPrint })).rejects.toBe(failure);
    expect(await session.getVar('x')).toBe(1);
  });

  test('an onPrint that hangs holds nothing up, and a failure after the run is logged', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const late = gate();
    expect(await valueOf(run('print(1)\n2', { onPrint: () => late.opened.then(throws) }))).toBe(2);
    late.open();
    await expect.poll(() => logged.mock.calls.flat(), PATIENTLY).toContain(failure);
  });

  test.each([...FAILING, ['resolves', async () => failure]] as const)(
    'the error with which a mapError %s reaches Python',
    async (_, mapError) => {
      const externalFunctions = { boom: () => JSON.parse('{') as unknown };
      expect(await errorOf(run('boom()', { externalFunctions, mapError }))).toMatchObject({ message: 'no luck' });
    },
  );

  test('an async mapError can leave, retype or escalate an error', async () => {
    const externalFunctions = { boom: throws };
    const withMapped = (mapped: unknown) => run('boom()', { externalFunctions, mapError: async () => mapped });
    expect(await errorOf(withMapped(undefined))).toMatchObject({ type: 'RuntimeError', message: 'no luck' });
    expect(await errorOf(withMapped(new PythonError('KeyError', 'k')))).toMatchObject({ type: 'KeyError' });
    await expect(withMapped(new FatalHostError('stop'))).rejects.toThrow('stop');
  });

  test.each(FAILING)('an os handler that %s raises in Python', async (_, handle) => {
    expect(await errorOf(run('open("/a")', { os: { handle } }))).toMatchObject({ message: 'no luck' });
  });

  test.each([
    ['function', 'await stall()', { externalFunctions: { stall: hangs } }],
    ['mapError', 'boom()', { externalFunctions: { boom: throws }, mapError: hangs }],
    ['os handler', 'open("/a")', { os: { handle: hangs } }],
  ])('a %s that hangs meets the time limit', async (_, code, options) => {
    const error = await errorOf(run(code, { ...options, limits: BRIEFLY }));
    expect(error).toMatchObject({ limit: 'wallMs', traceback: expect.stringMatching(/^TimeoutError: The run/) });
  });

  test('a time limit that the engine reports has clean text', async () => {
    for (const code of [
      'while True: pass',
      'sum(range(10**12))',
      'import re\nwhile True: re.sub("a", "b", "a" * 999)',
    ]) {
      const { traceback } = await errorOf(run(code, { limits: { cpuMs: 30 } }));
      expect(traceback.split('\n').at(-1)).toMatch(/^TimeoutError: The script computed/);
    }
  });

  test.each([
    [new AggregateError([new Error('refused'), new Error('refused'), new Error('timed out')]), 'refused; timed out'],
    [{ code: 429, detail: 'quota' }, '{"code":429,"detail":"quota"}'],
    [Object.assign(new Error('too many'), { name: 'ValueError' }), 'ValueError: too many'],
    [Object.assign(new Error(), { code: 'EPIPE' }), 'EPIPE'],
    [new TypeError('fetch failed', { cause: new Error('ECONNREFUSED') }), 'fetch failed: ECONNREFUSED'],
    [new Error('The lookup failed.', { cause: new Error('password=hunter2') }), 'The lookup failed.'],
  ])('what a function throws (%#) names its cause', async (thrown, message) => {
    const externalFunctions = { boom: () => Promise.reject(thrown) };
    expect(await errorOf(run('await boom()', { externalFunctions }))).toMatchObject({ type: 'RuntimeError', message });
  });

  test('calls past concurrentCalls wait their turn in order, and none starts once the script has ended', async () => {
    const started: unknown[] = [];
    const { hold } = heldCall();
    const send = withCall(async ({ args: [n] }) => started.push(n));
    const options = { externalFunctions: { send, hold }, limits: { concurrentCalls: 2 } };
    await success(run('import asyncio\nawait asyncio.gather(*[send(n) for n in range(9)])', options));
    expect(started.splice(0)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    const code = lines(
      'import asyncio',
      'async def give_up():',
      '  await asyncio.sleep(0.01)',
      '  raise KeyError',
      'await asyncio.gather(hold(), hold(), send(1), give_up())',
    );
    expect(await errorOf(run(code, options))).toMatchObject({ type: 'KeyError' });
    expect(started).toEqual([]);
  });
}
