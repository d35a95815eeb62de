import { Monty, MontyRepl, py, PyDate, type RunOptions } from '@monty-sdk/core';
import { expect, onTestFinished, test } from 'vitest';
import { errorOf, expectRejection, lines, MIB, success, valueOf } from './helpers.ts';

/** Enough for values of these to cross in slices. */
const COUNT = 30_000;

const range = (length = COUNT) => Array.from({ length }, (_, at) => at);
const makeRows = () => range().map((id) => ({ id, tags: ['a'] }));
const run = (code: string, options?: RunOptions) => Monty.exec(code, options);

test('long containers of every kind come out whole, and go back in as they were', async () => {
  const session = new MontyRepl({ externalFunctions: { echo: (value) => value } });
  onTestFinished(() => session.dispose());
  const code = lines(
    `shared = list(range(${COUNT}))`,
    'names = {f"k{i}": (i, None) for i in shared}',
    'v = [shared, shared, tuple(shared), set(shared), frozenset(shared), names, {**names, 1: 2}, "aé€😀" * 80_000]',
    'v',
  );
  const value = (await valueOf(session.feedRun(code))) as unknown[];
  expect(value[0]).toBe(value[1]);
  expect(value[6]).toBeInstanceOf(Map);
  expect(value[7] === 'aé€😀'.repeat(80_000)).toBe(true);
  const check =
    'w = echo(v)\n[w == v, w[0] is w[1], [type(part) for part in w] == [type(part) for part in v], given == v]';
  expect(await valueOf(session.feedRun(check, { inputs: { given: value } }))).toEqual([true, true, true, true]);
});

test.each([
  `[{"2": float(i), "1": (i,)} for i in range(${COUNT})]`,
  `{f"k{i}": [] for i in range(${COUNT})}`,
  '["a", "é😀" * 200_000, "b"]',
])("the text of %s starts as Python's does", async (code) => {
  const { repr } = await success(run(code));
  expect(repr.replace(/…$/, '') === (await valueOf(run(`repr(${code})[:${Array.from(repr).length - 1}]`)))).toBe(true);
  expect(repr.length).toBeGreaterThan(99_990);
});

test('a large input or result is read at once, whatever the host does to it next', async () => {
  const spoil = (rows: ReturnType<typeof makeRows>) => rows.forEach((row) => row.tags.push(String(row.id++)));
  const [input, result] = [makeRows(), makeRows()];
  const give = () => (queueMicrotask(() => spoil(result)), result);
  const code = `rows == give() == [{"id": i, "tags": ["a"]} for i in range(${COUNT})]`;
  const running = run(code, { inputs: { rows: input }, externalFunctions: { give } });
  spoil(input);
  expect(await valueOf(running)).toBe(true);
});

test('a rare kind of part crosses in a large value as it does in a small one', async () => {
  const parts = [new Date(0), new PyDate(2024, 1, 2), py.float(1), Uint8Array.of(1), { a: undefined }, undefined];
  for (const rare of [parts, [...parts, new URL('https://example.com/'), new Set([[1]])]]) {
    const inputs = { rows: makeRows(), rare };
    const small = await valueOf(run('repr(rare)', { inputs: { rare } }));
    expect(await valueOf(run('repr(rare)', { inputs }))).toBe(small);
  }
});

test('a large value is refused for the same faults as a small one', async () => {
  const cycle: unknown[] = makeRows();
  cycle.push(cycle);
  const faults = { 'refers back': cycle, 'is a function': () => {}, 'holds half': '\ud800' };
  for (const [text, fault] of Object.entries(faults)) {
    const inputs = { rows: makeRows(), fault };
    await expectRejection(run('1', { inputs }), 'invalid-argument', new RegExp(`inputs.fault.* ${text}`));
  }
  const limits = { valueBytes: MIB / 4 };
  const tooLarge = { limit: 'valueBytes' };
  expect(await errorOf(run('1', { inputs: { rows: makeRows() }, limits }))).toMatchObject(tooLarge);
  expect(await errorOf(run('give()', { externalFunctions: { give: makeRows }, limits }))).toMatchObject(tooLarge);
});

test('a run can be cancelled while a large result crosses', async () => {
  const controller = new AbortController();
  const give = () => (queueMicrotask(() => controller.abort()), makeRows());
  const error = await errorOf(run('give()', { externalFunctions: { give }, signal: controller.signal }));
  expect(error.kind).toBe('cancelled');
});
