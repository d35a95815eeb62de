const MAX_SKIPS = 256;

/**
 * Decides whether to busy-wait for an answer before sleeping. That helps only if the other side is quick and has a core
 * of its own. So each time that it fails, we skip twice as many chances before trying again.
 */
export class Patience {
  /** About the cost of sleeping and waking, so that a failed busy-wait at most doubles that cost. */
  static readonly SPIN_MS: number = 0.1;
  #skips: number;
  #penalty = 0;

  constructor(cores: number) {
    this.#skips = cores > 1 ? 0 : Infinity;
  }

  shouldSpin(): boolean {
    return this.#skips-- <= 0;
  }

  spun(paidOff: boolean): void {
    this.#skips = this.#penalty = paidOff ? 0 : Math.min(MAX_SKIPS, this.#penalty * 2 + 1);
  }
}
