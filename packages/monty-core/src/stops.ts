// What an engine throws when it cannot finish a turn. The run loop turns each into a result.

/** Why a worker is gone. */
export interface WorkerEnd {
  reason: string;
  outOfMemory?: boolean;
  /** The worker ended before it read the last request, so that request can safely go to another worker. */
  requestUnread?: boolean;
}

/** The worker ended in the middle of a turn, or sent something that made no sense. */
export class WorkerLost extends Error {
  readonly end: WorkerEnd;

  constructor(end: WorkerEnd) {
    super(end.reason);
    this.end = end;
  }
}

/** The watchdog killed the worker. */
export class Overran extends Error {}

/** The worker died after a run had ended and before its large checkpoint had reached the host. */
export class StateLost extends Error {}

/** The run is waiting only for deferred calls, and its engine cannot pause inside a call. */
export class CannotPause extends Error {}
