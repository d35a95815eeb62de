import { MontyError } from '@monty-sdk/core';
import { messageOf } from '@monty-sdk/runtime/adapter';

/**
 * The error for a framework that failed to load. Frameworks are optional peers, so users must install them themselves.
 */
export function missingPeer(feature: string, packages: string, cause: unknown): MontyError {
  const message = `${feature} needs a package that could not be loaded. Run: npm install ${packages}`;
  return new MontyError('missing-dependency', `${message}\n${messageOf(cause)}`, { cause });
}
