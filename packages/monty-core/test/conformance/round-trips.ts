import { py, PyComplex, PyDate, PyDateTime, PyDecimal, PyPath, PyTime, PyTimeDelta, toJson } from '@monty-sdk/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { success, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

const SEEDED = { seed: 20_240_229, numRuns: 150 };

const upTo = (max: number, min = 0) => fc.integer({ min, max });
const day = fc.tuple(upTo(9999, 1), upTo(12, 1), upTo(28, 1));
const time = fc.tuple(
  upTo(23),
  upTo(59),
  upTo(59),
  upTo(999_999),
  fc.option(upTo(86_399, -86_399), { nil: undefined }),
);
const integer = fc.oneof(
  fc.maxSafeInteger(),
  fc.bigInt(-(2n ** 200n), 2n ** 200n).filter((value) => !Number.isSafeInteger(Number(value))),
);

/** @param text Which strings to use. */
function valuesWith(text: fc.Arbitrary<string>) {
  const key = fc.oneof(text, integer);
  const leaf = fc.oneof(
    fc.constant(null),
    fc.boolean(),
    key,
    fc.double(),
    fc.uint8Array(),
    day.map((parts) => new PyDate(...parts)),
    time.map((parts) => new PyTime(...parts)),
    fc.tuple(day, time).map(([date, clock]) => new PyDateTime(...date, ...clock)),
    fc.tuple(upTo(1e6, -1e6), upTo(86_399), upTo(999_999)).map((parts) => new PyTimeDelta(...parts)),
    fc.tuple(fc.integer(), upTo(99, 10)).map(([whole, cents]) => new PyDecimal(`${whole}.${cents}`)),
    fc.tuple(fc.double(), fc.double()).map((parts) => new PyComplex(...parts)),
    fc.stringMatching(/^(\/[a-z]{1,5}){1,3}$/).map((path) => new PyPath(path)),
  );
  return fc.letrec((tie) => ({
    value: fc.oneof(
      { depthSize: 'small' },
      leaf,
      fc.array(tie('value'), { maxLength: 5 }),
      fc.array(tie('value'), { maxLength: 5 }).map((items) => py.tuple(items)),
      fc.dictionary(text, tie('value'), { maxKeys: 5, noNullPrototype: true }),
      fc.array(fc.tuple(integer, tie('value')), { minLength: 1, maxLength: 5 }).map((pairs) => new Map(pairs)),
      fc.array(key, { maxLength: 5 }).map((members) => new Set(members)),
    ),
  })).value;
}

const anyValue = valuesWith(fc.string({ unit: 'binary' }));

export function roundTrips({ newRepl }: Context) {
  test('any value comes back from an input, a call and a variable', async () => {
    const session = newRepl({ externalFunctions: { echo: async (value) => value } });
    const property = fc.asyncProperty(anyValue, async (value) => {
      expect(await valueOf(session.feedRun('kept = await echo(value)\nkept', { inputs: { value } }))).toEqual(value);
      expect(await session.getVar('kept')).toEqual(value);
    });
    await fc.assert(property, SEEDED);
  });

  // Which characters are printable depends on the version of Unicode, so these strings are ASCII.
  test("a result's repr is the interpreter's own, and its JSON is plain", async () => {
    const session = newRepl();
    const property = fc.asyncProperty(valuesWith(fc.string({ unit: 'binary-ascii' })), async (value) => {
      const result = await success(session.feedRun('print(repr(value), end="")\nvalue', { inputs: { value } }));
      expect(result.repr).toBe(result.stdout);
      const json = JSON.stringify(toJson(result));
      expect(JSON.stringify(JSON.parse(json))).toBe(json);
    });
    await fc.assert(property, SEEDED);
  });
}
