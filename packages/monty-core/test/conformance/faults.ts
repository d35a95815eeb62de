import type { MontyRepl, MontyResult } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { callStep, heldCall, MIB, PANIC, resultOf, seededRandom, SPIN } from '../helpers.ts';
import type { Context } from './context.ts';

const STEPS = 25;

interface Action {
  /** Whether the item should be in the log afterwards. */
  keeps: boolean;
  /** Runs `change`, and then something that decides its fate. */
  play(session: MontyRepl, change: string): Promise<MontyResult>;
}

const then = (keeps: boolean, code: string, limits = {}): Action => ({
  keeps,
  play: (session, change) => session.feedRun(`${change}\n${code}`, { limits }),
});

const ACTIONS: Action[] = [
  then(true, 'pass'),
  then(true, '1 / 0'),
  then(true, 'import asyncio\nawait asyncio.gather(nap(), nap())'),
  then(false, SPIN, { cpuMs: 5 }),
  then(false, '"x" * 10**8', { memoryBytes: 16 * MIB }),
  then(false, 'nap()', { hostCalls: 0 }),
  then(false, PANIC),
  {
    keeps: false,
    async play(session, change) {
      const [{ hold, called }, controller] = [heldCall(), new AbortController()];
      void called.then(() => controller.abort());
      return session.feedRun(`${change}\nawait hold()`, { externalFunctions: { hold }, signal: controller.signal });
    },
  },
  {
    keeps: false,
    async play(session, change) {
      const step = await session.feedStart(`${change}\nask()`);
      return resultOf(step.kind === 'done' ? step : step.abort());
    },
  },
  {
    keeps: true,
    async play(session, change) {
      const step = await session.feedStart(`${change}\nask()`);
      if (step.kind === 'done') return step.result;
      // A restore that is disturbed leaves the session as it was, which does as well.
      await session.restore(await session.snapshot()).catch(() => {});
      return resultOf((await callStep(session.pending())).resume());
    },
  },
];

/** Feeds, cancels, limits, crashes and kills, on more sessions than workers. The model of a session is a list. */
export function faults({ newRepl, newPlatform, newKillable, hasWorkers }: Context) {
  test.for([1, 2])('seed %d loses and leaks no state', async (seed, context) => {
    const options = { maxWorkers: 2 };
    const { platform, kill } = hasWorkers
      ? newKillable(context, options)
      : { platform: newPlatform(options), kill: undefined };
    const nap = () => new Promise((resolve) => setTimeout(resolve, 1));
    let killing: Promise<unknown> | undefined;
    let kept = 0;

    async function live(id: number) {
      const random = seededRandom(seed * 100 + id);
      // One session is large enough for its checkpoints to follow their replies, and so it alone can be lost.
      const preamble = `log = []\nballast = "x" * ${id === 0 ? 2 * MIB : 0}`;
      const session = newRepl({ platform, preamble, externalFunctions: { nap } });
      let model: string[] = [];
      const settle = (result: MontyResult, keeps: boolean) => {
        const error = result.status === 'error' ? result.error : undefined;
        const wasKilled = kill && error?.kind === 'crash';
        const expected = keeps && !wasKilled ? 'kept' : 'rolled-back';
        expect([expected, wasKilled && id === 0 && 'lost']).toContain(error?.state ?? 'kept');
        if (error?.state === 'lost') model = [];
        return !error || error.state === 'kept';
      };
      for (let step = 0; step < STEPS; step++) {
        const [action, item] = [ACTIONS[random(ACTIONS.length)]!, `${id}:${step}`];
        const playing = action.play(session, `log.append("${item}")`);
        if (random(25) === 0) killing ??= kill?.().finally(() => (killing = undefined));
        if (settle(await playing, action.keeps)) kept += Math.sign(model.push(item));
        const seen = await session.feedRun('log');
        expect(seen).toMatchObject(settle(seen, true) ? { value: model } : { error: { kind: 'crash' } });
      }
    }

    await Promise.all([0, 1, 2, 3].map(live));
    await killing;
    expect(kept).toBeGreaterThan(STEPS / 2);
  });
}
