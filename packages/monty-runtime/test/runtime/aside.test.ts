import { formatResult, hostFunction, memoryStore, type MontyRuntimeOptions, pythonTool } from '@monty-sdk/runtime';
import { describe, expect, test } from 'vitest';
import { approveAll, assertStatus, blocker, errorOf, ok, opener, pause, refunds, sleep, valueOf } from './helpers.ts';

const open = opener();

function chat(options: MontyRuntimeOptions = {}) {
  const { refund, paid } = refunds();
  const session = { store: memoryStore(), id: 'chat' };
  const request = (more = {}) =>
    open({ functions: [refund], session, whenPaused: 'aside', os: { scratch: '/out' }, ...options, ...more });
  const say = (code: string, restart = false) => pythonTool(request()).execute({ code, restart });
  return { paid, store: session.store, request, say };
}

describe("whenPaused: 'aside'", () => {
  test('runs on a copy of the variables from before the pause, keeps its files, and leaves the pause', async () => {
    const { paid, store, request, say } = chat();
    await ok(request(), 'log = ["before"]');
    const { approvals } = await pause(request(), 'log.append("paused")\nrefund(500)\nlog, open("/out/a").read()');
    const listed = await store.listPaused();
    expect(listed.sessions).toMatchObject([{ id: 'chat' }]);
    expect(await say('log.append("aside")\nopen("/out/a", "w").write("A")\nlog')).toMatch(
      /\['before', 'aside'\][^]*still waiting[^]*- refund/,
    );
    expect(await say('log', true)).toContain("['before']");
    expect(await say('refund(5)\nrefund(600)')).toContain('an earlier script is still waiting');
    expect([await request().pendingApprovals(), await store.listPaused()]).toEqual([approvals, listed]);
    expect(await request().resume(approveAll(approvals)).result).toMatchObject({ value: [['before', 'paused'], 'A'] });
    expect([paid, (await store.listPaused()).sessions]).toEqual([[5, 500], []]);
  });

  test('keeps the pause through a limit, and through a call back into the session', async () => {
    const back = hostFunction({ name: 'back', handler: (): Promise<unknown> => runtime.getVar('x') });
    const runtime = open({ functions: [refunds().refund, back], whenPaused: 'aside' });
    const { approvals } = await pause(runtime, 'refund(500)');
    expect(await runtime.execute('while True: pass', { limits: { cpuMs: 20 } }).result).toMatchObject({
      stillWaiting: approvals,
    });
    if (typeof document === 'undefined') await errorOf(runtime, 'back()');
    expect(await runtime.resume(approveAll(approvals)).result).toMatchObject({ value: 'paid 500' });
    expect((await ok(runtime, '1')).earlier).toMatchObject([{ fate: 'resumed' }]);
  });

  test('keeps the pause if the process dies during a run aside', async () => {
    const { block, entered } = blocker();
    const { store, request } = chat({ functions: [refunds().refund, block] });
    const { approvals } = await pause(request(), 'refund(500)');
    request({ session: { store, id: 'chat', leaseMs: 100 } }).execute('block()');
    await entered;
    await store.put('copy', (await store.get('chat'))!.bytes, undefined);
    await sleep(150);
    const result = await request({ session: { store, id: 'copy' } }).resume(approveAll(approvals)).result;
    expect(result).toMatchObject({ value: 'paid 500', interrupted: { approved: [] } });
  });
});

describe('a run that is resumed elsewhere', () => {
  test.each([
    [true, /has ended[^]*Output:\nbefore\n\nResult:\n'paid 500'[^]*- refund\(500\): ok[^]*Result:\n42$/],
    [{ deny: 'too much' }, /has ended[^]*PermissionError.*too much[^]*Result:\n42$/],
  ])('with %j is reported by the next result, once', async (decision, text) => {
    const { request, say } = chat({ whenPaused: undefined });
    const [{ id }] = (await pause(request(), 'print("before")\nrefund(500)')).approvals;
    await request().resume({ [id]: decision }).result;
    expect([await say('6 * 7'), await say('6 * 7')]).toEqual([expect.stringMatching(text), 'Result:\n42']);
  });

  test('is not reported again if the model got its result', async () => {
    const { request, say } = chat();
    await request().resume(approveAll((await pause(request(), 'refund(500)')).approvals), { forModel: true }).result;
    expect(await say('6 * 7')).toBe('Result:\n42');
  });

  test('gives a late resume for the model its next pause, and then its end, and runs nothing', async () => {
    const { paid, request, say } = chat();
    const first = approveAll((await pause(request(), 'refund(200)\nrefund(300)\n{"sum": (500, 1.5)}')).approvals);
    const late = () => request().resume(first, { forModel: true }).result;
    const { approvals } = assertStatus(await request().resume(first).result, 'paused');
    expect(await late()).toMatchObject({ status: 'paused', approvals, alreadyResumed: true });
    const ended = await request().resume(approveAll(approvals)).result;
    expect(await late()).toEqual({ ...ended, alreadyResumed: true });
    await expect(request().resume(first).result).rejects.toMatchObject({ code: 'invalid-state' });
    expect([paid, await say('1')]).toEqual([[200, 300], 'Result:\n1']);
  });

  test('is kept small, and says that it was cut', async () => {
    const { store, request } = chat();
    const { approvals } = await pause(request(), 'refund(500)\nprint("y" * 100_000)\nlist(range(100_000))');
    await request().resume(approveAll(approvals)).result;
    await request().clearState();
    expect((await store.get('chat'))!.bytes.length).toBeLessThan(20_000);
    expect(formatResult(await ok(request(), '1'))).toMatch(/\[0, 1, 2[^]*too large to keep whole/);
  });
});

test('a result that replaces a paused one repeats what that one told of earlier runs', async () => {
  const { request } = chat({ whenPaused: 'discard' });
  await pause(request(), 'refund(20)\nrefund(500)');
  const { approvals, earlier } = await pause(request(), 'refund(600)');
  expect(earlier).toHaveLength(1);
  expect((await request().resume(approveAll(approvals), { forModel: true }).result).earlier).toEqual(earlier);
  expect(await valueOf(request(), '1')).toBe(1);
});
