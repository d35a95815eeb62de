import type { WorkerEnd } from '../stops.ts';

export interface BindingsListener {
  /** The bytes are the listener's to keep. It never throws. */
  event(bytes: Uint8Array): void;
  ended(end: WorkerEnd): void;
}

/** One placement of the engine: requests go in as bytes, and events come out as bytes. */
export interface MontyCoreBindings {
  /**
   * Events may reach the listener before this returns.
   * @param request Good only during the call.
   * @param maxEventBytes A longer event need not be read, and ends the worker.
   */
  send(request: Uint8Array, maxEventBytes: number): void;
  /** Resolves when the worker is gone. One on the caller's thread first finishes its turn. */
  kill(): Promise<void>;
}

/** Starts one worker. It must not keep Node alive by itself. */
export type Connect = (listener: BindingsListener) => MontyCoreBindings | Promise<MontyCoreBindings>;
