import type { MontyValue } from '../values/types.ts';

/** A call from Python, exactly as it was made. */
export interface ExternalCall {
  readonly name: string;
  readonly args: MontyValue[];
  readonly kwargs: Record<string, MontyValue>;
  /** Fires if the script cancels the call, as `asyncio.wait_for` does, or the run ends while it is still open. */
  readonly signal: AbortSignal;
}

/** A call as the layers above core see it. */
export interface HostCall extends ExternalCall {
  /** Unique within its run. */
  readonly id: number;
  /** The note from `Deferred`, if this call was deferred earlier. */
  readonly note: Uint8Array | undefined;
  /** The size of the encoded arguments. */
  readonly byteLength: number;
  /** The arguments with whole floats as `PyFloat` and dicts as `Map`, for text that must be Python's own. */
  exact(): { args: MontyValue[]; kwargs: Map<string, MontyValue> };
  /**
   * A call with large arguments has this. It lets the callee take breaks before it acts: the run makes no later call
   * until `ready` has settled.
   */
  holdRun?: ((ready: Promise<unknown>) => void) | undefined;
  /** Once set, the script cannot cancel the call, and a script that ends waits for it. Limits still stop it. */
  isShielded: boolean;
}

/**
 * Return this from a call, or resolve to it, to defer the call. The run pauses once nothing else can go on. Each
 * deferred call is made again when the run resumes.
 */
export class Deferred {
  /** Kept with the call, in snapshots too. */
  readonly note: Uint8Array | undefined;

  constructor(note?: Uint8Array) {
    this.note = note;
  }
}

/** An answer that is in wire form already. */
export class Encoded {
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }
}

/** What a callee may do to the run that called it. */
export interface RunControl {
  /** Adds to the script's standard output. */
  print(text: string): void;
  /** Adds a warning about a function to the result. Only the first of each rule for that function is kept. */
  warn(rule: string, name: string, message: string): void;
  /** Stops the wall clock until `wait` settles, for a wait that is no fault of the script's. */
  untimed<T>(wait: Promise<T>): Promise<T>;
}

export interface Callee {
  /** Whether Python gets an awaitable. If left out, it does when `call` returns a promise. */
  readonly awaitable?: boolean;
  /** Part of the SDK's own Python, such as `display`. It counts against `osCalls`, and not `hostCalls`. */
  readonly isBuiltin?: boolean;
  /** Half of a surrogate pair in its result becomes U+FFFD, with a warning. Otherwise the result is refused. */
  readonly mendsText?: boolean;
  /** Gives a value, a `Deferred`, or a promise of either. What it throws is raised in Python. */
  call(call: HostCall, run: RunControl): unknown;
  /**
   * Called with the exception that Python will get, if any. It is not called for a deferred call, or one still open
   * when the run stops.
   */
  ended?(call: HostCall, raised: { type: string; message: string } | undefined): void;
  /**
   * Called if the script cancels a call or ends without its answer, whether the call is running, deferred or still
   * queued.
   */
  abandoned?(call: HostCall): void;
}

/** Answers a run's function calls. */
export interface CallHost {
  /** The function of this name, if there is one. */
  find(name: string): Callee | undefined;
  /** Handles calls to unknown names. Without it, they raise `NameError`. */
  readonly fallback?: Callee;
  /** Handles the deferred calls when the run resumes, even if other functions now have their names. */
  readonly resumed?: Callee;
}

/**
 * Called with each error of a host function, other than a `PythonError` or a `FatalHostError`. Return or throw another
 * error to replace it, or return nothing to keep it. It may be async.
 */
export type MapError = (error: unknown, call: ExternalCall) => unknown;
