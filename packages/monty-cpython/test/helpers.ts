import type { MontyPlatform } from '@monty-sdk/core';
import { MontyRuntime, type MontyRuntimeOptions, type RunResult } from '@monty-sdk/runtime';
import { afterAll, onTestFinished } from 'vitest';

export { expectRejection, lines, MIB, PATIENTLY, SPIN } from '../../monty-core/test/helpers.ts';

export function forFile(platform: MontyPlatform) {
  afterAll(() => platform.dispose());
  return platform;
}

export function forTest<T extends { dispose(): Promise<void> }>(resource: T) {
  onTestFinished(() => resource.dispose());
  return resource;
}

export function sessionOf(options: MontyRuntimeOptions) {
  const runtime = forTest(new MontyRuntime(options));
  const run = (...args: Parameters<typeof runtime.execute>) => runtime.execute(...args).result;
  return { runtime, run, value: async (code: string) => succeeded(await run(code)).value };
}

export function succeeded(result: RunResult) {
  if (result.status === 'ok') return result;
  throw new Error(result.status === 'error' ? result.error.traceback : 'The run has paused.');
}

export const warningsOf = ({ warnings }: RunResult) => warnings.map(({ message }) => message).join('\n');
