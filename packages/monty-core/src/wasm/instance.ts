import { messageOf } from '@monty-sdk/base';
import type { InProcessEngine } from '../pool/in-process.ts';

export type WasmPart = 'interpreter' | 'checker';

/** A `WebAssembly.Module`. Naming that would make our declarations need the DOM's. */
export type CompiledModule = object;

/** What wasm-bindgen writes for one instance of a module. */
export interface Glue {
  (options: { module_or_path: CompiledModule }): Promise<unknown>;
  exchange(request: Uint8Array, listener: { emit(event: Uint8Array): void }): Uint8Array;
}

/** A new instance, with a memory of its own. After a failure it is dropped, which is all the cleaning that it needs. */
export async function instantiate(glue: Glue, module: CompiledModule): Promise<InProcessEngine> {
  await glue({ module_or_path: module });
  return {
    exchange: (request, emit) => glue.exchange(request, { emit: (event) => emit(event.slice()) }),
    close() {},
    describeFailure(error) {
      const reason = messageOf(error);
      return { reason, outOfMemory: reason === 'out of memory' };
    },
  };
}
