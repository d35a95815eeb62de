import {
  formatResult,
  hostFunction,
  memoryStore,
  MontyRuntime,
  subAgent,
  type SubAgentOptions,
} from '@monty-sdk/runtime';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { approveAll, assertStatus, blocker, errorOf, ok, opener, pause, refunds, sleep, valueOf } from './helpers.ts';

const open = opener();
const ask = hostFunction({ name: 'ask', output: z.int(), awaitable: true, handler: (_, { defer }) => defer() });

/** An agent whose model runs these scripts, and then answers with the last one's text. */
function agent(scripts: string[], functions: unknown[], more: Partial<SubAgentOptions> = {}) {
  const steps: unknown[] = [];
  const clerk = subAgent({
    name: 'clerk',
    runtime: ({ fs }) => new MontyRuntime({ functions: functions as never, os: { fs } }),
    step({ turns }) {
      steps.push(turns.map(({ memo }) => memo));
      const code = scripts[turns.length];
      return code ? { code, memo: turns.length } : { value: turns.at(-1)?.text };
    },
    ...more,
  });
  const session = { store: memoryStore(), id: 'a' };
  const request = (options = {}) =>
    open({ functions: [clerk], session, snapshotKey: 'key', os: { scratch: '/out' }, ...options });
  return { clerk, steps, store: session.store, request };
}

test("a child's requests pause the parent, and are answered through it in other requests, with nothing repeated", async () => {
  const { refund, paid } = refunds(true);
  const scripts = [
    'log = [await refund(5)]',
    'import asyncio\nlog += await asyncio.gather(refund(200), ask())',
    'open("/out/a", "w").write("A")\nlog + [await refund(300)]',
  ];
  const { steps, request } = agent(scripts, [refund, ask]);
  const first = await pause(request(), 'clerk(), open("/out/a").read()');
  expect(first.approvals).toMatchObject([{ name: 'refund', args: { amount: 200 }, via: ['clerk'] }, { kind: 'value' }]);
  expect(formatResult(first)).toMatch(/inside clerk[^]*- clerk\(\): started.*\n  - refund\(5\): ok/);
  const [a, b] = first.approvals;
  await expect(request().resume({ [a!.id]: true, [b!.id]: { value: 'x' } }).result).rejects.toThrow('output schema');
  const second = assertStatus(await request().resume({ [a!.id]: true, [b!.id]: { value: 7 } }).result, 'paused');
  const ended = await request().resume(approveAll(second.approvals)).result;
  expect(ended).toMatchObject({ value: [expect.stringContaining("['paid 5', 'paid 200', 7, 'paid 300']"), 'A'] });
  expect([paid, steps]).toEqual([
    [5, 200, 300],
    [[], [0], [0, 1], [0, 1, 2]],
  ]);
});

test("a grandchild's request comes up through both, and a denial is an error in the script that asked", async () => {
  const inner = agent(['refund(500)'], [refunds().refund]);
  const { request } = agent(['clerk()'], [inner.clerk], { name: 'manager' });
  const [{ id, via }] = (await pause(request(), 'manager()')).approvals;
  expect(via).toEqual(['manager', 'clerk']);
  expect(await request().resume({ [id]: { deny: 'too much' } }).result).toMatchObject({
    value: expect.stringContaining('denied: too much'),
  });
});

test("the parent's onApproval answers the child, whose handlers get the parent's data", async () => {
  const whoami = hostFunction({ name: 'whoami', needsApproval: true, handler: (_, { data }) => data });
  const runtime = agent(['whoami()'], [whoami]).request({ onApproval: () => true, data: 'ann' });
  expect([await valueOf(runtime, 'clerk()'), await runtime.invoke('clerk')]).toEqual([
    "Result:\n'ann'",
    "Result:\n'ann'",
  ]);
});

test("the model hears of a child's calls when the parent is dropped, cancelled or lost", async () => {
  const { block, entered } = blocker();
  const { store, request } = agent(['refund(20)\nrefund(500)\nblock()'], [refunds().refund, block]);
  await pause(request(), 'clerk()');
  const again = await pause(request({ whenPaused: 'discard' }), 'clerk()');
  expect(formatResult(again)).toMatch(/was dropped[^]*- clerk\(\): may not have finished\n  - refund\(20\): ok/);

  const run = request({ session: { store, id: 'a', leaseMs: 300 }, snapshotKey: 'key' }).resume(
    approveAll(again.approvals),
  );
  const signal = await entered;
  const copy = memoryStore();
  await copy.put('a', (await store.get('a'))!.bytes, undefined);
  run.cancel();
  expect(formatResult(await run.result)).toContain('  - refund(500): ok\n  - block(): may not have finished');
  await expect.poll(() => signal.aborted).toBe(true);
  await sleep(350);
  const { interrupted } = await ok(request({ session: { store: copy, id: 'a' } }), '1');
  expect(interrupted?.approved).toMatchObject([{ name: 'refund', via: ['clerk'] }]);
});

test.each([
  [{ steps: 2 }, ['1', '2'], 'steps is 2'],
  [{ hostCalls: 2 }, ['refund(1)', 'refund(500)', 'refund(1)'], 'hostCalls is 2'],
  [{ cpuMs: 50 }, ['while True: pass'], 'cpuMs is 50'],
  [{ wallMs: 100 }, ['import time\ntime.sleep(60)'], 'wallMs is 100'],
])('the budget %j holds for the whole call', async (budget, scripts, message) => {
  const runtime = agent(scripts, [refunds().refund], { budget }).request({ onApproval: () => true });
  expect((await errorOf(runtime, 'clerk()')).message).toContain(message);
});

test.each<[Partial<SubAgentOptions>, string]>([
  [{ step: () => JSON.parse('{') }, 'JSON'],
  [{ step: () => Promise.reject(new Error('no luck')) }, 'no luck'],
  [{ step: () => new Promise(() => {}), budget: { wallMs: 50 } }, 'used up its budget'],
  [{ step: () => 'print(1)' as never }, 'must give { code } or { value }'],
  [{ runtime: () => Promise.reject(new Error('no luck')) }, 'no luck'],
  [{ runtime: () => new MontyRuntime({ stateless: true }) }, 'not stateless'],
])('a callback that misbehaves (%#) raises in the parent', async (options, message) => {
  expect((await errorOf(agent(['1'], [], options).request(), 'clerk()')).message).toContain(message);
});

test('an agent that calls itself without end is stopped', async () => {
  const functions: unknown[] = [];
  const { clerk, request } = agent(['clerk()'], functions);
  functions.push(clerk);
  expect(await valueOf(request(), 'clerk()')).toContain('nested only 8 deep');
});

test('a pause stays if its sub-agent has become a plain function', async () => {
  const { request } = agent(['refund(500)'], [refunds().refund]);
  const decisions = approveAll((await pause(request(), 'clerk()')).approvals);
  const changed = request({ functions: [hostFunction({ name: 'clerk', handler: () => 1 })] });
  await expect(changed.resume(decisions).result).rejects.toThrow('sub-agent "clerk"');
  expect(await request().resume(decisions).result).toMatchObject({ status: 'ok' });
});
