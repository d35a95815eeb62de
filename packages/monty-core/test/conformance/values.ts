import {
  py,
  PyComplex,
  PyDate,
  PyDateTime,
  PyDecimal,
  PyInstance,
  PyOpaque,
  PyPath,
  PyTime,
  PyTimeDelta,
} from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { errorOf, expectRejection, lines, success, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

const IMPORTS = 'import datetime\nfrom decimal import Decimal\nfrom pathlib import Path as PosixPath\n';

/** Python's own text of a value, and the value in JavaScript. */
const TABLE: [string, unknown][] = [
  ['None', null],
  ['True', true],
  ["'é\\n😀\\x00'", 'é\n😀\0'],
  ['"it\'s"', "it's"],
  ["'NaN'", 'NaN'],
  ['-9007199254740991', -(2 ** 53 - 1)],
  ['9007199254740992', 2n ** 53n],
  ['2305843009213693953', 2n ** 61n + 1n],
  ['-1267650600228229401496703205376', -(2n ** 100n)],
  ['1.5', 1.5],
  ['-0.0', -0],
  ['1e+100', 1e100],
  ["b'\\x00\\xffa'", new Uint8Array([0, 255, 97])],
  ['[1, [2, []]]', [1, [2, []]]],
  ['(1,)', py.tuple([1])],
  ["{'a': {'__type': 'date'}}", { a: { __type: 'date' } }],
  ["{'a': 1, (1, 2): 2}", new Map<unknown, number>([['a', 1]]).set([1, 2], 2)],
  ['{1, 2}', new Set([1, 2])],
  ['datetime.date(2024, 2, 29)', new PyDate(2024, 2, 29)],
  ['datetime.time(1, 2, 3, 4)', new PyTime(1, 2, 3, 4)],
  ['datetime.datetime(2024, 1, 2, 3, 4)', new PyDateTime(2024, 1, 2, 3, 4)],
  [
    "datetime.datetime(2024, 1, 2, 3, 4, tzinfo=datetime.timezone(datetime.timedelta(days=-1, seconds=68400), 'EST'))",
    new PyDateTime(2024, 1, 2, 3, 4, 0, 0, -18_000, 'EST'),
  ],
  ['datetime.timedelta(days=-1, seconds=5)', new PyTimeDelta(-1, 5)],
  ["Decimal('1.20')", new PyDecimal('1.20')],
  ['(1-2j)', new PyComplex(1, -2)],
  ["PosixPath('/a/b')", new PyPath('/a/b')],
];

class User {
  name = 'Ann';
  greet() {}
}

function nested(depth: number) {
  return Array.from({ length: depth }).reduce<unknown>((inner) => [inner], 1);
}

const cycle: Record<string, unknown> = {};
cycle.self = cycle;

export function values({ run, newRepl }: Context) {
  test.each(TABLE)('%s crosses both ways', async (text, value) => {
    const result = await success(run(IMPORTS + text));
    expect(result.value).toStrictEqual(value);
    expect(result.repr).toBe(text);
    expect(await valueOf(run('repr(value)', { inputs: { value } }))).toBe(text);
  });

  test.each<[unknown, string]>([
    [undefined, 'None'],
    [{ a: undefined, b: [undefined] }, "{'b': [None]}"],
    [7, '7'],
    [7n, '7'],
    [py.float(7), '7.0'],
    [2 ** 53, '9007199254740992.0'],
    [[NaN, Infinity, -Infinity], '[nan, inf, -inf]'],
    [new Uint8Array([97, 98, 99]).subarray(1), "b'bc'"],
    [new Uint8Array([97]).buffer, "b'a'"],
    [
      new Date('2024-01-02T03:04:05.006Z'),
      'datetime.datetime(2024, 1, 2, 3, 4, 5, 6000, tzinfo=datetime.timezone.utc)',
    ],
    [new URL('https://example.com/a'), "'https://example.com/a'"],
    [{ toJSON: () => [1] }, '[1]'],
    [new User(), "User(name='Ann')"],
    [new PyInstance('Point', { x: 1 }), 'Point(x=1)'],
  ])('going in (%#) gives the right type', async (value, text) => {
    expect(await valueOf(run('repr(value)', { inputs: { value } }))).toBe(text);
  });

  test('numbers stay exact, and a whole float is still a float after a restore', async () => {
    const [first, second] = [newRepl(), newRepl()];
    await first.feedRun('numbers = [2**61 + 1, -0.0, 7.0, float("nan"), float("-inf")]');
    await second.restore(await first.snapshot());
    expect(await second.feedRun('numbers')).toMatchObject({
      value: [2n ** 61n + 1n, -0, 7, NaN, -Infinity],
      repr: '[2305843009213693953, -0.0, 7.0, nan, -inf]',
    });
  });

  test('tuples, named tuples and frozensets that are sent back keep their type', async () => {
    const code = lines(
      'from collections import namedtuple',
      'a, b, c = echo([(1, [2]), frozenset([3]), namedtuple("P", "x")(4)])',
      '[a == (1, [2]), type(b).__name__, c.x]',
    );
    expect(await valueOf(run(code, { externalFunctions: { echo: (value) => value } }))).toEqual([true, 'frozenset', 4]);
  });

  test('__proto__ is an ordinary key both ways', async () => {
    const data: unknown = JSON.parse('{"__proto__": {"admin": true}}');
    const value = await valueOf(run('{"__proto__": data["__proto__"]}', { inputs: { data } }));
    expect(Object.entries(value!)).toEqual([['__proto__', { admin: true }]]);
    expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
  });

  test('repr keeps the order of keys, and is capped', async () => {
    expect((await success(run('{"2024": 7.0, "1999": 1}'))).repr).toBe("{'2024': 7.0, '1999': 1}");
    expect((await success(run('["x" * 1000] * 1000'))).repr).toMatch(/^\['x.{99996}…$/);
  });

  test('an instance is a PyInstance, and anything else a PyOpaque that cannot go back', async () => {
    const code = lines(
      'class P:',
      '  def __init__(self): self.x = [1]',
      'loop = []',
      'loop.append(loop)',
      '[P(), range(3), int, loop]',
    );
    const value = await valueOf(run(code));
    expect(value).toStrictEqual([
      new PyInstance('P', { x: [1] }),
      new PyOpaque('range(0, 3)'),
      new PyOpaque("<class 'int'>"),
      [new PyOpaque('[...]')],
    ]);
    await expectRejection(run('1', { inputs: { value } }), 'invalid-argument', 'inputs.value[1] is only the text');
  });

  test("Python can neither change the host's instance nor call its methods", async () => {
    const user = new User();
    expect(await errorOf(run('user.greet()', { inputs: { user } }))).toMatchObject({ type: 'AttributeError' });
    await run('user.name = "Eve"', { inputs: { user } });
    expect(user.name).toBe('Ann');
  });

  test('an object that appears twice is one object, both ways', async () => {
    const row = {};
    const [same, pair] = (await valueOf(run('[a is b, [a, b]]', { inputs: { a: row, b: row } }))) as [
      boolean,
      unknown[],
    ];
    expect(same).toBe(true);
    expect(pair[0]).toBe(pair[1]);
  });

  test.each<[string, unknown]>([
    ['inputs.user.save is a function', { save() {} }],
    ['inputs.user["a b"][1] is a symbol', { 'a b': [1, Symbol('s')] }],
    ['inputs.user.self refers back', cycle],
    ['levels deep', nested(10_000)],
    ['is a Promise', Promise.resolve()],
    ['is a WeakMap', new WeakMap()],
    ['not a valid date', new Date(NaN)],
    ['surrogate', 'a\ud800'],
    ['cannot hash', new Set([{}])],
    ['cannot hash', new Map([[new User(), 1]])],
  ])('refuses with "%s", and the session stays usable', async (text, user) => {
    const session = newRepl();
    await session.setVar('user', 1);
    await expectRejection(session.feedRun('user = 2', { inputs: { user } }), 'invalid-argument', text);
    await expect(session.setVar('user', user)).rejects.toMatchObject({ code: 'invalid-argument' });
    expect(await session.getVar('user')).toBe(1);
  });

  test('a value crosses at the deepest nesting that is allowed', async () => {
    const value = nested(500);
    expect(JSON.stringify(await valueOf(run('value', { inputs: { value } })))).toBe(JSON.stringify(value));
  });

  test('what is nested too deeply to write out is never cut off silently', async () => {
    const deep = 'a = []\nfor _ in range(5000): a = [a]\n';
    const got: unknown[] = [];
    const externalFunctions = { save: (value: unknown) => got.push(value) };
    expect((await success(run(`${deep}a`))).warnings).toMatchObject([{ rule: 'deeply-nested' }]);
    expect(await errorOf(run(`${deep}save(a)`, { externalFunctions }))).toMatchObject({ type: 'RecursionError' });
    expect(got).toHaveLength(0);
  });
}
