import { formatResult, hostFunction } from '@monty-sdk/runtime';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { approveAll, assertStatus, ok, opener, pause, refunds } from './helpers.ts';

const open = opener();
const tick = hostFunction({ name: 'tick', input: z.object({ n: z.int() }), handler: () => null });

test('every call is listed within the default limit', async () => {
  const result = await ok(open({ functions: [tick] }), 'for n in range(10_000): tick(n)');
  expect([result.calls.length, result.callsDropped]).toEqual([10_000, undefined]);
});

test('a longer run lists its first and latest calls, keeps one that waits, and counts the rest', async () => {
  const { refund, paid } = refunds(true);
  const options = { functions: [tick, refund], limits: { hostCalls: Infinity } };
  const [first, later] = [open(options), open(options)];
  const paused = await pause(
    first,
    `for n in range(1500): tick(n)
waiting = refund(500)
for n in range(1501, 11_000): tick(n)
await waiting
tick(11_000)
1/0`,
  );
  expect([paused.calls.length, paused.callsDropped]).toEqual([10_001, 999]);
  expect(paused.calls[1000]).toMatchObject({ name: 'refund', outcome: 'waiting' });

  await later.restore(await first.snapshot());
  const result = assertStatus(await later.resume(approveAll(paused.approvals)).result, 'error');
  expect([paid, result.calls.length, result.callsDropped]).toEqual([[500], 10_000, 1001]);
  expect([0, 999, 1000, 9999].map((at) => result.calls[at]!.args)).toEqual(['0', '999', '2001', '11000']);
  expect(formatResult(result)).toContain('- 1001 more calls, not listed');
});
