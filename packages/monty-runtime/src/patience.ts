import { after } from '@monty-sdk/base';

/**
 * How long we wait for a store, a file system or an extension. One that never answers must not block a run or
 * `dispose()` for ever.
 */
const PATIENCE_MS = 30_000;

/** Waits for the host's own code where no limit of a run applies. @param subject What the error calls it. */
export async function patiently<T>(subject: string, request: () => T | PromiseLike<T>): Promise<T> {
  let cancelTimer: (() => void) | undefined;
  try {
    return await new Promise<T>((resolve, reject) => {
      cancelTimer = after(PATIENCE_MS, () => reject(new Error(`${subject} gave no answer in ${PATIENCE_MS} ms`)));
      Promise.resolve(request()).then(resolve, reject);
    });
  } finally {
    cancelTimer?.();
  }
}
