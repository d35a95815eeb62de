import { Monty, MontyRuntimeError, PyDateTime, PyTimeDelta, toJson, unwrap } from '@monty-sdk/core';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { expect, expectTypeOf, test } from 'vitest';
import { expectRejection, lines, valueOf } from './helpers.ts';

function schema<T>(validate: StandardSchemaV1.Props<unknown, T>['validate']): StandardSchemaV1<unknown, T> {
  return { '~standard': { version: 1, vendor: 'test', validate } };
}

test.each<[string, unknown]>([
  ['[2**70, float("nan"), float("-inf"), 1.5]', ['1180591620717411303424', 'NaN', '-Infinity', 1.5]],
  ['b"\\x00\\xffhi"', 'AP9oaQ=='],
  ['{1}, frozenset()', [[1], []]],
  ['{1: "a", "1": "b", (1, "x"): "c", None: "d"}', { '1_': 'a', '1': 'b', "(1, 'x')": 'c', null: 'd' }],
  ['date(2024, 1, 2), time(3, 4, 5, 6)', ['2024-01-02', '03:04:05.000006']],
  ['datetime(2024, 1, 2, tzinfo=timezone(timedelta(minutes=-330)))', '2024-01-02T00:00:00-05:30'],
  ['timedelta(days=1, seconds=2), timedelta(seconds=-1)', ['P1DT2S', '-PT1S']],
  ['Decimal("1.20"), 1j, Path("/a"), range(2)', ['1.20', '1j', '/a', 'range(0, 2)']],
  ['Point(1)', { x: 1 }],
])('toJson of %s', async (code, expected) => {
  const imports = lines(
    'from datetime import date, time, datetime, timedelta, timezone',
    'from decimal import Decimal',
    'from pathlib import Path',
    'class Point:\n  def __init__(self, x): self.x = x',
  );
  expect(toJson(await valueOf(Monty.exec(lines(imports, code))))).toStrictEqual(expected);
});

test('toJson takes a whole result', async () => {
  expect(toJson(await Monty.exec('2**70'))).toMatchObject({
    status: 'ok',
    value: String(2n ** 70n),
    repr: String(2n ** 70n),
  });
  expect(toJson(await Monty.exec('1/0'))).toMatchObject({ status: 'error', error: { frames: [{ line: 1 }] } });
});

test('toJson never throws', () => {
  const cycle: unknown[] = [];
  cycle.push(cycle);
  const deep = Array.from({ length: 100_000 }).reduce<unknown>((inner) => [inner], 1);
  const unreadable = { toJSON: () => expect.unreachable() };
  expect(toJson([cycle, unreadable, Symbol('s'), undefined])).toEqual([['<cycle>'], '<unreadable>', '<symbol>', null]);
  expect(JSON.stringify(toJson(deep))).toContain('<deeply nested>');
});

test('dates and durations have their text, and convert', () => {
  const paris = new PyDateTime(2024, 7, 1, 14, 0, 0, 5000, 7200);
  expect(paris.toDate()).toEqual(new Date('2024-07-01T12:00:00.005Z'));
  expect(String(PyDateTime.fromDate(paris.toDate()))).toBe('2024-07-01T12:00:00.005000+00:00');
  expect(String(new PyTimeDelta(0, -1))).toBe('-1 day, 23:59:59');
});

test("unwrap gives a schema's output, typed, and says where a value does not fit", async () => {
  const text = schema<string>((value) =>
    typeof value === 'number'
      ? { value: `#${value}` }
      : { issues: [{ message: 'no number', path: ['a', { key: 0 }] }] },
  );
  const [fitting, other] = [await Monty.exec('1'), await Monty.exec('None')];
  expect(unwrap(fitting, text)).toBe('#1');
  expectTypeOf(unwrap(fitting, text)).toEqualTypeOf<string>();
  expect(() => unwrap(other, text)).toThrow(MontyRuntimeError);
  expect(() => unwrap(other, text)).toThrow('a.0: no number');
  await expectRejection(
    () =>
      unwrap(
        fitting,
        schema(async (value) => ({ value })),
      ),
    'invalid-argument',
    'synchronous',
  );
});
