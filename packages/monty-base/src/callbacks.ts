import { isThenable } from './objects.ts';

/** Long enough for a callback that fails at once, and short enough that one which hangs holds nothing up. */
const GRACE_MS = 100;

/**
 * Follows the promises of a user's callbacks whose results nobody needs, such as an async `onPrint`. A rejection counts
 * as a throw while the work goes on. After that it is logged, since an unhandled one would end the process.
 */
export class PendingCallbacks {
  #onFailure: ((error: unknown) => void) | undefined;
  #count = 0;
  #onIdle: (() => void) | undefined;

  constructor(onFailure: (error: unknown) => void) {
    this.#onFailure = onFailure;
  }

  /** Calls the callback, and never throws. */
  call(callback: () => unknown): void {
    const fail = (error: unknown): void => (this.#onFailure ?? logCallbackFailure)(error);
    try {
      const returned = callback();
      if (!isThenable(returned)) return;
      this.#count++;
      void Promise.resolve(returned)
        .catch(fail)
        .then(() => --this.#count === 0 && this.#onIdle?.());
    } catch (error) {
      fail(error);
    }
  }

  /** Gives unfinished callbacks a moment to fail. Returns undefined if there are none. */
  grace(): Promise<void> | undefined {
    if (this.#count === 0) return undefined;
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<void>((resolve) => {
      this.#onIdle = resolve;
      timer = setTimeout(resolve, GRACE_MS);
    }).then(() => clearTimeout(timer));
  }

  /** Call this when the work is over. Later failures are then only logged. */
  close(): void {
    this.#onFailure = undefined;
  }
}

export function logCallbackFailure(error: unknown): void {
  console.error('A callback that was given to monty-sdk failed:', error);
}
