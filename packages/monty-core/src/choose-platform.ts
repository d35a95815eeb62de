import type { MontyPlatform } from './platform/platform.ts';
import { MontyWasm } from './wasm/monty-wasm.ts';

export function choosePlatform(): MontyPlatform {
  return new MontyWasm();
}
