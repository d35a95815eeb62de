import { after } from '@monty-sdk/base';
import type { Interrupt } from '../interrupt.ts';
import { LimitExceeded } from '../limits.ts';

/** Keeps a run's `wallMs`, and stops the run when it is used up. */
export class WallClock {
  readonly #limit: number;
  readonly #interrupt: Interrupt;
  /** Up to `#since`. */
  #used: number;
  /** When it last started, if it is going. */
  #since: number | undefined;
  #cancelTimer: (() => void) | undefined;
  #holds = 0;

  /** @param used Before the run last paused. */
  constructor(limit: number, used: number, interrupt: Interrupt) {
    this.#limit = limit;
    this.#used = used;
    this.#interrupt = interrupt;
  }

  /** Starts the clock when first asked. @throws LimitExceeded */
  left(): number {
    const now = performance.now();
    if (this.#holds === 0) this.#since ??= now;
    const left = this.#limit - this.#used - (now - (this.#since ?? now));
    if (left <= 0) throw new LimitExceeded('wallMs');
    return left;
  }

  /** Sets the timer. A run that never waits has no need of one, and it is a good part of the cost of a small run. */
  watch(): void {
    if (this.#cancelTimer || this.#since === undefined) return;
    const left = Math.max(0, this.#limit - this.#elapsed());
    this.#cancelTimer = after(left, () => this.#interrupt.stop(new LimitExceeded('wallMs')));
  }

  untimed<T>(wait: Promise<T>): Promise<T> {
    this.#hold();
    return wait.finally(() => {
      if (--this.#holds > 0) return;
      this.#since = performance.now();
      this.watch();
    });
  }

  /** For good. Gives the time used. */
  stop(): number {
    this.#hold();
    return this.#used;
  }

  /** Until `left` is next asked. */
  rest(): void {
    this.#used = this.#elapsed();
    this.#since = undefined;
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
  }

  #elapsed(): number {
    return this.#used + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  #hold(): void {
    this.#holds++;
    this.rest();
  }
}
