import { defaultPlatform, type MontyPlatform, MontyWasm } from '@monty-sdk/core';
import { MontyNative } from '@monty-sdk/core/node';
import { usageError } from '../exit.ts';

/** Always in a worker, since only a worker can be stopped. */
export function platformNamed(name: string | undefined): MontyPlatform {
  if (name === undefined) return defaultPlatform();
  if (name === 'native') return new MontyNative();
  if (name === 'wasm') return new MontyWasm();
  throw usageError(`--platform is native or wasm, not "${name}".`);
}
