import { AsyncLocalStorage } from 'node:async_hooks';
import { availableParallelism } from 'node:os';

export const coreCount: () => number = availableParallelism;

export function nextTask(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

export function setKeepsAlive(timer: ReturnType<typeof setTimeout>, keepsAlive: boolean): void {
  if (keepsAlive) timer.ref();
  else timer.unref();
}

const scopes = new AsyncLocalStorage<object>();

export function runInScope<T>(value: object, work: () => T): T {
  return scopes.run(value, work);
}

export function currentScope(): object | undefined {
  return scopes.getStore();
}

/** While it is enabled, the storage slows every promise in the process. */
export function forgetScopes(): void {
  scopes.disable();
}
