import { MontyError } from '@monty-sdk/base';
import { Cancelled, type Interrupt } from '../interrupt.ts';

/** Tracks the operations in progress on something disposable. A session's scope is nested in its platform's. */
export class Scope {
  readonly #owner: string;
  readonly #outer: Scope | undefined;
  readonly #active = new Set<Interrupt>();
  #closing: Promise<void> | undefined;
  #onEmpty: (() => void) | undefined;

  /** @param owner What errors call it. */
  constructor(owner: string, outer?: Scope) {
    this.#owner = owner;
    this.#outer = outer;
  }

  /** @throws MontyError `disposed` */
  check(): void {
    if (this.#closing) throw new MontyError('disposed', `The ${this.#owner} has been disposed. Make a new one.`);
    this.#outer?.check();
  }

  enter(interrupt: Interrupt): void {
    this.#active.add(interrupt);
    this.#outer?.enter(interrupt);
  }

  leave(interrupt: Interrupt): void {
    this.#active.delete(interrupt);
    this.#outer?.leave(interrupt);
    if (this.#active.size === 0) this.#onEmpty?.();
  }

  /** Cancels every operation, and resolves when they have all ended. */
  close(): Promise<void> {
    if (this.#closing) return this.#closing;
    this.#closing = this.#active.size === 0 ? Promise.resolve() : new Promise((resolve) => (this.#onEmpty = resolve));
    for (const interrupt of this.#active) {
      interrupt.stop(new Cancelled(`The run was cancelled, because the ${this.#owner} was disposed.`));
    }
    return this.#closing;
  }
}
