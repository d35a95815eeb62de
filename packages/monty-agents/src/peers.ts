import { MontyError } from '@monty-sdk/core';
import { messageOf } from '@monty-sdk/runtime/adapter';

/** For a framework that failed to load. Frameworks are optional peers, so nothing installs them for the user. */
export function missingPeer(feature: string, packages: string, cause: unknown): MontyError {
  const message = `${feature} needs a package that could not be loaded. Run: npm install ${packages}`;
  return new MontyError('missing-dependency', `${message}\n${messageOf(cause)}`, { cause });
}
