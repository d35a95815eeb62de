import { coreCount } from '../host.node.ts';
import { Patience } from '../pool/patience.ts';

export interface Wakefulness {
  stayAwake: () => void;
  answered: () => void;
}

/**
 * Keeps the event loop from sleeping for a moment after a request, so a quick reply is seen sooner. Other work still
 * runs.
 */
export function wakefulness(): Wakefulness {
  const patience = new Patience(coreCount());
  let until: number | undefined;
  let isTicking = false;

  function end(paidOff: boolean): void {
    if (until !== undefined) patience.spun(paidOff);
    until = undefined;
  }

  function tick(): void {
    if (until !== undefined && performance.now() > until) end(false);
    isTicking = until !== undefined;
    if (isTicking) setImmediate(tick);
  }

  return {
    stayAwake() {
      if (!patience.shouldSpin()) return;
      until = performance.now() + Patience.SPIN_MS;
      if (!isTicking) tick();
    },
    answered: () => end(true),
  };
}
