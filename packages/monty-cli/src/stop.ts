import { EXIT } from './exit.ts';

type Signal = 'SIGINT' | 'SIGTERM';

const controller = new AbortController();

/** Aborted when the command should wind up and exit. Its reason is the exit code. */
export const stopped: AbortSignal = controller.signal;

export function stop(signal: Signal): void {
  controller.abort(EXIT[signal]);
}

/** The first of each signal stops the command in good order. A second ends the process at once. */
export function stopOn(...signals: Signal[]): void {
  for (const signal of signals) process.once(signal, () => stop(signal));
}

/** Output cannot be written: its reader has gone, as `head` does, or the disk is full. */
export function abandon(error: NodeJS.ErrnoException): void {
  if (stopped.aborted) return;
  controller.abort(error.code === 'EPIPE' ? EXIT.SIGPIPE : EXIT.hostFailed);
  if (error.code !== 'EPIPE') process.stderr.write(`monty-sdk: Cannot write the output: ${error.message}.\n`);
}
