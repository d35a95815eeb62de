import type { WorkerEnd } from '../stops.ts';

export interface BindingsListener {
  /** The listener may keep the bytes. It must not throw. */
  event(bytes: Uint8Array): void;
  ended(end: WorkerEnd): void;
}

/** A connection to the engine, wherever it runs. Requests go in as bytes, and events come out as bytes. */
export interface MontyCoreBindings {
  /**
   * Events may reach the listener before this returns.
   * @param request Valid only during the call.
   * @param maxEventBytes A longer event ends the worker, and need not be read.
   */
  send(request: Uint8Array, maxEventBytes: number): void;
  /** Resolves when the worker is gone. One on the caller's thread first finishes its turn. */
  kill(): Promise<void>;
}

/** Starts one worker. It must not keep Node alive by itself. */
export type Connect = (listener: BindingsListener) => MontyCoreBindings | Promise<MontyCoreBindings>;
