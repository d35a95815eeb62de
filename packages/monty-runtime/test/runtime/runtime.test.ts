import { MontyRepl, ReplPlatform, toJson, unwrap } from '@monty-sdk/core';
import { type BridgeEvent, hostFunction, PlatformBridge } from '@monty-sdk/runtime';
import { memoryFs } from '@monty-sdk/vfs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { blocker, collect, errorOf, gate, ok, onEveryPlatform, outcomes, valueOf } from './helpers.ts';

const echo = hostFunction({
  name: 'echo',
  input: z.object({ value: z.unknown() }),
  handler({ value }, { progress }) {
    progress('half');
    return value;
  },
});

onEveryPlatform((open, platform) => {
  test('variables last, and operations take effect in order', async () => {
    const runtime = open({ inputs: { base: 1 }, preamble: 'start = base' });
    void runtime.setVar('rows', [1, 2]);
    runtime.execute('total = start + sum(rows) + extra', { inputs: { extra: 10 } });
    expect(await runtime.getVar('total')).toBe(14);
    expect(await runtime.variables()).toContainEqual({ name: 'rows', type: 'list', preview: '[1, 2]' });
    await runtime.clearState();
    expect([await runtime.getVar('total'), await runtime.getVar('start')]).toEqual([undefined, 1]);
  });

  test('a failed run lists its calls and keeps its variables', async () => {
    const runtime = open({ functions: [echo], externalFunctions: { one: async () => 1 } });
    const result = await runtime.execute('a = echo(7.0)\nb = await one(k={"2": 1, "1": 2})\nprint("x")\n[][0]').result;
    expect(result).toMatchObject({
      stdout: 'x\n',
      error: { type: 'IndexError', state: 'kept' },
      usage: { hostCalls: 2 },
    });
    expect(result.calls).toEqual([
      { id: expect.any(String), name: 'echo', args: '7.0', outcome: 'ok', durationMs: expect.any(Number) },
      {
        id: expect.any(String),
        name: 'one',
        args: "k={'2': 1, '1': 2}",
        outcome: 'ok',
        durationMs: expect.any(Number),
      },
    ]);
    expect(unwrap(await runtime.execute('a + b').result, z.number())).toBe(8);
    expect(toJson(result)).toMatchObject({ status: 'error', calls: [{ name: 'echo' }, { name: 'one' }] });
  });

  test('cancelling aborts the handler, rolls back, and leaves the session usable', async () => {
    const { block, entered } = blocker();
    const runtime = open({ functions: [block] });
    await ok(runtime, 'log = []');
    const run = runtime.execute('log.append("hello")\nblock()');
    const queued = runtime.execute('log.append("never")');
    const signal = await entered;
    queued.cancel();
    expect(await queued.result).toMatchObject({ error: { kind: 'cancelled' }, calls: [] });
    run.cancel();
    const result = await run.result;
    expect(result).toMatchObject({ error: { kind: 'cancelled', state: 'rolled-back' } });
    expect([signal.aborted, outcomes(result)]).toEqual([true, ['block aborted']]);
    expect(await valueOf(runtime, 'log')).toEqual([]);
  });

  test('limits reach the engine, from the constructor and from the run', async () => {
    const runtime = open({ functions: [echo], limits: { hostCalls: 3, cpuMs: 100 } });
    expect(await errorOf(runtime, 'while True: pass')).toMatchObject({ kind: 'limit', limit: 'cpuMs' });
    const result = await runtime.execute('while True: echo(1)', { limits: { cpuMs: 30_000 } }).result;
    expect(result).toMatchObject({ error: { limit: 'hostCalls' }, calls: { length: 3 } });
  });

  test('dispose ends a run that computes, and refuses the next', async () => {
    const started = gate();
    const runtime = open({ onPrint: () => started.open(), limits: { cpuMs: Infinity } });
    const run = runtime.execute('print(1)\nwhile True: pass');
    await started.opened;
    await Promise.all([runtime.dispose(), runtime.dispose()]);
    expect(await run.result).toMatchObject({ error: { kind: 'cancelled' } });
    await expect(runtime.execute('1').result).rejects.toMatchObject({ code: 'disposed' });
    await expect(runtime.getVar('x')).rejects.toMatchObject({ code: 'disposed' });
  });

  test('a handler that calls back into its own session gets an error, and no hang', async () => {
    const again = hostFunction({ name: 'again', handler: (): unknown => runtime.execute('1').result });
    const runtime = open({ functions: [again] });
    expect((await errorOf(runtime, 'again()')).message).toContain('called back into the session');
  });

  test('stateless runs have new globals, and overlap', async () => {
    const { block, entered, release } = blocker();
    const runtime = open({ stateless: true, functions: [block], preamble: 'seen = []' });
    const slow = runtime.execute('seen.append(1)\nblock()\nseen');
    await entered;
    expect(await valueOf(runtime, 'seen')).toEqual([]);
    release();
    expect(await slow.result).toMatchObject({ value: [1] });
    await expect(runtime.getVar('seen')).rejects.toMatchObject({ code: 'invalid-state' });
    await expect(runtime.snapshot()).rejects.toMatchObject({ code: 'invalid-state' });
  });

  test('events are live, ordered, plain JSON, and the same for a late reader and a subscriber', async () => {
    const { block, release } = blocker();
    const runtime = open({ functions: [echo, block], os: { fs: memoryFs({ '/a': 'secret' }) } });
    const heard: BridgeEvent[] = [];
    const unsubscribe = runtime.subscribe((event) => heard.push(event));
    const run = runtime.execute(
      'print("a")\necho([2**70, "x" * 9999])\nfrom pathlib import Path\nt = Path("/a").read_text()\nblock()',
    );
    const live: BridgeEvent[] = [];
    for await (const event of run.events) {
      live.push(event);
      if (event.type === 'call-start' && event.name === 'block') release();
    }
    expect(live.map(({ type }) => type).join()).toBe(
      'run-start,print,call-start,call-progress,call-end,os-call,call-start,call-end,run-end',
    );
    expect(live[5]).toEqual({ type: 'os-call', runId: run.id, operation: 'Path.read_text', path: '/a' });
    expect(live.every((event) => event.runId === run.id && JSON.stringify(event).length < 500)).toBe(true);
    expect(JSON.parse(JSON.stringify(live))).toEqual(live);
    expect(await collect(run.events)).toEqual(live);
    unsubscribe();
    await ok(runtime, '1');
    expect(heard).toEqual(live);
  });

  test('a reader that comes too late is told of the gap, and one that keeps up has none', async () => {
    const run = open({ functions: [echo] }).execute('for i in range(4000): echo(i)');
    expect(await collect(run.events)).toHaveLength(12_002);
    const late = await collect(run.events);
    expect([late[0]!.type, late.at(-1)!.type]).toEqual(['run-start', 'run-end']);
    expect(late.filter(({ type }) => type === 'events-dropped')).toMatchObject([{ count: 12_002 - (late.length - 1) }]);
  });

  test('the handle is no thenable, leaving the loop does not cancel, and events end after a rejection', async () => {
    const runtime = open();
    const run = runtime.execute('import time\ntime.sleep(0.01)\n1');
    expect('then' in run).toBe(false);
    for await (const _ of run.events) break;
    expect(await run.result).toMatchObject({ value: 1 });
    const bad = runtime.execute(5 as never);
    expect((await collect(bad.events)).at(-1)).toMatchObject({ type: 'run-end', status: 'rejected' });
    await expect(bad.result).rejects.toMatchObject({ code: 'invalid-argument' });
    await expect(runtime.execute('1', { input: {} } as never).result).rejects.toThrow('no option "input"');
  });

  test('a listener that throws does not fail the run', async () => {
    const report = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => report.mockRestore());
    const runtime = open();
    runtime.subscribe(() => {
      throw new Error('oops');
    });
    expect(await valueOf(runtime, '1')).toBe(1);
    expect(report).toHaveBeenCalledTimes(2);
  });

  test("a run's own os keeps the session's scratch folder", async () => {
    const runtime = open({ os: { scratch: '/out', env: { WHO: 'ann' } } });
    const code = 'import os\nopen("/out/who", "a").write(os.getenv("WHO"))';
    await ok(runtime, code);
    await runtime.execute(code, { os: { scratch: '/out', env: { WHO: 'bob' } } }).result;
    await runtime.clearState();
    expect(new TextDecoder().decode(await runtime.fs.readFile('/out/who'))).toBe('annbob');
  });

  test('writes that a file system held back are stored before the result, or warned of', async () => {
    const flush = vi.fn<() => Promise<void>>().mockResolvedValueOnce().mockRejectedValueOnce(new Error('disk full'));
    const runtime = open({ os: { fs: { ...memoryFs(), flush } } });
    expect((await ok(runtime, 'open("/a", "a").write("x")')).warnings).toEqual([]);
    expect((await ok(runtime, 'open("/a", "a").write("x")')).warnings[0]!.message).toContain('disk full');
  });

  test('a bridge works alone, with a session for each run or with that of a REPL', async () => {
    const repl = new MontyRepl({ platform });
    const alone = new PlatformBridge({ platform, functions: [echo] });
    const shared = new PlatformBridge({ platform: new ReplPlatform(repl), functions: [echo] });
    await Promise.all([ok(alone, 'x = echo(1)'), ok(shared, 'x = echo(2)')]);
    expect((await errorOf(alone, 'x')).type).toBe('NameError');
    await Promise.all([alone.dispose(), shared.dispose()]);
    expect(await repl.getVar('x')).toBe(2);
    await repl.dispose();
  });
});
