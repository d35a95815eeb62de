import { MontyError, type MontyProgress, type MontyResult, withCall } from '@monty-sdk/core';
import { expect } from 'vitest';

export const MIB = 1024 * 1024;
export const SPIN = 'while True: pass';
/** One multiplication after another, none of which looks at the clock. */
export const BIG_INTEGERS = `a = 7**2000000\n${'a = a*a\n'.repeat(6)}`;
/** The engine panics. */
export const PANIC = 'import os\nos.abort()';
/** Long enough for a loaded machine. */
export const PATIENTLY = { timeout: 60_000, interval: 10 };

export const lines = (...parts: string[]) => parts.join('\n');
export const spinFor = (ms: number) =>
  lines('import time', `until = time.time() + ${ms / 1000}`, 'while time.time() < until: pass');

export async function success(running: MontyResult | Promise<MontyResult>) {
  const result = await running;
  if (result.status === 'error') throw new Error(`The run failed (${result.error.kind}):\n${result.error.traceback}`);
  return result;
}

export async function valueOf(running: MontyResult | Promise<MontyResult>) {
  return (await success(running)).value;
}

export async function errorOf(running: MontyResult | Promise<MontyResult>) {
  const result = await running;
  if (result.status === 'ok') throw new Error(`The run should have failed, and gave ${result.repr}`);
  return result.error;
}

export async function callStep(progress: MontyProgress | Promise<MontyProgress> | undefined) {
  const step = await progress;
  if (!step || step.kind === 'done') throw new Error(`No call is waiting: ${JSON.stringify(step)}`);
  return step;
}

export async function resultOf(progress: MontyProgress | Promise<MontyProgress>) {
  const step = await progress;
  if (step.kind !== 'done') throw new Error(`The run is still waiting at ${step.name}`);
  return step.result;
}

export async function expectRejection(work: Promise<unknown> | (() => unknown), code: string, text: string | RegExp) {
  const error = await (typeof work === 'function' ? Promise.resolve().then(work) : work).then(
    () => undefined,
    (thrown: unknown) => thrown,
  );
  expect(error).toBeInstanceOf(MontyError);
  expect(error).toMatchObject({
    code,
    message: typeof text === 'string' ? expect.stringContaining(text) : expect.stringMatching(text),
  });
}

export function gate<T = void>() {
  let open!: (value: T) => void;
  const opened = new Promise<T>((resolve) => (open = resolve));
  return { open, opened };
}

/** An async host function that answers when the test says so. `called` gives the call's signal. */
export function heldCall() {
  const [call, answer] = [gate<AbortSignal>(), gate<unknown>()];
  const hold = withCall(({ signal }) => {
    call.open(signal);
    return answer.opened;
  });
  return { hold, called: call.opened, answer: answer.open };
}

/** Options that cancel a run when it first prints, which is how a test knows that it is computing. */
export function cancelOnPrint() {
  const controller = new AbortController();
  return { signal: controller.signal, onPrint: () => controller.abort() };
}

/** Mulberry32. Gives whole numbers below its argument. */
export function seededRandom(seed: number) {
  return (below: number) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below;
  };
}

/** A copy with a few bytes changed, dropped or added, from `start` on. */
export function mutate(bytes: Uint8Array, random: (below: number) => number, start = 0) {
  const changed = [...bytes];
  for (let edits = 1 + random(3); edits > 0 && changed.length > start; edits--) {
    const at = start + random(changed.length - start);
    const edit = random(10);
    if (edit < 4) changed[at]! ^= 1 << random(8);
    else if (edit < 7) changed[at] = [0, 0x7f, 0x80, 0xff, random(256)][random(5)]!;
    else if (edit < 8) changed.splice(at, 1 + random(8));
    else if (edit < 9) changed.splice(at, 0, 0xff, 0xff, 0xff, random(256));
    else changed.length = at;
  }
  return new Uint8Array(changed);
}
