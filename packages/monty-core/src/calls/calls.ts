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
  /** What the `Deferred` held, if the call was put off before. */
  readonly note: Uint8Array | undefined;
  /** Of its arguments, as they crossed. */
  readonly byteLength: number;
  /** The arguments with whole floats as `PyFloat` and dicts as `Map`, for text that must be Python's own. */
  exact(): { args: MontyValue[]; kwargs: Map<string, MontyValue> };
  /** Once set, the script cannot cancel the call, and a script that ends waits for it. Limits still stop it. */
  isShielded: boolean;
}

/**
 * An answer, or what a promised answer resolves to, that puts the call off. The run pauses once nothing else can
 * go on, and each deferred call is made again when it resumes.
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
  /** Hears what Python will get. A call that is put off, or still open when the run stops, never ends. */
  ended?(call: HostCall, raised: { type: string; message: string } | undefined): void;
  /** Hears that the script has given up on a call, or has ended without it: in flight, put off, or not yet made. */
  abandoned?(call: HostCall): void;
}

/** Answers a run's function calls. */
export interface CallHost {
  /** The function of this name, if there is one. */
  find(name: string): Callee | undefined;
  /** Takes calls to names that nobody has. Without it they are a `NameError`. */
  readonly fallback?: Callee;
  /** Takes the deferred calls when the run resumes, in place of whoever has their names now. */
  readonly resumed?: Callee;
}

/**
 * Sees each error of a host function that is neither a `PythonError` nor a `FatalHostError`.
 * What it returns or throws takes that error's place, and returning nothing leaves it. It may be async.
 */
export type MapError = (error: unknown, call: ExternalCall) => unknown;
