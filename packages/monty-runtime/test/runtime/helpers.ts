import { defaultPlatform, type MontyPlatform, MontyWasm } from '@monty-sdk/core';
import { hostFunction, MontyRuntime, type MontyRuntimeOptions, type RunResult } from '@monty-sdk/runtime';
import { afterAll, describe, expect, onTestFinished } from 'vitest';
import { z } from 'zod';

export type Open = <Data = unknown>(options?: MontyRuntimeOptions<Data>) => MontyRuntime<Data>;

/** Gives runtimes that are disposed when the test ends. */
export function opener(platform: MontyPlatform = defaultPlatform()): Open {
  return (options) => {
    const runtime = new MontyRuntime({ platform, ...options });
    onTestFinished(() => runtime.dispose().catch(() => {}));
    return runtime;
  };
}

/** Declares the tests once for native and once for wasm, or in a browser for wasm alone. */
export function onEveryPlatform(declare: (open: Open, platform: MontyPlatform) => void) {
  const wasm = new MontyWasm({ maxWorkers: 2 });
  afterAll(() => wasm.dispose());
  for (const platform of typeof document === 'undefined' ? [defaultPlatform(), wasm] : [wasm]) {
    describe(`on ${platform.name}`, () => {
      declare(opener(platform), platform);
    });
  }
}

export function assertStatus<Status extends RunResult['status']>(result: RunResult, status: Status) {
  expect(result.status === 'error' && status !== 'error' ? result.error.traceback : result.status).toBe(status);
  return result as Extract<RunResult, { status: Status }>;
}

type Runner = Pick<MontyRuntime<never>, 'execute'>;

export async function ok(runtime: Runner, code: string) {
  return assertStatus(await runtime.execute(code).result, 'ok');
}

export async function valueOf(runtime: Runner, code: string) {
  return (await ok(runtime, code)).value;
}

export async function errorOf(runtime: Runner, code: string) {
  return assertStatus(await runtime.execute(code).result, 'error').error;
}

export async function pause(runtime: Runner, code: string) {
  return assertStatus(await runtime.execute(code).result, 'paused');
}

export function approveAll(requests: readonly { id: string }[]) {
  return Object.fromEntries(requests.map(({ id }) => [id, true]));
}

export function outcomes({ calls }: RunResult) {
  return calls.map(({ name, outcome }) => `${name} ${outcome}`);
}

export async function collect<T>(items: AsyncIterable<T>) {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export function gate<T = void>() {
  let open!: (value: T) => void;
  const opened = new Promise<T>((resolve) => (open = resolve));
  return { open, opened };
}

export function sleep(ms: number) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** A function that tells when it has been entered, and stays there until it is released. */
export function blocker(name = 'block', awaitable = false) {
  const [entry, exit] = [gate<AbortSignal>(), gate()];
  const block = hostFunction({
    name,
    awaitable,
    async handler(_, { signal }) {
      entry.open(signal);
      await exit.opened;
      return 'released';
    },
  });
  return { block, entered: entry.opened, release: exit.open };
}

/** A function that needs approval above 100, and the amounts that it has paid. */
export function refunds(awaitable = false) {
  const paid: number[] = [];
  const refund = hostFunction({
    name: 'refund',
    input: z.object({ amount: z.int() }),
    awaitable,
    needsApproval: ({ amount }) => amount > 100,
    handler({ amount }) {
      paid.push(amount);
      return `paid ${amount}`;
    },
  });
  return { refund, paid };
}
