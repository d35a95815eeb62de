import { FatalHostError, PythonError } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { errorOf, heldCall, lines, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

function throwing(error: unknown) {
  const boom = () => {
    throw error;
  };
  return { boom, async_boom: async () => boom() };
}

const catching = (call: string, type: string) =>
  lines(
    'import asyncio',
    'try:',
    `  ${call}`,
    `except ${type} as e:`,
    '  caught = [type(e).__name__, e.args[0]]',
    'caught',
  );

export function hostErrors({ run, newRepl }: Context) {
  test.each([
    ['ZeroDivisionError', 'ArithmeticError', 'boom()'],
    ['KeyError', 'LookupError', 'await async_boom()'],
    ['FileNotFoundError', 'OSError', 'await asyncio.gather(async_boom(), async_boom())'],
    ['TimeoutError', 'Exception', 'await boom()'],
  ])('a PythonError %s is caught by %s, from %s', async (type, parent, call) => {
    const externalFunctions = throwing(new PythonError(type, 'no luck'));
    expect(await valueOf(run(catching(call, parent), { externalFunctions }))).toEqual([type, 'no luck']);
  });

  test('a type that Python does not know is named in the message', async () => {
    const error = await errorOf(run('boom()', { externalFunctions: throwing(new PythonError('QuotaError', 'spent')) }));
    expect(error).toMatchObject({ type: 'RuntimeError', message: 'QuotaError: spent' });
  });

  test.each([new TypeError('broken'), 'broken', { message: 'broken' }])(
    'any other error (%#) is a RuntimeError, with no host stack',
    async (thrown) => {
      const error = await errorOf(run('\nboom()', { externalFunctions: throwing(thrown) }));
      expect(error).toMatchObject({ kind: 'runtime', type: 'RuntimeError', message: 'broken', frames: [{ line: 2 }] });
      expect(error.traceback).not.toMatch(/\.[jt]s\b/);
    },
  );

  test('an answer that cannot cross is raised in Python, with the path to it', async () => {
    const error = await errorOf(run('load()', { externalFunctions: { load: () => ({ save() {} }) } }));
    expect(error).toMatchObject({
      type: 'RuntimeError',
      message: expect.stringContaining('load().save is a function'),
    });
  });

  test('mapError sees each error first, to log, redact or retype it', async () => {
    const thrown = new Error('password=hunter2');
    const options = { externalFunctions: throwing(thrown) };
    const seen: unknown[] = [];
    const logged = await errorOf(
      run('boom(1)', { ...options, mapError: (error, call) => void seen.push(error, call.name, call.args) }),
    );
    expect([...seen, logged.message]).toEqual([thrown, 'boom', [1], 'password=hunter2']);
    const retyped = await errorOf(
      run('await async_boom()', { ...options, mapError: () => new PythonError('ValueError', 'hidden') }),
    );
    expect(retyped).toMatchObject({ type: 'ValueError', message: 'hidden' });
    const fatal = new FatalHostError('stop');
    await expect(run('boom()', { ...options, mapError: () => fatal })).rejects.toBe(fatal);
  });

  test('a FatalHostError cannot be caught: it aborts the other calls, rolls back and rejects', async () => {
    const fatal = new FatalHostError('no credentials');
    const { hold, called } = heldCall();
    const session = newRepl({ externalFunctions: { ...throwing(fatal), hold } });
    await session.feedRun('x = 1');
    const code = `x = 2\n${catching('await asyncio.gather(hold(), async_boom())', 'BaseException')}`;
    await expect(session.feedRun(code)).rejects.toBe(fatal);
    await expect(session.feedRun(`x = 3\n${catching('boom()', 'BaseException')}`)).rejects.toBe(fatal);
    expect((await called).aborted).toBe(true);
    expect(await session.getVar('x')).toBe(1);
  });
}
