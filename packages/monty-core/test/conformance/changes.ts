import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf, lines, success, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

const SET_UP = lines(
  'import collections, decimal, hashlib, itertools, random',
  'ballast = [str(i) * 3 for i in range(5000)]',
  'items, table, members, text = [1], {"a": [0]}, {1}, "é" * 200',
  'queue, digest, numbers = collections.deque([1]), hashlib.md5(), itertools.count()',
  'class Box:',
  '  made = 0',
  'def totals():',
  '  total = 0',
  '  while True: total += yield total',
  'def counter():',
  '  count = 0',
  '  def tick():',
  '    nonlocal count',
  '    count += 1',
  '    return count',
  '  return tick',
  'box, running, tick, error = Box(), totals(), counter(), None',
  'next(running)',
  'random.seed(1)',
);

const CHANGES = [
  'items.append(table["a"])',
  'items[0] = str(len(items)) * 2',
  'table["a"].append(len(table))',
  'table[len(table)] = items[-1]',
  'table["a"] = [len(items)]',
  'members ^= {len(items)}',
  'text += "ß"',
  'queue.appendleft(next(numbers))',
  'digest.update(b"a")',
  'Box.made += 1',
  'box.held = [items[0]]',
  'running.send(2)',
  'tick()',
  'random.random()',
  'decimal.getcontext().prec += 1',
  'ballast.pop()',
  'loop = [items]; loop.append(loop); del loop',
  'def late(): return 10 ** 30, b"bytes"\nitems.append(late())',
  'try: table[None]\nexcept KeyError as caught: error = caught',
  'exec("items.append(-1)")',
];

const LOOK = `repr((items, table, sorted(members), text, queue, digest.hexdigest(), numbers, Box.made, vars(box),
  running.send(0), tick(), random.random(), decimal.Decimal(1) / 3, len(ballast), error and error.__traceback__.tb_lineno))`;

/** A checkpoint is the last one and what has changed since. */
export function changes({ newRepl }: Context) {
  test('a session that is restored and rolled back between runs ends as one that ran them all at once', async () => {
    const step = fc.tuple(fc.constantFrom(...CHANGES), fc.constantFrom('go on', 'go on', 'restore', 'roll back'));
    const property = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 25 }), async (steps) => {
      const [plain, session] = [newRepl(), newRepl()];
      await Promise.all([plain, session].map((repl) => success(repl.feedRun(SET_UP))));
      for (const [change, then] of steps) {
        await Promise.all([plain, session].map((repl) => success(repl.feedRun(change))));
        if (then === 'restore') await session.restore(await session.snapshot());
        if (then !== 'roll back') continue;
        const spoiling = session.feedRun('items.clear()\nBox.made = -1\nspoil()', { limits: { hostCalls: 0 } });
        expect(await errorOf(spoiling)).toMatchObject({ state: 'rolled-back' });
      }
      expect(await valueOf(session.feedRun(LOOK))).toBe(await valueOf(plain.feedRun(LOOK)));
    });
    await fc.assert(property, { seed: 7, numRuns: 4 });
  });

  test('a small run adds little to a large session, and dropping its data shrinks it', async () => {
    const session = newRepl();
    await session.feedRun('rows = [{"id": i} for i in range(20_000)]\nx = 0');
    const before = await session.snapshot();
    await session.feedRun('x += rows[5]["id"] + len(rows[:3])');
    expect((await session.snapshot()).length - before.length).toBeLessThan(before.length / 100);
    await session.feedRun('del rows');
    expect((await session.snapshot()).length).toBeLessThan(before.length / 10);
    expect(await session.getVar('x')).toBe(8);
  });

  test('runs that leave nothing behind do not grow a session', async () => {
    const session = newRepl();
    await session.feedRun('x = 1000');
    await session.feedRun('x += 1');
    const before = await session.snapshot();
    for (let run = 0; run < 200; run++) await session.feedRun('x += 1');
    expect((await session.snapshot()).length).toBeLessThan(before.length + 20);
  });

  test('two copies of one snapshot go their own ways', async () => {
    const [first, second] = [newRepl(), newRepl()];
    await first.feedRun(SET_UP);
    await first.feedRun('items.append(2)');
    await second.restore(await first.snapshot());
    await Promise.all([first.feedRun('items.append(3)'), second.feedRun('items.append(4)')]);
    for (const session of [first, second]) await session.restore(await session.snapshot());
    expect(await Promise.all([first.getVar('items'), second.getVar('items')])).toEqual([
      [1, 2, 3],
      [1, 2, 4],
    ]);
  });
}
