import { setImmediate as turn } from 'node:timers/promises';
import { Monty, MontyRepl, ReplPlatform } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { errorOf, gate, heldCall, valueOf } from './helpers.ts';

// Only Node can follow a host function across an `await`.
const CALLED_BACK = { type: 'RuntimeError', message: expect.stringContaining('called back') };

test('a call back is noticed after an await, while other sessions start and end', async () => {
  const [first, second, entered, proceed] = [new MontyRepl(), new MontyRepl(), gate(), gate()];
  const again = async () => {
    entered.open();
    await proceed.opened;
    await turn();
    return first.getVar('x');
  };
  const running = first.feedRun('await again()', { externalFunctions: { again } });
  await entered.opened;
  for (const session of [second, new MontyRepl()])
    await session.feedRun('await f()', { externalFunctions: { f: turn } });
  proceed.open();
  expect(await errorOf(running)).toMatchObject(CALLED_BACK);
});

test('it is noticed by way of another session, and of a ReplPlatform', async () => {
  const [first, second] = [new MontyRepl(), new MontyRepl()];
  const back = async () => Monty.exec('1', { platform: new ReplPlatform(await turn(first)) });
  const via = async () => (await errorOf(second.feedRun('await back()', { externalFunctions: { back } }))).message;
  expect(await valueOf(first.feedRun('await via()', { externalFunctions: { via } }))).toContain('called back');
});

test('it is noticed again after every session has been idle', async () => {
  const repl = new MontyRepl({
    externalFunctions: { again: async (): Promise<unknown> => (await turn(repl)).feedRun('1') },
  });
  for (let round = 0; round < 3; round++)
    expect(await errorOf(repl.feedRun('await again()'))).toMatchObject(CALLED_BACK);
});

test('other callers, and work that a finished call left behind, simply queue', async () => {
  const { hold, called, answer } = heldCall();
  const repl = new MontyRepl();
  let leftBehind!: Promise<unknown>;
  const plan = () => void (leftBehind = called.then(() => valueOf(repl.feedRun('x + 1'))));
  const running = repl.feedRun('plan()\nx = await hold()', { externalFunctions: { plan, hold } });
  await called;
  const outside = repl.getVar('x');
  answer(1);
  await running;
  expect([await leftBehind, await outside]).toEqual([2, 1]);
});
