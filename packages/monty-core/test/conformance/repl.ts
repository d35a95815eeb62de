import { Monty, ReplPlatform } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { errorOf, expectRejection, heldCall, lines, SPIN, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

export function repl({ platform, newRepl, run }: Context) {
  test('variables, functions, classes, imports and inputs last from run to run', async () => {
    const session = newRepl();
    await session.feedRun('import json\nx = 1\ndef f(): return x + n\nclass C: k = 5');
    await session.feedRun('', { inputs: { n: 10 } });
    expect(await valueOf(session.feedRun('x += 1\njson.dumps([f(), C.k])'))).toBe('[12, 5]');
  });

  test('a failing run keeps what ran before the failure', async () => {
    const session = newRepl({ externalFunctions: { one: async () => 1 } });
    await session.feedRun('a = 1');
    expect(await errorOf(session.feedRun('b = await one()\n[][0]'))).toMatchObject({
      type: 'IndexError',
      state: 'kept',
    });
    await session.feedRun('a = 5 +');
    expect(await valueOf(session.feedRun('a + b'))).toBe(2);
  });

  test('setVar and getVar', async () => {
    const session = newRepl();
    expect(await session.getVar('rows')).toBeUndefined();
    await session.setVar('rows', [{ id: 1 }]);
    await session.feedRun('rows.append(None)\nnothing = None\n_private = 2');
    expect(await session.getVar('rows')).toEqual([{ id: 1 }, null]);
    expect(await session.getVar('nothing')).toBeNull();
    expect(await session.getVar('_private')).toBe(2);
    expect(await session.getVar('print')).toBeUndefined();
  });

  test('variables gives names, types and short previews, whatever is shadowed', async () => {
    const session = newRepl({ externalFunctions: { tool: () => 1 } });
    expect(await session.variables()).toEqual([]);
    await session.feedRun(lines('class R: pass', 'r = R()', 'big = list(range(50_000))', 'repr = len = 7.0', 'tool'));
    const variables = await session.variables();
    expect(Object.fromEntries(variables.map(({ name, type }) => [name, type]))).toEqual({
      R: 'type',
      r: 'R',
      big: 'list',
      repr: 'float',
      len: 'float',
    });
    expect(variables).toContainEqual({ name: 'repr', type: 'float', preview: '7.0' });
    expect(variables.find(({ name }) => name === 'big')!.preview).toMatch(/^\[0, 1, 2, .{50,115}…$/);
  });

  test('looking at variables changes nothing, and survives a __repr__ that never ends', async () => {
    const session = newRepl();
    await session.feedRun(
      lines('seen = []', 'class A:', '  def __repr__(self):', '    seen.append(1)', `    ${SPIN}`, 'a = A()'),
    );
    expect(await session.variables()).toContainEqual({ name: 'a', type: 'A', preview: '<A object>' });
    expect(await session.getVar('seen')).toEqual([]);
  });

  test.each([
    ['x = 1', 'complete'],
    ['', 'complete'],
    ['x = = 1', 'complete'],
    ['f(1,', 'open-bracket'],
    ['"""text', 'open-bracket'],
    ['if x:', 'open-block'],
    ['def f():\r\n', 'open-block'],
  ])('%j is %s', async (code, expected) => {
    expect(await newRepl().detectContinuation(code)).toBe(expected);
  });

  test('a preamble runs first, silently, and again after clearState', async () => {
    const session = newRepl({ preamble: 'print("setting up")\ncount = 0' });
    expect(await session.feedRun('count += 1\nother = 1\ncount')).toMatchObject({ value: 1, stdout: '' });
    expect(await valueOf(session.feedRun('count'))).toBe(1);
    await session.clearState();
    expect(await session.variables()).toEqual([{ name: 'count', type: 'int', preview: '0' }]);
  });

  test("a broken preamble is the host's error", async () => {
    await expectRejection(
      newRepl({ preamble: '1 / 0' }).feedRun('1'),
      'invalid-argument',
      /preamble.*ZeroDivisionError/s,
    );
  });

  test('operations take effect in the order of their calls', async () => {
    const { hold, called, answer } = heldCall();
    const session = newRepl({ externalFunctions: { hold } });
    const tail = [2];
    const all = Promise.all([
      session.feedRun('log = [await hold()]'),
      session.setVar('tail', tail),
      session.feedRun('log += tail'),
      session.getVar('log'),
      session.clearState(),
      session.getVar('log'),
    ]);
    tail.push(3);
    await called;
    expect(await session.detectContinuation('(')).toBe('open-bracket');
    answer(1);
    expect((await all).slice(3)).toEqual([[1, 2], undefined, undefined]);
  });

  test("a ReplPlatform's runs share one REPL, which stays its owner's", async () => {
    const session = newRepl({ externalFunctions: { two: () => 2 } });
    const shared = new ReplPlatform(session);
    await Monty.exec('x = two()', { platform: shared });
    expect(await valueOf(shared.run('x * 3'))).toBe(6);
    expect(shared.name).toBe(platform.name);
    await shared.dispose();
    await expectRejection(shared.run('x'), 'disposed', 'platform');
    expect(await session.getVar('x')).toBe(2);
  });

  test('disposing is idempotent, and leaves the platform alone', async () => {
    const session = newRepl();
    await session.feedRun('x = 1');
    await session[Symbol.asyncDispose]();
    await session.dispose();
    await expectRejection(session.feedRun('x'), 'disposed', 'session');
    await expectRejection(session.snapshot(), 'disposed', 'session');
    expect(await valueOf(run('1'))).toBe(1);
  });

  test('a session has room for any number of text literals', async () => {
    const session = newRepl({ limits: { sourceBytes: Infinity } });
    for (const from of [0, 40_000]) {
      const literals = Array.from({ length: 40_000 }, (_, n) => `"s${from + n}"`).join();
      expect(await valueOf(session.feedRun(`brand_new_${from} = [${literals}]\nbrand_new_${from}[-1]`))).toBe(
        `s${from + 39_999}`,
      );
    }
  });

  test('a session that has run out of names rolls back and says what to do', async () => {
    const session = newRepl({ limits: { sourceBytes: Infinity } });
    const names = (from: number) =>
      `kept = ${from}\ndef read(it):\n${Array.from({ length: 35_000 }, (_, n) => ` it.a${from + n}\n`).join('')}0`;
    expect(await valueOf(session.feedRun(names(0)))).toBe(0);
    expect(await errorOf(session.feedRun(names(35_000)))).toMatchObject({
      kind: 'limit',
      state: 'rolled-back',
      hint: expect.stringContaining('clearState()'),
    });
    expect(await valueOf(session.feedRun('another_name = kept\nanother_name'))).toBe(0);
  });
}
