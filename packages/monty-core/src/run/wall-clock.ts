import type { Interrupt } from '../pool/interrupt.ts';
import { LimitExceeded } from './limits.ts';
import { after } from './os.ts';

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
    if (this.#since === undefined && this.#holds === 0) this.#start();
    const left = this.#limit - this.#elapsed();
    if (left <= 0) throw new LimitExceeded('wallMs');
    return left;
  }

  untimed<T>(wait: Promise<T>): Promise<T> {
    this.#hold();
    return wait.finally(() => {
      if (--this.#holds === 0) this.#start();
    });
  }

  /** For good. Gives the time used. */
  stop(): number {
    this.#hold();
    return this.#used;
  }

  #elapsed(): number {
    return this.#used + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  #start(): void {
    const left = Math.max(0, this.#limit - this.#used);
    this.#since = performance.now();
    this.#cancelTimer = after(left, () => this.#interrupt.stop(new LimitExceeded('wallMs')));
  }

  #hold(): void {
    this.#holds++;
    this.#used = this.#elapsed();
    this.#since = undefined;
    this.#cancelTimer?.();
  }
}
