import type { WorkerEnd } from '../stops.ts';
import type { CompiledModule, WasmPart } from './instance.ts';

/** What a worker is to run. */
export interface WorkerStart {
  part: WasmPart;
  module: CompiledModule;
}

/** What a Web Worker offers the page, through comlink. */
export interface WorkerApi {
  start(start: WorkerStart): Promise<void>;
  /** Gives the reply, or says why the instance has failed. */
  exchange(request: Uint8Array): Uint8Array | WorkerEnd;
}

/** What the page offers in return. It uses the worker's own channel, so that a reply cannot overtake an event. */
export interface PageApi {
  event(bytes: Uint8Array): void;
}

/** A Web Worker in a browser, and a `Worker` of `node:worker_threads` in Node. */
export interface WasmWorker {
  postMessage(message: unknown): void;
  terminate(): unknown;
}
