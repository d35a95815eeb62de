import { PythonError, toJson } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { errorOf, lines, MIB, success } from '../helpers.ts';
import type { Context } from './context.ts';

const EXPLODING = 'a = [1]\nfor _ in range(40): a = [a, a]\n';

export function hostMemory({ run, newRepl }: Context) {
  test('a print flood is capped as it arrives', async () => {
    let streamed = 0;
    const result = await run('for _ in range(20_000): print("y" * 5000)', {
      onPrint: (text) => (streamed += text.length),
    });
    expect([result.status, result.truncated, streamed]).toEqual(['ok', true, MIB]);
    expect(result.stdout.length).toBeLessThanOrEqual(MIB);
  });

  test('a flood on one stream leaves the other its share', async () => {
    const code = lines('import sys', 'print("y" * 5000)', 'print("warning", file=sys.stderr)');
    expect(await run(code, { limits: { outputBytes: 100 } })).toMatchObject({ stderr: 'warning\n', truncated: true });
  });

  test('a small value that would explode when written out is refused, by every route', async () => {
    const session = newRepl({ externalFunctions: { f: () => expect.unreachable() } });
    expect(await errorOf(session.feedRun(`${EXPLODING}a`))).toMatchObject({ limit: 'valueBytes' });
    expect(await errorOf(session.feedRun(`${EXPLODING}f(a)`))).toMatchObject({ limit: 'valueBytes' });
    await success(session.feedRun(EXPLODING));
    await expect(session.getVar('a')).rejects.toMatchObject({ exception: { limit: 'valueBytes' } });
    expect((await session.variables())[0]!.preview.length).toBeLessThanOrEqual(120);
  });

  test.each(['{n << 64 for n in range(30_000)}', '{str(n) + "x" * 17_000: n for n in range(1000, 1600)}'])(
    '%s, whose keys all collide in the host, is refused',
    async (code) => {
      expect(await errorOf(run(code))).toMatchObject({ limit: 'valueBytes' });
    },
  );

  test('an enormous integer has a short repr, and JSON that is quick to make', async () => {
    const { value, repr } = await success(run('1 << 4_000_000'));
    expect(repr).toMatch(/^<int of about \d+ bits>$/);
    expect(BigInt(toJson(value) as string) === 1n << 4_000_000n).toBe(true);
  });

  test('a huge message and a deep traceback are cut short', async () => {
    const code = `def f(n): return f(n - 1) if n else int("x" * 100) # ${'c'.repeat(50_000)}\ntry: f(900)\nexcept ValueError: pass\nf(900)`;
    expect(JSON.stringify(await errorOf(run(code))).length).toBeLessThan(3 * MIB);
    expect((await errorOf(run('raise ValueError("x" * 10_000_000)'))).traceback.length).toBeLessThan(MIB);
  });

  test.each([
    ['refuse()', 'hostCalls'],
    ['missing()', 'hostCalls'],
    ['open("/secret")', 'osCalls'],
  ])('retrying %s for ever ends at %s', async (call, limit) => {
    const refuse = () => {
      throw new PythonError('PermissionError', 'no');
    };
    const code = lines('while True:', `  try: ${call}`, '  except Exception: pass');
    const options = { externalFunctions: { refuse }, limits: { hostCalls: 100, osCalls: 100 } };
    expect(await errorOf(run(code, options))).toMatchObject({ limit });
  });

  test('answers that are never collected count as memory', async () => {
    const options = { externalFunctions: { load: async () => 'x'.repeat(100_000) }, limits: { memoryBytes: 2 * MIB } };
    const result = await run('calls = [load() for _ in range(5000)]', options);
    expect(await errorOf(result)).toMatchObject({ limit: 'memoryBytes' });
    expect(result.usage.hostCalls).toBeLessThan(100);
  });

  test.each([
    [0, 32],
    [1_000_000, 3],
  ])('of thousands of calls that never end, with %d bytes each, only %d are let in', async (size, expected) => {
    const controller = new AbortController();
    let open = 0;
    const never = () => new Promise(() => ++open === expected && setTimeout(() => controller.abort(), 30));
    const options = { externalFunctions: { never }, signal: controller.signal, limits: { memoryBytes: 2.5 * MIB } };
    await run(`text = "x" * ${size}\ncalls = [never(text) for _ in range(5000)]`, options);
    expect(open).toBe(expected);
  });
}
