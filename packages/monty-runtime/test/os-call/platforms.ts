import { defaultPlatform, MontyWasm } from '@monty-sdk/core';
import { afterAll } from 'vitest';

/** Native and wasm in Node, and wasm in a browser. */
export function everyPlatform() {
  const wasm = new MontyWasm({ maxWorkers: 1 });
  afterAll(() => wasm.dispose());
  if (typeof document !== 'undefined') return [wasm];
  const native = defaultPlatform();
  if (native.name !== 'native') throw new Error('These tests need the native engine.');
  return [native, wasm];
}
