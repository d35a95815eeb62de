import { after } from '@monty-sdk/base';
import type { Interrupt } from '../interrupt.ts';
import { LimitExceeded } from '../limits.ts';

/** Keeps a run's `wallMs`, and stops the run when it is used up. */
export class WallClock {
  readonly #limit: number;
  readonly #interrupt: Interrupt;
  /** The time used before `#since`. */
  #used: number;
  /** When it last started, if it is going. */
  #since: number | undefined;
  #cancelTimer: (() => void) | undefined;
  #holds = 0;

  /** @param used The time that the run had used before it last paused. */
  constructor(limit: number, used: number, interrupt: Interrupt) {
    this.#limit = limit;
    this.#used = used;
    this.#interrupt = interrupt;
  }

  /**
   * Returns the time left. The first call starts the clock.
   * @throws LimitExceeded
   */
  left(): number {
    const now = performance.now();
    if (this.#holds === 0) this.#since ??= now;
    const left = this.#limit - this.#used - (now - (this.#since ?? now));
    if (left <= 0) throw new LimitExceeded('wallMs');
    return left;
  }

  /** Sets the timer. We do that only when a run waits, since a timer is much of the cost of a small run. */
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

  /** Stops the clock for good, and returns the time used. */
  stop(): number {
    this.#hold();
    return this.#used;
  }

  /** Stops the clock until `left` is next called. */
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
