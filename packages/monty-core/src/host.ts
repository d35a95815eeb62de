// What differs between Node and other hosts at the lowest level. `host.node.ts` is the other half of `#host`.

export function coreCount(): number {
  return globalThis.navigator?.hardwareConcurrency ?? 2;
}

/** Lets timers and I/O run. Browsers delay a nested `setTimeout`, but not a message. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel === 'undefined') return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Whether a timer keeps the process alive. Only Node has such a thing. */
export function setKeepsAlive(_timer: ReturnType<typeof setTimeout>, _keepsAlive: boolean): void {}

let scope: object | undefined;

/** Runs `work` so that `currentScope` gives `value`. Here that holds only until its first `await`. */
export function runInScope<T>(value: object, work: () => T): T {
  const outer = scope;
  scope = value;
  try {
    return work();
  } finally {
    scope = outer;
  }
}

export function currentScope(): object | undefined {
  return scope;
}

/** Says that no scope is of interest any longer. */
export function forgetScopes(): void {}
