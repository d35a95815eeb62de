import { Monty } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { errorOf, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

const stubs = 'def search(query: str) -> list[str]: ...';

/** What the checker finds is the same everywhere, and `type-check.test.ts` has the detail. */
export function typeChecking({ platform, run, newRepl }: Context) {
  test('Monty.typeCheck gives diagnostics, and runs nothing', async () => {
    await platform.warmUp({ typeChecker: true });
    expect(await Monty.typeCheck('search("ann")', { stubs, platform })).toEqual([]);
    expect(await Monty.typeCheck('\nsearch(42)', { stubs, platform })).toEqual([
      {
        rule: 'invalid-argument-type',
        severity: 'error',
        message: expect.stringContaining('Expected `str`'),
        line: 2,
        column: 8,
        endLine: 2,
        endColumn: 10,
      },
    ]);
  });

  test('the check is off by default, and when on stops a run before any of it happens', async () => {
    const session = newRepl({ stubs, externalFunctions: { search: () => [] } });
    expect(await valueOf(session.feedRun('kept = 1\nsearch(42)'))).toEqual([]);
    const result = await session.feedRun('print(kept)\nsearch(42)', { typeCheck: true });
    expect(result).toMatchObject({ stdout: '', usage: { hostCalls: 0 } });
    expect(await errorOf(result)).toMatchObject({ kind: 'type-check', state: 'kept', diagnostics: [{ line: 2 }] });
  });

  test('source that is too much for the checker fails as it would without it', async () => {
    const code = `1${'+1'.repeat(20_000)}`;
    expect((await errorOf(run(code, { typeCheck: true }))).kind).toBe((await errorOf(run(code))).kind);
    expect(await run('sum(map(len, ["ab"]))', { typeCheck: true })).toMatchObject({ value: 2, warnings: [] });
  });
}
