import { FatalHostError } from '@monty-sdk/core';
import { fsErrorCodeOf, messageOf } from '@monty-sdk/runtime/adapter';
import { FsError, type FsErrorCode } from '@monty-sdk/vfs';

/** Matches only messages about a missing file. "Sandbox not found" is a failure of the backend, and must not match. */
const MISSING =
  /^(file.)?not.found$|no such file|\b(file|directory|path)\b[^:]*(not found|does not exist)|' not found/i;

const CODES: [RegExp, FsErrorCode][] = [
  [MISSING, 'ENOENT'],
  [/not.a.directory/i, 'ENOTDIR'],
  [/is.(a.)?directory/i, 'EISDIR'],
  [/permission|denied|not allowed|read.?only|outside root/i, 'EACCES'],
];

/** A backend's message may contain a path on the host. We pass it on, since the agent's own file tools do too. */
export function refusal(reason: string, path: string): FsError {
  const code = CODES.find(([pattern]) => pattern.test(reason))?.[1] ?? 'EIO';
  return new FsError(code, path, { detail: code === 'ENOENT' ? undefined : reason });
}

/**
 * A backend reports a refusal in `error`. If it throws instead, it is broken, and a retry by the model will not help.
 */
export async function ask<T>(path: string, request: () => T | Promise<T>): Promise<T> {
  try {
    return await request();
  } catch (error) {
    if (error instanceof FatalHostError || fsErrorCodeOf(error)) throw error;
    // In the first version of the backend protocol, `readRaw` reports a missing file by throwing.
    if (/^(Error: )?File .*not found/.test(messageOf(error))) throw new FsError('ENOENT', path);
    throw new FatalHostError(`The agent's backend failed: ${messageOf(error)}`, { cause: error });
  }
}

/** Makes a `catch` handler that swallows file system errors with these codes. */
export function ignoring(...codes: FsErrorCode[]): (error: unknown) => undefined {
  return (error) => {
    if (!codes.includes(fsErrorCodeOf(error)!)) throw error;
    return undefined;
  };
}
