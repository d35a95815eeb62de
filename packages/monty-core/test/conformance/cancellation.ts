import { expect, test } from 'vitest';
import { BIG_INTEGERS, cancelOnPrint, errorOf, gate, heldCall, SPIN, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

const CANCELLED = { kind: 'cancelled', state: 'rolled-back' };
const UNLIMITED = { cpuMs: Infinity, wallMs: Infinity, hostCalls: Infinity };

export function cancellation({ run, newRepl, newPlatform, needWorkers }: Context) {
  test('a signal that has already fired runs nothing', async () => {
    expect(await run('print(1)', { signal: AbortSignal.abort() })).toMatchObject({ stdout: '', error: CANCELLED });
  });

  test.for([SPIN, BIG_INTEGERS])('while computing (%#)', async (code, context) => {
    needWorkers(context);
    const session = newRepl({ limits: UNLIMITED });
    await session.feedRun('a = 1');
    const result = await session.feedRun(`a = 2\nprint("go")\n${code}`, cancelOnPrint());
    expect(result).toMatchObject({ stdout: 'go\n', error: CANCELLED });
    expect(await session.getVar('a')).toBe(1);
  });

  test("the host's timers run while a script makes calls without end", async () => {
    const controller = new AbortController();
    let timer: unknown;
    const f = () => void (timer ??= setTimeout(() => controller.abort(), 20));
    const options = { externalFunctions: { f }, signal: controller.signal, limits: UNLIMITED };
    expect(await errorOf(run('while True: f()', options))).toMatchObject(CANCELLED);
  });

  test("the host's timers run while a script computes", async (context) => {
    needWorkers(context);
    const controller = new AbortController();
    const onPrint = () => setTimeout(() => controller.abort(), 20);
    expect(
      await errorOf(run(`print()\n${SPIN}`, { onPrint, signal: controller.signal, limits: UNLIMITED })),
    ).toMatchObject(CANCELLED);
  });

  test.each(['time.sleep(1e6)', 'await asyncio.sleep(1e6)'])('while in %s', async (sleep) => {
    const controller = new AbortController();
    const onPrint = () => setTimeout(() => controller.abort(), 20);
    const options = { onPrint, signal: controller.signal, limits: UNLIMITED };
    expect(await errorOf(run(`import asyncio, time\nprint()\n${sleep}`, options))).toMatchObject(CANCELLED);
  });

  test('while in a host function, whose signal fires and whose late answer does no harm', async () => {
    const [abandoned, next, controller] = [heldCall(), heldCall(), new AbortController()];
    const session = newRepl();
    await session.feedRun('log = []');
    const code = 'log.append("hello")\nlog.append(await hold())';
    const cancelled = session.feedRun(code, { externalFunctions: { hold: abandoned.hold }, signal: controller.signal });
    const signal = await abandoned.called;
    controller.abort();
    expect(await errorOf(cancelled)).toMatchObject(CANCELLED);
    expect(signal.aborted).toBe(true);

    const following = session.feedRun(`${code}\nlog`, { externalFunctions: { hold: next.hold } });
    await next.called;
    abandoned.answer('late');
    next.answer('mine');
    expect(await valueOf(following)).toEqual(['hello', 'mine']);
  });

  test('while queued behind another run of the session, which goes on', async () => {
    const [{ hold, called, answer }, controller] = [heldCall(), new AbortController()];
    const session = newRepl({ externalFunctions: { hold } });
    const first = session.feedRun('x = await hold()');
    const second = session.feedRun('x = 2', { signal: controller.signal });
    const third = session.feedRun('x');
    await called;
    controller.abort();
    expect(await errorOf(second)).toMatchObject(CANCELLED);
    answer(1);
    await first;
    expect(await valueOf(third)).toBe(1);
  });

  test('while queued for a worker', async (context) => {
    needWorkers(context);
    const own = newPlatform({ maxWorkers: 1 });
    const [computing, controller] = [gate(), new AbortController()];
    const busy = own.run(`print()\n${SPIN}`, { onPrint: () => computing.open(), limits: UNLIMITED });
    await computing.opened;
    const queued = own.run('1', { signal: controller.signal });
    controller.abort();
    expect(await errorOf(queued)).toMatchObject(CANCELLED);
    await own.dispose();
    expect(await errorOf(busy)).toMatchObject(CANCELLED);
  });

  test('disposing a session cancels its running and its queued runs', async () => {
    const { hold, called } = heldCall();
    const session = newRepl({ externalFunctions: { hold } });
    const runs = [session.feedRun('await hold()'), session.feedRun('1')];
    const signal = await called;
    await session.dispose();
    expect(await Promise.all(runs.map(errorOf))).toMatchObject([CANCELLED, CANCELLED]);
    expect(signal.aborted).toBe(true);
  });

  test('disposing a session that computes settles both', async (context) => {
    needWorkers(context);
    const [session, computing] = [newRepl({ limits: UNLIMITED }), gate()];
    const busy = session.feedRun(`print()\n${SPIN}`, { onPrint: () => computing.open() });
    await computing.opened;
    await session.dispose();
    expect(await errorOf(busy)).toMatchObject(CANCELLED);
  });

  test('disposing a platform cancels a run whose worker is still starting', async () => {
    const own = newPlatform();
    const starting = own.run('1');
    await own.dispose();
    expect(await errorOf(starting)).toMatchObject(CANCELLED);
  });

  test('a signal that fires after the run changes nothing', async () => {
    const [session, controller] = [newRepl(), new AbortController()];
    await session.feedRun('x = 1', { signal: controller.signal });
    const next = session.feedRun('x + 1');
    controller.abort();
    expect(await valueOf(next)).toBe(2);
  });
}
