import { MontyRepl, unwrap } from '@monty-sdk/core';
import { type ApprovalRequest, hostFunction, type Interceptor, PlatformBridge } from '@monty-sdk/runtime';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import {
  approveAll,
  assertStatus,
  blocker,
  collect,
  errorOf,
  gate,
  ok,
  onEveryPlatform,
  outcomes,
  pause,
  refunds,
  sleep,
  valueOf,
} from './helpers.ts';

const CAUGHT = 'try:\n    refund(500)\nexcept PermissionError as e:\n    print(e)';

onEveryPlatform((open, platform) => {
  describe('in place', () => {
    test.each([
      [true, ''],
      [false, 'The call to refund() was denied.\n'],
      [{ deny: 'too much' }, 'The call to refund() was denied: too much\n'],
      ['yes', 'The call to refund() was denied.\n'],
      [undefined, 'The call to refund() was denied.\n'],
    ])('the answer %j', async (decision, stdout) => {
      const { refund, paid } = refunds();
      const asked: ApprovalRequest[] = [];
      const runtime = open({
        functions: [refund],
        onApproval: async (request) => (asked.push(request), decision as never),
      });
      expect((await ok(runtime, `refund(5)\n${CAUGHT}`)).stdout).toBe(stdout);
      expect(asked).toEqual([
        {
          id: expect.any(String),
          kind: 'approval',
          callId: expect.any(String),
          createdAt: expect.any(Number),
          name: 'refund',
          args: { amount: 500 },
        },
      ]);
      expect(paid).toEqual(stdout ? [5] : [5, 500]);
    });

    test('the wait counts against no limit, and the clock goes on afterwards', async () => {
      const runtime = open({ functions: [refunds().refund], onApproval: () => sleep(1100).then(() => true) });
      await ok(runtime, '1');
      const result = await runtime.execute('refund(500)\nimport time\ntime.sleep(60)', { limits: { wallMs: 1000 } })
        .result;
      expect(result).toMatchObject({ error: { limit: 'wallMs' }, calls: [{ outcome: 'ok' }] });
    });

    test('an answer that comes after the run has ended runs nothing', async () => {
      const { refund, paid } = refunds();
      const [asked, answer] = [gate(), gate<boolean>()];
      const run = open({ functions: [refund], onApproval: () => (asked.open(), answer.opened) }).execute('refund(500)');
      await asked.opened;
      run.cancel();
      expect(outcomes(await run.result)).toEqual(['refund skipped']);
      answer.open(true);
      await sleep(5);
      expect(paid).toEqual([]);
    });

    test('nobody can change what was shown', async () => {
      const { refund, paid } = refunds();
      const given = { amount: 500 };
      let seen: Record<string, unknown>;
      const runtime = open({
        functions: [refund],
        interceptors: [({ args }, next) => ((seen = args), next())],
        onApproval({ args }) {
          args.amount = seen.amount = given.amount = 9999;
          return true;
        },
      });
      await runtime.invoke('refund', given);
      expect(paid).toEqual([500]);
    });
  });

  test('with nobody to ask and no way to pause, nothing runs', async () => {
    const { refund, paid } = refunds();
    await expect(open({ functions: [refund] }).invoke('refund', { amount: 500 })).rejects.toMatchObject({
      code: 'approval-required',
    });
    for (const runner of [
      open({ functions: [refund], stateless: true }),
      new PlatformBridge({ platform, functions: [refund] }),
    ]) {
      expect((await errorOf(runner, 'refund(500)')).type).toBe('PermissionError');
    }
    expect(paid).toEqual([]);
  });

  test('a run pauses many times, and its output, calls and usage add up', async () => {
    const { refund, paid } = refunds();
    const runtime = open({ functions: [refund] });
    const first = await pause(runtime, `for n in [1, 200, 2, 300]:\n    print(refund(n))\n${CAUGHT}\n"done"`);
    expect(first).toMatchObject({ stdout: 'paid 1\n', approvals: [{ name: 'refund', args: { amount: 200 } }] });
    expect(outcomes(first)).toEqual(['refund ok', 'refund waiting']);
    expect(await runtime.pendingApprovals()).toEqual(first.approvals);
    expect(() => unwrap(first)).toThrow('paused');
    const second = assertStatus(await runtime.resume(approveAll(first.approvals)).result, 'paused');
    const third = assertStatus(await runtime.resume(approveAll(second.approvals)).result, 'paused');
    const run = runtime.resume({ [third.approvals[0]!.id]: { deny: 'enough' } });
    const last = assertStatus(await run.result, 'ok');
    expect(last.stdout).toBe('paid 1\npaid 200\npaid 2\npaid 300\nThe call to refund() was denied: enough\n');
    expect(outcomes(last)).toEqual([...Array(4).fill('refund ok'), 'refund denied']);
    expect([last.usage.hostCalls, last.calls[1]!.id, paid]).toEqual([5, first.calls[1]!.id, [1, 200, 2, 300]]);
    expect((await collect(run.events)).map(({ type }) => type).join()).toBe(
      'run-start,call-start,call-end,print,run-end',
    );
    expect(await runtime.pendingApprovals()).toEqual([]);
  });

  test('calls that wait together are one batch, after those in flight have finished', async () => {
    const { refund, paid } = refunds(true);
    const { block, entered, release } = blocker('block', true);
    const runtime = open({ functions: [refund, block] });
    const pausing = pause(
      runtime,
      'import asyncio\nawait asyncio.gather(block(), *[refund(n) for n in range(60, 160)])',
    );
    await entered;
    release();
    const { approvals } = await pausing;
    expect([approvals.length, paid.length]).toEqual([59, 41]);
    const later = open({ functions: [refund] });
    await later.restore(await runtime.snapshot());
    const amounts = Array.from({ length: 100 }, (_, at) => 60 + at);
    expect(unwrap(await later.resume(approveAll(approvals)).result)).toEqual([
      'released',
      ...amounts.map((n) => `paid ${n}`),
    ]);
    expect(paid).toEqual(amounts);
  });

  test("a run's own limits hold across a pause", async () => {
    const [runtime, later] = [open({ functions: [refunds().refund] }), open({ functions: [refunds().refund] })];
    await runtime.execute('refund(1)\nrefund(500)\nrefund(2)', { limits: { hostCalls: 2, wallMs: Infinity } }).result;
    await later.restore(await runtime.snapshot());
    const decisions = approveAll(await later.pendingApprovals());
    expect(await later.resume(decisions).result).toMatchObject({ error: { limit: 'hostCalls', state: 'rolled-back' } });
    expect(await runtime.resume(decisions, { limits: { hostCalls: 3 } }).result).toMatchObject({ value: 'paid 2' });
  });

  test('bad decisions reject before anything runs, and the pause stays good', async () => {
    const { refund, paid } = refunds(true);
    const runtime = open({ functions: [refund] });
    const { approvals } = await pause(runtime, 'import asyncio\nawait asyncio.gather(refund(200), refund(300))');
    const all = approveAll(approvals);
    for (const bad of [
      {},
      approveAll(approvals.slice(1)),
      { ...all, other: true },
      { ...all, [approvals[0]!.id]: undefined },
      true,
    ]) {
      await expect(runtime.resume(bad as never).result).rejects.toMatchObject({ code: 'invalid-argument' });
    }
    expect(await runtime.resume(all, { signal: AbortSignal.abort() }).result).toMatchObject({
      error: { kind: 'cancelled' },
    });
    expect(paid).toEqual([]);
    const [once, twice] = [runtime.resume(all), runtime.resume(all)];
    await expect(twice.result).rejects.toMatchObject({ code: 'invalid-state' });
    expect([(await once.result).status, paid]).toEqual(['ok', [200, 300]]);
  });

  test.each(['true', 1, null, { approve: true }, { deny: true }, { deny: undefined }])(
    'the decision %j denies',
    async (decision) => {
      const { refund, paid } = refunds();
      const runtime = open({ functions: [refund] });
      const { approvals } = await pause(runtime, CAUGHT);
      const result = await runtime.resume({ [approvals[0]!.id]: decision as never }).result;
      expect([result.stdout, paid]).toEqual(['The call to refund() was denied.\n', []]);
    },
  );

  test('a resume that is cancelled at once runs nothing, and the pause stays good', async () => {
    const { refund, paid } = refunds();
    const runtime = open({ functions: [refund] });
    const { approvals } = await pause(runtime, 'refund(500)');
    const run = runtime.resume(approveAll(approvals));
    run.cancel();
    expect(await run.result).toMatchObject({ error: { kind: 'cancelled' } });
    expect([paid, await runtime.pendingApprovals()]).toEqual([[], approvals]);
  });

  test('a paused run keeps others out until it is discarded', async () => {
    const runtime = open({ functions: [refunds().refund] });
    await ok(runtime, 'x = 1');
    await pause(runtime, 'x = 2\nrefund(500)');
    await expect(runtime.execute('x').result).rejects.toMatchObject({
      code: 'invalid-state',
      message: expect.stringMatching(/discardPaused/),
    });
    await expect(runtime.setVar('x', 3)).rejects.toMatchObject({ code: 'invalid-state' });
    await runtime.discardPaused();
    await runtime.discardPaused();
    expect(await valueOf(runtime, 'x')).toBe(1);

    const lenient = open({ functions: [refunds().refund], whenPaused: 'discard', preamble: 'x = 1' });
    await pause(lenient, 'x = 2\nrefund(500)');
    expect(await valueOf(lenient, 'x')).toBe(1);
  });

  test('a call that was never awaited does not run, and is listed as skipped', async () => {
    const { refund, paid } = refunds(true);
    const result = await ok(open({ functions: [refund] }), 'refund(500)\n1');
    expect([outcomes(result), paid]).toEqual([['refund skipped'], []]);
  });

  describe('with interceptors', () => {
    test.each<[string, Interceptor]>([
      ['raises the amount', (_, next) => next({ amount: 500 })],
      ['swallows the refusal', (_, next) => next({ amount: 500 }).catch(() => 'fine')],
      ['tries again with less', (_, next) => next({ amount: 500 }).catch(() => next())],
    ])('one that %s cannot get around the pause', async (_, interceptor) => {
      const { refund, paid } = refunds();
      const runtime = open({ functions: [refund], interceptors: [interceptor] });
      const { approvals } = await pause(runtime, 'refund(1)');
      expect([approvals[0]!.args, paid]).toEqual([{ amount: 500 }, []]);
      await runtime.resume(approveAll(approvals)).result;
      expect(paid).toEqual([500]);
    });

    test('one approval is good for one call', async () => {
      const { refund, paid } = refunds();
      const runtime = open({ functions: [refund], interceptors: [(_, next) => next().then(() => next())] });
      const { approvals } = await pause(runtime, 'refund(500)');
      expect(await runtime.resume(approveAll(approvals)).result).toMatchObject({ error: { type: 'PermissionError' } });
      expect(paid).toEqual([500]);
    });

    test('what runs is what was shown, in its JavaScript types, and interceptors still see the result', async () => {
      let ticks = 0;
      let got: unknown;
      const send = hostFunction({
        name: 'send',
        input: z.object({
          to: z.string().transform((text) => new URL(text)),
          at: z.date().default(() => new Date(++ticks)),
          size: z.bigint(),
          nonce: z.int().optional(),
        }),
        needsApproval: true,
        handler: (args) => ((got = args), 'secret'),
      });
      const stamp: Interceptor = ({ args }, next) => next({ ...args, nonce: ++ticks }).then(() => 'redacted');
      const runtime = open({ functions: [send], interceptors: [stamp] });
      const { approvals } = await pause(runtime, 'send("https://example.com/", 5)');
      const shown = JSON.parse(JSON.stringify(approvals[0]!.args));
      expect(unwrap(await runtime.resume(approveAll(approvals)).result)).toBe('redacted');
      expect(got).toEqual({ to: new URL(shown.to), at: new Date(shown.at), size: 5n, nonce: shown.nonce });
    });
  });

  describe('snapshots', () => {
    test('hold the scratch folder and never the data, and roll back to before the paused run', async () => {
      const options = { functions: [refunds().refund], os: { scratch: '/out' } };
      const [runtime, later] = [open({ ...options, data: 'hunter2' }), open(options)];
      await ok(runtime, 'x = 1');
      await pause(
        runtime,
        'x = 2\nf = open("/out/a", "w")\nf.write("one ")\nf.write(refund(500))\nopen("/out/a").read()',
      );
      const bytes = await runtime.snapshot();
      expect(new TextDecoder().decode(bytes)).not.toContain('hunter2');
      await later.restore(bytes);
      expect(unwrap(await later.resume(approveAll(await later.pendingApprovals())).result)).toBe('one paid 500');
      await later.restore(bytes);
      await later.discardPaused();
      expect(await valueOf(later, 'x')).toBe(1);
    });

    test('are refused where a waiting function is missing, and stay good', async () => {
      const { refund } = refunds();
      const [runtime, later] = [open({ functions: [refund] }), open()];
      const { approvals } = await pause(runtime, 'refund(500)');
      const bytes = await runtime.snapshot();
      await ok(later, 'mine = 1');
      await expect(later.restore(bytes)).rejects.toMatchObject({
        code: 'snapshot-invalid',
        message: expect.stringMatching(/"refund"/),
      });
      expect(await valueOf(later, 'mine')).toBe(1);
      later.register(refund);
      await later.restore(bytes);
      expect(unwrap(await later.resume(approveAll(approvals)).result)).toBe('paid 500');
    });

    test('are signed by the first key, and verified by any', async () => {
      const [signed, unsigned] = [await open({ snapshotKey: 'old' }).snapshot(), await open().snapshot()];
      await open({ snapshotKey: ['new', 'old'] }).restore(signed);
      for (const bytes of [signed, unsigned, new Uint8Array(3)]) {
        await expect(open({ snapshotKey: 'new' }).restore(bytes)).rejects.toMatchObject({ code: 'snapshot-invalid' });
      }
    });

    test('of an idle REPL open in a runtime', async () => {
      const [repl, runtime] = [new MontyRepl({ platform }), open()];
      await repl.feedRun('x = 1');
      await runtime.restore(await repl.snapshot());
      await repl.feedStart('ask()');
      await expect(runtime.restore(await repl.snapshot())).rejects.toMatchObject({ code: 'snapshot-invalid' });
      await repl.dispose();
      expect(await valueOf(runtime, 'x')).toBe(1);
    });
  });
});
