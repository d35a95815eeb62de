import { Monty, PyPath, PythonError } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { callStep, errorOf, expectRejection, lines, resultOf, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

export function byHand({ platform, newRepl }: Context) {
  test('each call is a step, and output and usage add up', async () => {
    const session = newRepl({ externalFunctions: { known: () => 1 } });
    const first = await callStep(
      session.feedStart('print("a")\nx = search("x", limit=known())\nprint("b")\nx + await more()'),
    );
    expect(first).toMatchObject({ kind: 'call', name: 'search', args: ['x'], kwargs: { limit: 1 } });
    expect(session.pending()).toMatchObject({ name: 'search' });
    const second = await callStep(first.resume(40));
    expect(await resultOf(second.resume(2))).toMatchObject({ value: 42, stdout: 'a\nb\n', usage: { hostCalls: 3 } });
    expect(session.pending()).toBeUndefined();
    expect(await session.getVar('x')).toBe(40);
  });

  test('code that calls nothing is done at once', async () => {
    expect(await valueOf(resultOf(platform.start('1')))).toBe(1);
  });

  test('a Monty can be driven too, through a gather', async () => {
    let step = await new Monty('import asyncio\nawait asyncio.gather(f(1), f(2), f(3))', { platform }).start();
    while (step.kind !== 'done') step = await step.resume(Number(step.args[0]) * 10);
    expect(step.result).toMatchObject({ value: [10, 20, 30], usage: { hostCalls: 3 } });
  });

  test('OS calls are steps', async () => {
    const opening = await callStep(platform.start('open("/a.txt").read()'));
    expect(opening).toMatchObject({ kind: 'os-call', name: 'open', args: [new PyPath('/a.txt'), 'r'] });
    const reading = await callStep(opening.resume());
    expect(await valueOf(resultOf(reading.resume('text')))).toBe('text');
  });

  test('throw raises in Python', async () => {
    const step = await callStep(platform.start(lines('try: f()', 'except LookupError: g()')));
    const next = await callStep(step.throw(new PythonError('KeyError', 'k')));
    expect(await errorOf(resultOf(next.throw(new TypeError('mine'))))).toMatchObject({
      type: 'RuntimeError',
      message: 'mine',
    });
  });

  test('a waiting run holds off others until it is aborted, which rolls back', async () => {
    const session = newRepl();
    await session.feedRun('x = 1');
    const step = await callStep(session.feedStart('x = 2\nf()'));
    await expectRejection(session.feedRun('x'), 'invalid-state', 'paused');
    expect(await session.getVar('x')).toBe(2);
    expect(await errorOf(resultOf(step.abort()))).toMatchObject({ kind: 'cancelled', state: 'rolled-back' });
    expect(await session.getVar('x')).toBe(1);
  });

  test('a step is answered once, and a value that cannot cross leaves it open', async () => {
    const step = await callStep(newRepl().feedStart('[f(), f()]'));
    await expectRejection(step.resume(Symbol('s')), 'invalid-argument', 'symbol');
    const next = await callStep(step.resume(1));
    await expectRejection(step.resume(5), 'invalid-state', 'answered once');
    await expectRejection(step.abort(), 'invalid-state', 'answered once');
    expect(await valueOf(resultOf(next.resume(2)))).toEqual([1, 2]);
  });

  test('clearState forgets a waiting run', async () => {
    const session = newRepl();
    const step = await callStep(session.feedStart('f()'));
    await session.clearState();
    await expectRejection(step.resume(1), 'invalid-state', 'no longer waiting');
    expect(await valueOf(session.feedRun('1'))).toBe(1);
  });

  test('limits and the signal hold across steps', async () => {
    const limited = await callStep(platform.start('f()\nf()', { limits: { hostCalls: 1 } }));
    expect(await errorOf(resultOf(limited.resume()))).toMatchObject({ limit: 'hostCalls' });
    const controller = new AbortController();
    const watched = await callStep(platform.start('f()', { signal: controller.signal }));
    controller.abort();
    expect(await errorOf(resultOf(watched.resume()))).toMatchObject({ kind: 'cancelled' });
  });
}
