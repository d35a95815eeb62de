import { type ExternalCall, withCall } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { errorOf, expectRejection, gate, heldCall, lines, success, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

export function externalFunctions({ run, newRepl }: Context) {
  test('arguments are spread, and keywords come as one last object', async () => {
    const code = '[f(), f(1, {"a": [2]}), f(1, k=2), f(*[1], **{"z": None})]';
    expect(await valueOf(run(code, { externalFunctions: { f: (...args) => args } }))).toEqual([
      [],
      [1, { a: [2] }],
      [1, { k: 2 }],
      [1, { z: null }],
    ]);
  });

  test('withCall tells a dict from keywords', async () => {
    const calls: ExternalCall[] = [];
    await run('f({"k": 1})\nf(k=1)', { externalFunctions: { f: withCall((call) => void calls.push(call)) } });
    expect(calls).toMatchObject([
      { name: 'f', args: [{ k: 1 }], kwargs: {}, signal: { aborted: false } },
      { name: 'f', args: [], kwargs: { k: 1 } },
    ]);
  });

  test('a function can be passed around, and called in a comprehension', async () => {
    const code = lines('def apply(fn): return [fn(n) for n in range(3)]', 'apply(double)');
    expect(await valueOf(run(code, { externalFunctions: { double: (n) => n * 2 } }))).toEqual([0, 2, 4]);
  });

  test('calls overlap under gather, and their results keep their order', async () => {
    const gates = Array.from({ length: 5 }, () => gate());
    // Each waits for the next, so none ends unless all five are open at once.
    const nap = async (index: number) => {
      await gates[index + 1]?.opened;
      gates[index]!.open();
      return index;
    };
    const code = 'import asyncio\nawait asyncio.gather(*[nap(i) for i in range(5)])';
    expect(await valueOf(run(code, { externalFunctions: { nap } }))).toEqual([0, 1, 2, 3, 4]);
  });

  test('a slow call does not hold back the tasks of quick ones', async () => {
    const { hold, answer } = heldCall();
    const code = lines(
      'import asyncio',
      'async def chain(): return await release(await quick())',
      'await asyncio.gather(hold(), chain())',
    );
    const functions = { hold, quick: async () => 'done', release: async (value: string) => answer(value) };
    expect(await valueOf(run(code, { externalFunctions: functions }))).toEqual(['done', null]);
  });

  test('await works on a plain function, in other tasks and from earlier runs too', async () => {
    const session = newRepl({ externalFunctions: { plain: (n) => n, slow: async () => 0 } });
    await session.feedRun('import asyncio\nasync def task(n): return await plain(n)');
    const code =
      '[await plain(1), await asyncio.gather(slow(), task(2), plain(3), *[plain(n) for n in [4]]), plain(5)]';
    expect(await success(session.feedRun(code))).toMatchObject({ value: [1, [0, 2, 3, 4], 5], warnings: [] });
  });

  test('a call can be awaited later in its run', async () => {
    const result = await run('later = f()\n1 + await later', { externalFunctions: { f: async () => 1 } });
    expect(result).toMatchObject({ value: 2, warnings: [] });
  });

  test('awaiting a call of an earlier run is an error, not a hang', async () => {
    const session = newRepl({ externalFunctions: { hold: heldCall().hold } });
    await session.feedRun('later = hold()');
    expect((await errorOf(session.feedRun('await later'))).message).toContain('earlier run');
  });

  test('an old call is never given the answer to a new one', async () => {
    const session = newRepl({ externalFunctions: { hold: heldCall().hold, f: async () => 'new' } });
    await session.feedRun('old = hold()');
    expect(await session.feedRun('new = f()\nawait old')).toMatchObject({ status: 'error' });
  });

  test('a call that is never awaited gives a warning, and is aborted when the run ends', async () => {
    const { hold, called } = heldCall();
    const { warnings } = await success(run('x = 1\nprint(find(q="x"))', { externalFunctions: { find: hold } }));
    expect(warnings).toMatchObject([{ rule: 'unused-awaitable', line: 2, column: 7, message: /await find/ }]);
    expect((await called).aborted).toBe(true);
  });

  test('an error that comes of a missing await says so', async () => {
    const error = await errorOf(run('find()["id"]', { externalFunctions: { find: async () => ({ id: 1 }) } }));
    expect(error.hint).toContain('await');
  });

  test.each(['nope()', 'nope', 'constructor()', 'toString'])('%s is a NameError', async (code) => {
    expect(await errorOf(run(code, { externalFunctions: {} }))).toMatchObject({ kind: 'runtime', type: 'NameError' });
  });

  test("a run's functions are gone in the next", async () => {
    const session = newRepl();
    await session.feedRun('alias = secret\nalias()', { externalFunctions: { secret: () => 1 } });
    expect(await errorOf(session.feedRun('alias()'))).toMatchObject({ type: 'NameError' });
  });

  test('calling back into the same session is an error, not a hang', async () => {
    const session = newRepl();
    let inner!: Promise<unknown>;
    const result = await session.feedRun('await again()', {
      externalFunctions: { again: () => (inner = session.feedRun('1')) },
    });
    await expectRejection(inner, 'invalid-state', 'called back');
    expect(await errorOf(result)).toMatchObject({ type: 'RuntimeError' });
    expect(await valueOf(session.feedRun('2'))).toBe(2);
  });
}
