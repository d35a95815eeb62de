import { choosePlatform } from '#choose-platform';
import { isDisposed } from './engine-platform.ts';
import type { MontyPlatform } from './platform.ts';

let shared: MontyPlatform | undefined;

/**
 * The platform of everything that is given none: native where its files load, and otherwise wasm.
 * It is made on first use, and again if it has been disposed.
 */
export function defaultPlatform(): MontyPlatform {
  if (!shared || isDisposed(shared)) shared = choosePlatform();
  return shared;
}
