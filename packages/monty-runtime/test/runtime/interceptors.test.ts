import { PythonError } from '@monty-sdk/core';
import { defineExtension, hostFunction, type Interceptor } from '@monty-sdk/runtime';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { blocker, errorOf, gate, ok, opener, outcomes, valueOf } from './helpers.ts';

const open = opener();

function setUp(...interceptors: Interceptor[]) {
  const handler = vi.fn<(args: { limit: number; words: string[] }) => { limit: number }>(({ limit }) => ({ limit }));
  const find = hostFunction({
    name: 'find-all',
    input: z.object({
      limit: z.int().max(50).default(10),
      words: z
        .string()
        .transform((text) => text.split(' '))
        .default([]),
    }),
    output: z.object({ limit: z.number() }),
    handler,
  });
  return {
    handler,
    runtime: open({ extensions: [defineExtension({ namespace: 'crm', functions: [find] })], interceptors }),
  };
}

test('they nest in order, around calls from Python and from invoke, and outlive clearState', async () => {
  const log: string[] = [];
  const logging =
    (label: string): Interceptor =>
    async ({ name, args }, next) => {
      log.push(`${label} ${name} ${String(args.limit)}`);
      const value = await next();
      log.push(`/${label}`);
      return value;
    };
  const { runtime } = setUp(logging('a'), logging('b'));
  await runtime.clearState();
  await ok(runtime, 'crm_find_all()');
  await runtime.invoke('crm_find-all', { limit: 2 });
  expect(log.join()).toBe('a crm_find-all 10,b crm_find-all 10,/b,/a,a crm_find-all 2,b crm_find-all 2,/b,/a');
});

test('a rewrite is validated, and what it left alone is not transformed twice', async () => {
  const { runtime, handler } = setUp(({ args }, next) => next({ ...args, limit: Number(args.limit) * 10 }));
  await ok(runtime, 'crm_find_all(2, "a b")');
  await ok(runtime, 'crm_find_all(3)');
  expect(handler.mock.calls.map(([args]) => args)).toEqual([
    { limit: 20, words: ['a', 'b'] },
    { limit: 30, words: [] },
  ]);
  expect(await errorOf(runtime, 'crm_find_all(6)')).toMatchObject({
    type: 'RuntimeError',
    message: expect.stringMatching(/An interceptor gave/),
  });
  expect(handler).toHaveBeenCalledTimes(2);
});

test('a change made in place is validated too', async () => {
  const { runtime, handler } = setUp(({ args }, next) => {
    args.limit = 99;
    return next();
  });
  expect((await errorOf(runtime, 'crm_find_all()')).message).toContain('limit');
  expect(handler).not.toHaveBeenCalled();
});

test('one can refuse', async () => {
  const { runtime, handler } = setUp(() => {
    throw new PythonError('PermissionError', 'not today');
  });
  const result = await runtime.execute('crm_find_all()').result;
  expect(result).toMatchObject({ error: { type: 'PermissionError', message: 'not today' } });
  expect(outcomes(result)).toEqual(['crm_find-all denied']);
  await expect(runtime.invoke('crm_find_all')).rejects.toThrow('not today');
  expect(handler).not.toHaveBeenCalled();
});

test('one can answer, and its answer is held to the output schema', async () => {
  const { runtime, handler } = setUp(({ args }) => (args.limit === 1 ? { limit: 5, secret: 1 } : 'nonsense'));
  expect((await ok(runtime, 'crm_find_all(1)')).repr).toBe("{'limit': 5.0}");
  expect((await errorOf(runtime, 'crm_find_all(2)')).message).toContain('output schema');
  expect(handler).not.toHaveBeenCalled();
});

test('one can retry', async () => {
  const { runtime, handler } = setUp((_, next) => next().catch(() => next()));
  handler.mockImplementationOnce(() => {
    throw new Error('busy');
  });
  expect(await valueOf(runtime, 'crm_find_all()')).toEqual({ limit: 10 });
});

test('no handler starts once its call is answered, or its run has ended', async () => {
  const [entered, late] = [gate(), gate()];
  const nexts: (() => Promise<unknown>)[] = [];
  const { runtime, handler } = setUp(({ args }, next) => {
    nexts.push(next);
    if (args.limit === 1) return { limit: 1 };
    entered.open();
    return late.opened;
  });
  const run = runtime.execute('crm_find_all(1)\ncrm_find_all(2)');
  await entered.opened;
  await expect(nexts[0]!()).rejects.toThrow('answered already');
  run.cancel();
  expect(outcomes(await run.result)).toEqual(['crm_find-all ok', 'crm_find-all skipped']);
  await expect(nexts[1]!()).rejects.toThrow('has ended');
  expect(handler).not.toHaveBeenCalled();
});

test('invoke validates both ways', async () => {
  const { runtime } = setUp();
  expect(await runtime.invoke('crm_find-all')).toEqual({ limit: 10 });
  for (const [name, args] of [
    ['nope', {}],
    ['crm_find-all', { limt: 1 }],
    ['crm_find-all', { limit: 'x' }],
    ['crm_find-all', []],
  ] as const) {
    await expect(runtime.invoke(name, args as never)).rejects.toMatchObject({ code: 'invalid-argument' });
  }
});

test('invoke can be cancelled, and waits for no run', async () => {
  const { block, entered } = blocker();
  const outer = hostFunction({
    name: 'outer',
    handler: (_, { signal }): unknown => runtime.invoke('block', {}, { signal }),
  });
  const runtime = open({ functions: [block, outer] });
  const run = runtime.execute('outer()');
  const signal = await entered;
  const invoked = runtime.invoke('block');
  run.cancel();
  await run.result;
  expect(signal.aborted).toBe(true);
  await Promise.all([expect(invoked).rejects.toMatchObject({ code: 'disposed' }), runtime.dispose()]);
});
