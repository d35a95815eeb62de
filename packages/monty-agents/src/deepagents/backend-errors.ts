import { FatalHostError } from '@monty-sdk/core';
import { fsErrorCodeOf, messageOf } from '@monty-sdk/runtime/adapter';
import { FsError, type FsErrorCode } from '@monty-sdk/vfs';

/** It has to be the file that is missing. "Sandbox not found" is a failure, and says nothing of the file. */
const MISSING =
  /^(file.)?not.found$|no such file|\b(file|directory|path)\b[^:]*(not found|does not exist)|' not found/i;

const CODES: [RegExp, FsErrorCode][] = [
  [MISSING, 'ENOENT'],
  [/not.a.directory/i, 'ENOTDIR'],
  [/is.(a.)?directory/i, 'EISDIR'],
  [/permission|denied|not allowed|read.?only|outside root/i, 'EACCES'],
];

/** A backend's words may hold a path of the host, but the agent's own file tools show them to the model too. */
export function refusal(reason: string, path: string): FsError {
  const code = CODES.find(([pattern]) => pattern.test(reason))?.[1] ?? 'EIO';
  return new FsError(code, path, { detail: code === 'ENOENT' ? undefined : reason });
}

/** A backend reports refusals in `error`. One that throws is broken, which no retry by the model will mend. */
export async function ask<T>(path: string, request: () => T | Promise<T>): Promise<T> {
  try {
    return await request();
  } catch (error) {
    if (error instanceof FatalHostError || fsErrorCodeOf(error)) throw error;
    // The first protocol's `readRaw` has no other way to say it.
    if (/^(Error: )?File .*not found/.test(messageOf(error))) throw new FsError('ENOENT', path);
    throw new FatalHostError(`The agent's backend failed: ${messageOf(error)}`, { cause: error });
  }
}

/** For `catch`: gives nothing for an error of the file system that has one of these codes. */
export function ignoring(...codes: FsErrorCode[]): (error: unknown) => undefined {
  return (error) => {
    if (!codes.includes(fsErrorCodeOf(error)!)) throw error;
    return undefined;
  };
}
