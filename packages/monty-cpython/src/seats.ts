import { MontyError, Queue } from '@monty-sdk/base';
import type { Interrupt } from '@monty-sdk/core/for-engines';
import { idleTimer } from './nursery.ts';

const IDLE_MS = 60_000;

/** A session that has, or wants, a live interpreter. */
export interface Sitter {
  /** Gives up its interpreter, and calls `leave`. */
  evict(): void;
}

/** Decides which sessions have a live interpreter. One that rests keeps its own until another needs the room. */
export class Seats {
  readonly #maxWorkers: number;
  readonly #maxQueue: number;
  readonly #seated = new Set<Sitter>();
  /** Longest at rest first. The host holds all that each of these knows. */
  readonly #resting = new Map<Sitter, ReturnType<typeof setTimeout>>();
  readonly #waiting = new Queue<() => void>();

  constructor(maxWorkers: number, maxQueue: number) {
    this.#maxWorkers = maxWorkers;
    this.#maxQueue = maxQueue;
  }

  admit(behind: number | undefined): void {
    const free = behind === undefined ? this.#maxWorkers - this.#seated.size + this.#resting.size : 0;
    if (this.#waiting.size + (behind ?? 0) < this.#maxQueue + free) return;
    const message = `More than ${this.#maxQueue} runs would be waiting. Try again later, or raise maxQueue.`;
    throw new MontyError('overloaded', message);
  }

  take(sitter: Sitter, interrupt: Interrupt): Promise<void> {
    const seated = interrupt.wait<void>((resolve) => this.#waiting.push(() => (this.#seated.add(sitter), resolve())));
    this.#dispatch();
    return seated;
  }

  rest(sitter: Sitter): void {
    this.wake(sitter);
    if (!this.#seated.has(sitter)) return;
    this.#resting.set(
      sitter,
      idleTimer(IDLE_MS, () => sitter.evict()),
    );
    this.#dispatch();
  }

  wake(sitter: Sitter): void {
    clearTimeout(this.#resting.get(sitter));
    this.#resting.delete(sitter);
  }

  leave(sitter: Sitter): void {
    this.wake(sitter);
    if (this.#seated.delete(sitter)) this.#dispatch();
  }

  #dispatch(): void {
    while (this.#waiting.size > 0 && this.#seated.size < this.#maxWorkers) this.#waiting.shift()!();
    if (this.#waiting.size > 0) this.#resting.keys().next().value?.evict();
  }
}
