import { defaultPlatform, MontyWasm } from '@monty-sdk/core';
import { MontyRuntime } from '@monty-sdk/runtime';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import type { Visit } from './servers.ts';

export const [HOME, OTHER] = inject('origins');

/** Native and wasm in Node, and wasm in a browser. */
export function everyPlatform() {
  const wasm = new MontyWasm({ maxWorkers: 2 });
  afterAll(() => wasm.dispose());
  if (typeof document !== 'undefined') return [wasm];
  const native = defaultPlatform();
  if (native.name !== 'native') throw new Error('These tests need the native engine.');
  return [native, wasm];
}

/** It is disposed when the test ends. */
export function openRuntime(options: ConstructorParameters<typeof MontyRuntime>[0]) {
  const runtime = new MontyRuntime(options);
  onTestFinished(() => runtime.dispose());
  return runtime;
}

/** Makes URLs of the test servers, and tells which of those were requested. */
export function trail() {
  const tag = crypto.randomUUID();
  const url = (base: string, query: Record<string, string | number> = {}) =>
    `${base}?${new URLSearchParams(Object.entries({ ...query, tag }).map(([name, value]) => [name, String(value)]))}`;
  const visits = async () => (await (await fetch(url(`${HOME}/visits`))).json()) as Visit[];
  return { url, visits };
}

export const raised = (type: string, message: string) => ({
  error: { kind: 'runtime', type, message: expect.stringContaining(message) },
});
