import { hostFunction } from '@monty-sdk/runtime';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { approveAll, assertStatus, errorOf, opener, pause, valueOf } from './helpers.ts';

const open = opener();
/** Enough for values of these to be checked with breaks. */
const COUNT = 30_000;
const ROWS = `rows = [{"id": i, "name": "a"} for i in range(${COUNT})]\n`;
const ROW = z.object({ id: z.int().min(0), name: z.string().max(3) }).meta({ id: 'Row' });
const TABLE = z.strictObject({ rows: z.array(ROW).max(COUNT).nullable() });
const KINDS = [
  ['zod', TABLE],
  ['JSON Schema', JSON.parse(JSON.stringify(z.toJSONSchema(TABLE)))],
];

test.each(KINDS)('with %s, one fault in large arguments is found wherever it is', async (_, input) => {
  const runtime = open({ functions: [hostFunction({ name: 'save', input, handler: ({ rows }) => rows.length })] });
  expect(await valueOf(runtime, `${ROWS}save(rows)`)).toBe(COUNT);
  expect((await errorOf(runtime, 'save(rows + rows[:1])')).message).toMatch(/argument: rows: .*30000/);
  expect((await errorOf(runtime, 'rows[-1]["id"] = -1\nsave(rows)')).message).toContain("rows[29999]['id']: ");
});

test.each(KINDS)('with %s, a large result is checked and sent as the handler gave it', async (_, output) => {
  const rows = Array.from({ length: COUNT }, (_item, id) => ({ id, name: 'a' }));
  const handler = () => (queueMicrotask(() => (rows.at(-1)!.name = 'too long')), { rows });
  const runtime = open({ functions: [hostFunction({ name: 'load', output, handler })] });
  expect(await valueOf(runtime, `${ROWS}load()["rows"] == rows`)).toBe(true);
  expect((await errorOf(runtime, 'load()')).message).toContain("result['rows'][29999]['name']: ");
});

test('a call with large arguments starts before the next, also after a pause', async () => {
  const started: string[] = [];
  const step = (name: string, needsApproval: boolean) =>
    hostFunction({ name, input: TABLE, awaitable: true, needsApproval, handler: () => void started.push(name) });
  const runtime = open({ functions: [step('a', false), step('b', false), step('c', true), step('d', true)] });
  await valueOf(runtime, `import asyncio\n${ROWS}await asyncio.gather(a(rows), b([]))`);
  const { approvals } = await pause(runtime, 'await asyncio.gather(c(rows), d([]))');
  assertStatus(await runtime.resume(approveAll(approvals)).result, 'ok');
  expect(started).toEqual(['a', 'b', 'c', 'd']);
});

test.each([
  [z.string().min(1), '"a"', '""'],
  [z.email(), '"a@example.com"', '"a"'],
  [z.number().positive(), '1', '0'],
])('a library is shown one of very many items that break a constraint (%#)', async (item, good, bad) => {
  const look = vi.fn<(value: unknown) => unknown>((value) => value);
  const input = z.object({ items: z.array(z.preprocess(look, item)) });
  const runtime = open({ functions: [hostFunction({ name: 'f', input, handler() {} })] });
  const error = await errorOf(runtime, `f([${good}] * 500 + [${bad}] * 5000)`);
  expect(error).toMatchObject({ type: 'ValueError', message: expect.stringContaining('items[500]: ') });
  expect(look.mock.calls.length).toBeLessThan(200);
});

test('very many items that only seem to break a constraint are taken', async () => {
  const input = z.object({ items: z.array(z.string().trim().max(1)) });
  const runtime = open({ functions: [hostFunction({ name: 'f', input, handler: ({ items }) => items.join('') })] });
  expect(await valueOf(runtime, 'f([" a "] * 5000)')).toBe('a'.repeat(5000));
});
