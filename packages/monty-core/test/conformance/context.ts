import { type MontyPlatform, MontyRepl, type MontyReplOptions, type RunOptions } from '@monty-sdk/core';
import { afterAll, onTestFinished, type TestContext } from 'vitest';
import type { Placement, PoolOptions } from '../placements.ts';

export type Context = ReturnType<typeof contextFor>;

const NO_WORKER = "with isolation 'none' the engine computes on this thread, where nothing can interrupt or kill it";

function disposedAfterTest<T extends MontyPlatform | MontyRepl>(resource: T) {
  onTestFinished(() => resource.dispose());
  return resource;
}

/** The tests of one placement share a platform, unless they ask for their own. */
export function contextFor(placement: Placement) {
  const platform = placement.create({ maxWorkers: 2 });
  const hasWorkers = placement.createKillable !== undefined;
  afterAll(() => platform.dispose());
  return {
    platform,
    hasWorkers,
    run: (code: string, options?: RunOptions) => platform.run(code, options),
    newRepl: (options?: MontyReplOptions) => disposedAfterTest(new MontyRepl({ platform, ...options })),
    newPlatform: (options?: PoolOptions) => disposedAfterTest(placement.create(options)),
    needWorkers: (test: TestContext) => test.skip(!hasWorkers, NO_WORKER),
    newKillable: (test: TestContext, options?: PoolOptions) => {
      test.skip(!hasWorkers, NO_WORKER);
      const killable = placement.createKillable!(options);
      disposedAfterTest(killable.platform);
      return killable;
    },
  };
}
