import type { MontyException } from '@monty-sdk/core';

/**
 * Shell scripts depend on these, so a code never changes its meaning. The last three follow the shell's codes for
 * signals.
 */
export const EXIT = {
  ok: 0,
  scriptFailed: 1,
  usage: 2,
  limit: 3,
  hostFailed: 4,
  SIGINT: 130,
  SIGPIPE: 141,
  SIGTERM: 143,
} as const;

/**
 * An error in the command line, or in a file that it names. It is not a `MontyError`, so that `--help` need not load
 * the SDK.
 */
export function usageError(message: string): Error {
  return Object.assign(new Error(message), { code: 'invalid-argument' });
}

export function describeError(error: unknown): { code: string; message: string } {
  const { code, message } = Object(error) as { code?: unknown; message?: unknown };
  return {
    code: typeof code === 'string' ? code : 'host-failed',
    message: typeof message === 'string' ? message : String(error),
  };
}

export function exitCodeOfError(error: unknown): number {
  if (describeError(error).code === 'invalid-argument') return EXIT.usage;
  // Outside a run, as in `check`, the SDK rejects with what would have been the result's error.
  const { exception } = Object(error) as { exception?: MontyException };
  return exception?.kind === 'limit' ? EXIT.limit : EXIT.hostFailed;
}

export function exitCodeOfException({ kind }: MontyException): number {
  if (kind === 'limit') return EXIT.limit;
  return kind === 'crash' ? EXIT.hostFailed : EXIT.scriptFailed;
}
