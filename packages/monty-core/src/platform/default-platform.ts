import { choosePlatform } from '#choose-platform';
import { isDisposed } from './engine-platform.ts';
import type { MontyPlatform } from './platform.ts';

let shared: MontyPlatform | undefined;

/**
 * The platform that is used when you pass none. It is native if its files load, and otherwise wasm. It is made on first
 * use, and again if it has been disposed.
 */
export function defaultPlatform(): MontyPlatform {
  if (!shared || isDisposed(shared)) shared = choosePlatform();
  return shared;
}
