const MAX_SKIPS = 256;

/**
 * Says whether to spin for an answer before sleeping on it. Spinning pays only while the other side is quick and has a
 * core of its own, so each miss doubles the number of chances that are passed up.
 */
export class Patience {
  /** About what sleeping and waking cost, so that a spin in vain at most doubles that. */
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
