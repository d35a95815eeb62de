import { readFile } from 'node:fs/promises';
import { MontyRepl } from '@monty-sdk/core';
import { afterAll, describe, expect, test } from 'vitest';
import { callStep, resultOf, valueOf } from './helpers.ts';
import { NODE_PLACEMENTS } from './node-placements.ts';

const places = NODE_PLACEMENTS.map((placement) => ({ name: placement.name, platform: placement.create() }));
afterAll(() => Promise.all(places.map(({ platform }) => platform.dispose())));

test('one paused run visits every pair of placements', async () => {
  const route = places.flatMap((from) => places.flatMap((to) => [from, to]));
  let repl = new MontyRepl();
  await repl.feedStart('stops = {}\nwhile True:\n  stops[len(stops), 2**70] = where()');
  for (const { name, platform } of route) {
    const bytes = await repl.snapshot();
    await (repl = new MontyRepl({ platform })).restore(bytes);
    await repl.pending()!.resume(name);
  }
  expect([...((await repl.getVar('stops')) as Map<unknown, string>).values()]).toEqual(route.map(({ name }) => name));
});

test('keys are found on every placement, wherever they were stored', async () => {
  const keys =
    "[thing, Thing, thing.act, b'bytes', 2**70, range(3), (thing, b'x'), frozenset([thing]), list[int], int | None]";
  for (const from of places) {
    const first = new MontyRepl({ platform: from.platform });
    await first.feedRun(`class Thing:\n  def act(self): pass\nthing = Thing()\nseen = set(${keys})`);
    const bytes = await first.snapshot();
    for (const { platform } of places) {
      const second = new MontyRepl({ platform });
      await second.restore(bytes);
      expect(await valueOf(second.feedRun(`[repr(key) for key in ${keys} if key not in seen]`))).toEqual([]);
    }
  }
});

// `make-fixtures.ts` wrote these once. They stand for what users have stored, so they are never made again.
describe.each(places)('format 1 opens on $name', ({ platform }) => {
  async function open(name: string, snapshotKey?: string) {
    const repl = new MontyRepl({ platform, snapshotKey, preamble: 'starts = 0' });
    await repl.restore(await readFile(new URL(`fixtures/format-1/${name}.snapshot`, import.meta.url)));
    return repl;
  }

  test('idle', async () => {
    const repl = await open('idle');
    const code =
      '[starts, tick(), point, point.double(), kinds, json.dumps(rows), pattern.findall("a1b22"), random.random()]';
    expect(await repl.feedRun(code)).toMatchObject({
      repr: `[1, 2, Point(x=3), 6, (1180591620717411303424, 7.0, b'\\xff', {1}, Decimal('1.20'), datetime.date(2024, 2, 29)), '[{"id": 1}]', ['1', '22'], 0.6394267984578837]`,
    });
    expect(await valueOf(repl.feedRun('await ask_later()', { externalFunctions: { plain: () => 5 } }))).toBe(5);
    expect(await repl.feedRun('point.fail()')).toMatchObject({ error: { frames: [{}, { filename: 'setup.py' }] } });
  });

  test('signed', async () => {
    expect(await (await open('signed', 'fixture key')).getVar('x')).toBe(1);
  });

  test('paused', async () => {
    const repl = await open('paused');
    const first = await callStep(repl.pending());
    expect(first).toMatchObject({ kind: 'call', name: 'approve', args: ['refund'], kwargs: { amount: 120 } });
    const second = await callStep(first.resume(true));
    expect(second).toMatchObject({ name: 'approve', args: ['email'] });
    const result = await resultOf(second.resume(false));
    expect(result).toMatchObject({
      value: ['fetched', true, false, 2],
      stdout: 'asking\ndone\n',
      usage: { hostCalls: 3 },
    });
  });

  test('paused, and rolled back', async () => {
    const repl = await open('paused');
    await repl.pending()!.abort();
    expect(await repl.getVar('x')).toBe(1);
  });
});
