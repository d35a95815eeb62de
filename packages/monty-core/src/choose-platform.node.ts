import { MontyNative } from './native/monty-native.ts';
import { whyWorkerIsUnusable } from './native/files.ts';
import type { MontyPlatform } from './platform/platform.ts';
import { MontyWasm } from './wasm/monty-wasm.ts';

export function choosePlatform(): MontyPlatform {
  const fallbackReason = whyWorkerIsUnusable();
  return fallbackReason === undefined ? new MontyNative() : Object.assign(new MontyWasm(), { fallbackReason });
}
