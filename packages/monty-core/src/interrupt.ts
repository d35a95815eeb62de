/** The reason of an interrupt that the user asked for, by a signal or by disposing. */
export class Cancelled extends Error {}

/**
 * Stops one operation, wherever it is waiting. It replaces `AbortController`, which costs more than a whole small run.
 * An operation waits for one thing at a time, so one listener is enough.
 */
export class Interrupt {
  readonly askedAt: number = performance.now();
  stopped: boolean = false;
  reason: unknown;
  onStop: ((reason: unknown) => void) | undefined;
  readonly #unwatch: (() => void)[];

  constructor(signals: readonly AbortSignal[] = []) {
    this.#unwatch = signals.map((signal) => watch(signal, this));
  }

  /** Only the first reason is kept. */
  stop(reason: unknown): void {
    if (this.stopped) return;
    this.stopped = true;
    this.reason = reason;
    this.onStop?.(reason);
  }

  throwIfStopped(): void {
    if (this.stopped) throw this.reason;
  }

  /**
   * Waits until `begin` resolves or rejects. If the operation is stopped first, this calls the function that `begin`
   * returned.
   */
  wait<T>(begin: (resolve: (value: T) => void, reject: (error: unknown) => void) => (() => void) | void): Promise<T> {
    return new Promise((resolve, reject) => {
      this.throwIfStopped();
      const undo = begin(resolve, reject);
      this.onStop = (reason) => {
        undo?.();
        reject(reason);
      };
    });
  }

  race<T>(work: Promise<T>): Promise<T> {
    work.catch(() => {});
    return this.wait((resolve, reject) => void work.then(resolve, reject));
  }

  close(): void {
    for (const unwatch of this.#unwatch) unwatch();
  }
}

/** Each signal gets one listener, however many runs share it, because Node warns of a leak at eleven. */
const watchers = new WeakMap<AbortSignal, Set<Interrupt>>();

function watch(signal: AbortSignal, interrupt: Interrupt): () => void {
  if (signal.aborted) interrupt.stop(cancelled(signal));
  const watching = watchers.get(signal) ?? new Set();
  if (!watchers.has(signal)) {
    watchers.set(signal, watching);
    signal.addEventListener('abort', cancelAll, { once: true });
  }
  watching.add(interrupt);
  return () => {
    watching.delete(interrupt);
    if (watching.size > 0) return;
    watchers.delete(signal);
    signal.removeEventListener('abort', cancelAll);
  };
}

function cancelled(signal: AbortSignal): Cancelled {
  return new Cancelled('The run was cancelled.', { cause: signal.reason });
}

function cancelAll(this: AbortSignal): void {
  for (const interrupt of watchers.get(this) ?? []) interrupt.stop(cancelled(this));
}
