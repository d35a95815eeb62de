import { expect, test } from 'vitest';
import { callStep, errorOf, expectRejection, lines, MIB, resultOf, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

const changed = (bytes: Uint8Array, at: number, byte: number) => bytes.map((old, index) => (index === at ? byte : old));

export function snapshots({ newRepl }: Context) {
  test('an idle session is restored whole, as a copy that replaces what was there', async () => {
    const [first, second] = [newRepl(), newRepl()];
    await first.feedRun(
      lines(
        'def counter():',
        '  seen = []',
        '  return lambda: seen.append(1) or len(seen)',
        'tick = counter()',
        'tick()',
      ),
    );
    await second.feedRun('old = 1');
    await second.restore(await first.snapshot());
    expect(await valueOf(second.feedRun('tick(), tick()'))).toEqual([2, 3]);
    expect(await valueOf(first.feedRun('tick()'))).toBe(2);
    expect(await second.getVar('old')).toBeUndefined();
  });

  test('a session in which nothing has run can be stored', async () => {
    const session = newRepl();
    await session.feedRun('x = 1');
    await session.restore(await newRepl().snapshot());
    expect(await session.variables()).toEqual([]);
  });

  test('a preamble that has run is not run again', async () => {
    const [first, second] = [newRepl({ preamble: 'n = 0' }), newRepl({ preamble: 'n = 0' })];
    await first.feedRun('n += 1');
    await second.restore(await first.snapshot());
    expect(await second.getVar('n')).toBe(1);
  });

  test('a paused run goes on elsewhere, with its output and its other calls, and none is made twice', async () => {
    let fetches = 0;
    const options = { externalFunctions: { fetch: async () => ++fetches } };
    const [first, second] = [newRepl(options), newRepl(options)];
    await first.feedStart(
      lines(
        'import asyncio',
        'print("asking")',
        'early = fetch()',
        'yes = approve("a", n=1)',
        'await asyncio.gather(early, fetch(), approve(yes))',
      ),
    );
    await second.restore(await first.snapshot());
    const step = await callStep(second.pending());
    expect(step).toMatchObject({ kind: 'call', name: 'approve', args: ['a'], kwargs: { n: 1 } });
    const last = await callStep(step.resume('yes'));
    await first.restore(await second.snapshot());
    expect(last.args).toEqual(['yes']);
    const result = await resultOf((await callStep(first.pending())).resume('again'));
    expect(result).toMatchObject({ value: [1, 2, 'again'], stdout: 'asking\n', usage: { hostCalls: 4 } });
    expect(fetches).toBe(2);
  });

  test('a restored step gets the answer it is given, even if the new session has that function', async () => {
    const [first, second] = [newRepl(), newRepl({ externalFunctions: { ask: () => 'automatic' } })];
    await first.feedStart('[ask(), ask()]');
    await second.restore(await first.snapshot());
    expect(await valueOf(resultOf((await callStep(second.pending())).resume('by hand')))).toEqual([
      'by hand',
      'automatic',
    ]);
  });

  test('a restored run can still be rolled back', async () => {
    const [first, second] = [newRepl(), newRepl()];
    await first.feedRun('x = 1');
    await first.feedStart('x = 2\nask()');
    await second.restore(await first.snapshot());
    await (await callStep(second.pending())).abort();
    expect(await second.getVar('x')).toBe(1);
  });

  test("the restoring side's limits apply", async () => {
    const [tight, loose] = [newRepl({ limits: { memoryBytes: MIB } }), newRepl({ limits: { memoryBytes: Infinity } })];
    const code = 'ask()\nlen("x" * 5_000_000)';
    await Promise.all([tight.feedStart(code), loose.feedStart(code)]);
    const [fromTight, fromLoose] = [await tight.snapshot(), await loose.snapshot()];
    await Promise.all([tight.restore(fromLoose), loose.restore(fromTight)]);
    expect(await errorOf(resultOf(tight.pending()!.resume()))).toMatchObject({ limit: 'memoryBytes' });
    expect(await valueOf(resultOf(loose.pending()!.resume()))).toBe(5_000_000);
  });

  test.each<[string, (bytes: Uint8Array) => Uint8Array]>([
    ['empty', () => new Uint8Array()],
    ['truncated', (bytes) => bytes.subarray(0, 20)],
    ['truncated', (bytes) => bytes.subarray(0, -1)],
    ['altered', (bytes) => changed(bytes, 100, bytes[100]! ^ 1)],
    ['altered', (bytes) => new Uint8Array([...bytes, 0])],
    ['not a monty-sdk snapshot', () => new TextEncoder().encode('{"x": 1}'.repeat(20))],
    ['newer format 3', (bytes) => changed(bytes, 8, 3)],
  ])('one that is %s (%#) is refused, and the session is untouched', async (reason, spoil) => {
    const session = newRepl();
    await session.feedRun('x = 1');
    const bytes = spoil(await session.snapshot());
    const step = await callStep(session.feedStart('x + ask()'));
    await expectRejection(session.restore(bytes), 'snapshot-invalid', reason);
    expect(await valueOf(resultOf(step.resume(1)))).toBe(2);
  });

  test('with a snapshotKey the first key signs, any verifies, and nothing else opens', async () => {
    const old = newRepl({ snapshotKey: 'old' });
    await old.feedRun('x = 1');
    const rotating = newRepl({ snapshotKey: [new Uint8Array([1, 2, 3]), 'old'] });
    await rotating.restore(await old.snapshot());
    expect(await rotating.getVar('x')).toBe(1);
    await expectRejection(old.restore(await rotating.snapshot()), 'snapshot-invalid', 'signature');
    await expectRejection(old.restore(await newRepl().snapshot()), 'snapshot-invalid', 'not signed');
    await expectRejection(newRepl().restore(await old.snapshot()), 'snapshot-invalid', 'no snapshotKey');
  });
}
