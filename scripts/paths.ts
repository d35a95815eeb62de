import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('..', import.meta.url));
export const CORE: string = join(ROOT, 'packages/monty-core');
export const CPYTHON: string = join(ROOT, 'packages/monty-cpython');
export const ENGINE_SOURCE: string = join(CORE, 'engine');

/** Outside the checkout, so that only the first clone on a machine waits for Rust. */
export const CACHE: string = resolve(
  process.env.MONTY_SDK_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'monty-sdk'),
);
