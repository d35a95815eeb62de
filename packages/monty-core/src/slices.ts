import { nextTask } from '#host';

/** Long work, which yields wherever it can be put down. Each step should take a few milliseconds at most. */
export type Steps<T> = Generator<void, T, void>;

const SLICE_MS = 10;

/**
 * Lets the host's timers and I/O run.
 * @param checkWanted Is called afterwards, and ends the work by throwing.
 */
export async function takeBreak(checkWanted: () => void): Promise<void> {
  // One turn is not enough in Node, where work that began in an I/O callback would go on before any timer.
  await nextTask();
  await nextTask();
  checkWanted();
}

/** Does the work with breaks, also before and after it. What it reads must be out of everyone else's reach. */
export async function inSlices<T>(steps: Steps<T>, checkWanted: () => void): Promise<T> {
  for (let step: IteratorResult<void, T> | undefined; ;) {
    await takeBreak(checkWanted);
    if (step?.done) return step.value;
    const due = performance.now() + SLICE_MS;
    do step = steps.next();
    while (!step.done && performance.now() < due);
  }
}
