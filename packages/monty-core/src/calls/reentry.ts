import { currentScope, forgetScopes, runInScope } from '#host';

interface Scope {
  calls: Reentry;
  outer: Scope | undefined;
  isOpen(): boolean;
}

let tracking = 0;

/** Detects a host function that calls back into the session that is waiting for it, which would deadlock. */
export class Reentry {
  #tracked = false;

  /** Whether the code that is running now belongs to a host call of this session that is still open. */
  get isInsideCall(): boolean {
    for (let scope = currentScope() as Scope | undefined; scope; scope = scope.outer) {
      if (scope.calls === this && scope.isOpen()) return true;
    }
    return false;
  }

  track<T>(isOpen: () => boolean, call: () => T): T {
    if (!this.#tracked) tracking++;
    this.#tracked = true;
    return runInScope({ calls: this, outer: currentScope(), isOpen }, call);
  }

  /** Call this when the run, and so each of its calls, has ended. */
  rest(): void {
    if (this.#tracked && --tracking === 0) forgetScopes();
    this.#tracked = false;
  }
}
