import type { WorkerEnd } from '../stops.ts';
import type { CompiledModule, WasmPart } from './instance.ts';

/** The first message to a worker. Each later one is a request, as bytes. */
export interface WorkerStart {
  part: WasmPart;
  module: CompiledModule;
  /** For a `Mailbox`. Only Node uses one, since a page may neither share memory nor wait on it by default. */
  mailbox?: SharedArrayBuffer;
}

/** An event, or word that the instance has failed. */
export type WorkerMessage = Uint8Array | WorkerEnd;

/** A Web Worker in a browser, and a `Worker` of `node:worker_threads` in Node. */
export interface WasmWorker {
  postMessage(message: unknown): void;
  terminate(): unknown;
}
