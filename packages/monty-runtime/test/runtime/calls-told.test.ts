import { FatalHostError } from '@monty-sdk/core';
import { formatResult, hostFunction, memoryStore, pythonTool, type MontyRuntime } from '@monty-sdk/runtime';
import { describe, expect, test } from 'vitest';
import { assertStatus, blocker, ok, opener, outcomes, pause, refunds, sleep } from './helpers.ts';

const open = opener();
const PAID = 'Calls that already ran, and were not undone:\n- refund(20): ok';
const PAUSES = 'for cents in [20, 500]: refund(cents)';
const textOf = async (runtime: MontyRuntime, code: string) => formatResult(await runtime.execute(code).result);

describe('the model is told which calls ran', () => {
  test.each([
    ['an error', 'refund(20)\n1 / 0'],
    ['a limit', 'refund(20)\nwhile True: pass'],
    ['a pause', PAUSES],
  ])('after %s', async (_, code) => {
    expect(await textOf(open({ functions: [refunds().refund], limits: { cpuMs: 300 } }), code)).toContain(PAID);
  });

  test.each<[string, (runtime: MontyRuntime) => unknown]>([
    ["whenPaused: 'discard'", () => {}],
    ['discardPaused', (runtime) => runtime.discardPaused()],
    ['clearState', (runtime) => runtime.clearState()],
  ])('once, after a pause is dropped by %s in another request', async (_, drop) => {
    const session = { store: memoryStore(), id: 'a' };
    const request = () => open({ functions: [refunds().refund], session, whenPaused: 'discard' });
    await pause(request(), PAUSES);
    await drop(request());
    const text = await textOf(request(), '6 * 7');
    expect(text).toMatch(/was dropped[^]*- refund\(20\): ok[^]*did not run:\n- refund\(500\)[^]*Result:\n42$/);
    expect(await textOf(request(), '6 * 7')).toBe('Result:\n42');
  });

  test('after a failure of the host', async () => {
    const externalFunctions = { fail: () => Promise.reject(new FatalHostError('down')) };
    const runtime = open({ functions: [refunds().refund], externalFunctions });
    await expect(runtime.execute('refund(20)\nawait fail()').result).rejects.toThrow('down');
    expect(await textOf(runtime, '1')).toContain(PAID);
  });

  test('after a crash, as far as the store had heard', async () => {
    const { block, entered } = blocker();
    const [store, copy] = [memoryStore(), memoryStore()];
    const functions = [refunds().refund, block];
    const { approvals } = await pause(open({ functions, session: { store, id: 'a' } }), `${PAUSES}\nblock()`);
    open({ functions, session: { store, id: 'a', leaseMs: 100 } }).resume({ [approvals[0]!.id]: true });
    await entered;
    await copy.put('a', (await store.get('a'))!.bytes, undefined);
    await sleep(150);
    const text = await textOf(open({ functions, session: { store: copy, id: 'a' } }), '1');
    expect(text).toMatch(/may have happened:\n- refund\(\{'amount': 500\}\)[^]*- refund\(20\): ok/);
  });

  test('when an await is missing', async () => {
    const { refund, paid } = refunds(true);
    const text = await textOf(open({ functions: [refund] }), 'refund(20)\nrefund(500)\n"done"');
    expect(text).toContain(`${PAID}\n\nCalls that did not run:\n- refund(500): never started`);
    expect(text).toContain('`await refund(…)`');
    expect(paid).toEqual([20]);
  });
});

test("a model's restart drops no pause that the host has asked to keep", async () => {
  const runtime = open({ functions: [refunds().refund], whenPaused: 'reject' });
  await pause(runtime, PAUSES);
  await expect(pythonTool(runtime).execute({ code: '1', restart: true })).rejects.toThrow('is paused');
  expect(await runtime.pendingApprovals()).toHaveLength(1);
});

describe('an approved call runs to its end', () => {
  const GATHER = 'import asyncio\nawait asyncio.gather(send("a"), send("b"))';

  function sender(work: () => Promise<unknown>) {
    const sent: unknown[] = [];
    const send = hostFunction({
      name: 'send',
      input: { type: 'object', properties: { to: { type: 'string' } } },
      needsApproval: true,
      async handler({ to }, { signal }) {
        await work();
        sent.push([to, signal.aborted]);
      },
    });
    return { functions: [send], sent };
  }

  test('though the call beside it is denied', async () => {
    const { functions, sent } = sender(() => sleep(100));
    const runtime = open({ functions });
    const [a, b] = (await pause(runtime, GATHER)).approvals;
    const result = assertStatus(await runtime.resume({ [a!.id]: true, [b!.id]: false }).result, 'error');
    expect([result.error.type, outcomes(result), sent]).toEqual([
      'PermissionError',
      ['send ok', 'send denied'],
      [['a', false]],
    ]);
  });

  test('when onApproval decides', async () => {
    const { functions, sent } = sender(() => sleep(100));
    const result = await open({ functions, onApproval: ({ args }) => args.to === 'a' }).execute(GATHER).result;
    expect([outcomes(result), sent]).toEqual([['send ok', 'send denied'], [['a', false]]]);
  });

  test('within the limits', async () => {
    const { functions } = sender(() => new Promise(() => {}));
    const runtime = open({ functions, onApproval: ({ args }) => args.to === 'a' });
    await ok(runtime, 'import asyncio');
    const result = await runtime.execute(GATHER, { limits: { wallMs: 1000 } }).result;
    expect(result).toMatchObject({ error: { limit: 'wallMs' } });
    expect(outcomes(result)).toEqual(['send aborted', 'send denied']);
  });
});

test.each([undefined, { type: 'array' }, { type: 'array', items: { type: 'string' } }])(
  'a sparse array from a function is a limit error, with the output schema %j',
  async (output) => {
    const rows = hostFunction({ name: 'rows', output, handler: () => Object.assign([], { 200_000_000: 'row' }) });
    const result = await open({ functions: [rows] }).execute('len(rows())').result;
    expect(result).toMatchObject({ error: { kind: 'limit', limit: 'valueBytes' } });
  },
);
