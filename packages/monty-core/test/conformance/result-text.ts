import { PyInstance } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { errorOf, lines, MIB, SPIN, success, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

const tagWith = (body: string) =>
  lines('class Tag:', '  def __init__(self): self.n = 1', '  def __repr__(self):', `    ${body}`);
const TAG = tagWith('return "#1"');

export function resultText({ run, newRepl }: Context) {
  test.each([
    [`${TAG}\n{"tags": [Tag()], "share": 7.0}`, "{'tags': [#1], 'share': 7.0}"],
    ['import fractions\nfractions.Fraction(1, 3), 2', '(Fraction(1, 3), 2)'],
    ['from uuid import UUID\nUUID(int=5)', "UUID('00000000-0000-0000-0000-000000000005')"],
    ['import enum\nclass Size(enum.IntEnum):\n  S = 1\n[Size.S]', '[<Size.S: 1>]'],
    ['class Late(Exception): pass\nLate("x")', "Late('x')"],
    ['bytearray(b"ab")', "bytearray(b'ab')"],
  ])("the repr of %j is Python's", async (code, repr) => {
    expect((await success(run(code))).repr).toBe(repr);
  });

  test('__repr__ gives the text and not the value, in later feeds too and after a call', async () => {
    const session = newRepl({ externalFunctions: { one: () => Promise.resolve(1) } });
    await session.feedRun(TAG);
    const { value, repr } = await success(session.feedRun('[Tag(), await one()]'));
    expect([value, repr]).toEqual([[new PyInstance('Tag', { n: 1 }), 1], '[#1, 1]']);
    expect((await success(session.feedRun('7.0'))).repr).toBe('7.0');
  });

  test.each(['raise SystemExit', 'return 1', 'return fetch()', 'return open("/a").read()', 'return repr(self)'])(
    'a __repr__ that fails with %j leaves the attributes',
    async (body) => {
      const result = await success(run(`${tagWith(body)}\nTag()`, { externalFunctions: { fetch: () => 'x' } }));
      expect([result.repr, result.usage.hostCalls]).toEqual(['Tag(n=1)', 0]);
    },
  );

  test('a long __repr__ is cut, and a value that would explode is not written out', async () => {
    expect((await success(run(`${tagWith('return "x" * 200_000')}\nTag()`))).repr).toMatch(/^x{99999}…$/);
    const doubled = lines(TAG, 'x = [Tag()]', 'for _ in range(15): x = [x, x]', 'x');
    expect((await success(run(doubled))).repr).toMatch(/^\[{16}Tag\(n=1\)/);
  });

  test('a __repr__ that never ends hits the limit, and the run is rolled back', async () => {
    const session = newRepl();
    await session.feedRun(`${tagWith(SPIN)}\nx = 1`);
    const result = session.feedRun('x = 2\nTag()', { limits: { cpuMs: 50 } });
    expect(await errorOf(result)).toMatchObject({ limit: 'cpuMs', state: 'rolled-back' });
    expect(await valueOf(session.feedRun('x'))).toBe(1);
  });

  test('the session does not keep a large result', async () => {
    const session = newRepl();
    await success(session.feedRun(`${TAG}\n[Tag(), "x" * ${MIB}]`));
    expect((await session.snapshot()).length).toBeLessThan(MIB / 10);
  });
}
