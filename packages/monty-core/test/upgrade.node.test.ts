import { readFileSync } from 'node:fs';
import { MontyRepl, MontyWasm } from '@monty-sdk/core';
import { MontyNative } from '@monty-sdk/core/node';
import { afterAll, describe, expect, test } from 'vitest';
import { answerPauses, PROGRAMS, runPart, unpack } from './stored-programs.ts';

const [native, wasm] = [new MontyNative(), new MontyWasm()];
afterAll(() => Promise.all([native.dispose(), wasm.dispose()]));

// The fixtures stand for what users have stored. Never make them again: if one fails, the code is wrong.
describe.each(PROGRAMS)('$name, stored in format 1', ({ name, pauses, later }) => {
  const snapshots = unpack(readFileSync(new URL(`fixtures/format-1/${name}.snapshots.br`, import.meta.url)));
  const points = snapshots.map((snapshot, point) => ({ snapshot, point }));

  describe.each([native, wasm])('on $name', (platform) => {
    test.each(points)('carries on from point $point', async ({ snapshot, point }) => {
      const repl = new MontyRepl({ platform });
      await repl.restore(snapshot);
      expect(repl.pending() === undefined).toBe(point === 0 || point === points.length - 1);
      if (point === 0) await runPart(repl, pauses);
      else if (repl.pending()) await answerPauses(repl.pending()!);
      await runPart(repl, later);
    });
  });

  test('can be stored again at every step', async () => {
    const repl = new MontyRepl({ platform: native });
    const storeAgain = async () => repl.restore(await repl.snapshot());
    await repl.restore(snapshots[1]!);
    await storeAgain();
    let last;
    while (repl.pending()) {
      last = await repl.pending()!.resume(repl.pending()!.args[0]);
      await storeAgain();
    }
    expect(last).toMatchObject({ kind: 'done', result: { status: 'ok' } });
    await runPart(repl, later);
  });

  test('has no variable that the script did not make', async () => {
    const repl = new MontyRepl({ platform: native });
    await repl.restore(snapshots.at(-1)!);
    expect((await repl.variables()).map((variable) => variable.name).join()).not.toContain('__monty');
  });
});
