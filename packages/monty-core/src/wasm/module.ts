import { messageOf, MontyError } from '@monty-sdk/base';
import { defaultLocation, readWasm } from '#wasm-host';
import type { LoadProgress } from '../engine.ts';
import type { CompiledModule, WasmPart } from './instance.ts';

/** A wasm module: where it is (in Node, also a path), its bytes, or compiled. */
export type WasmSource = string | URL | Uint8Array | ArrayBuffer | CompiledModule;

/** A download fails when nothing has arrived for this long. */
const STALL_MS = 60_000;

const defaults: Partial<Record<WasmPart, WasmModule>> = {};

/** One module, compiled on first use and then shared by every worker. A failed load is tried again. */
export class WasmModule {
  readonly part: WasmPart;
  readonly listeners: Set<(progress: LoadProgress) => void> = new Set();
  readonly #source: WasmSource | undefined;
  #compiled: Promise<CompiledModule> | undefined;

  private constructor(part: WasmPart, source: WasmSource | undefined) {
    this.part = part;
    this.#source = source;
  }

  static of(part: WasmPart, source: WasmSource | undefined): WasmModule {
    return source === undefined ? (defaults[part] ??= new WasmModule(part, source)) : new WasmModule(part, source);
  }

  compile(): Promise<CompiledModule> {
    return (this.#compiled ??= this.#load());
  }

  async #load(): Promise<CompiledModule> {
    const source = this.#source ?? defaultLocation(this.part);
    const isLocation = typeof source === 'string' || source instanceof URL;
    try {
      if (source instanceof WebAssembly.Module) return source;
      const content = await (isLocation ? unlessStalled(readWasm(source)) : (source as Uint8Array | ArrayBuffer));
      if ('ok' in content) return await WebAssembly.compileStreaming(this.#counted(content));
      this.#report(content.byteLength, content.byteLength);
      return await WebAssembly.compile(content as BufferSource);
    } catch (cause) {
      this.#compiled = undefined;
      const option = this.part === 'checker' ? 'wasm.checker' : 'wasm.engine';
      const remedy = `Make sure that the file is deployed (in a checkout, run \`npm run build\`), or give it as ${option}.`;
      const where = isLocation ? ` from ${String(source).slice(0, 300)}` : '';
      const message = `${this.part}.wasm could not be loaded${where}: ${messageOf(cause)}. ${remedy}`;
      throw new MontyError('engine-unavailable', message, { cause });
    }
  }

  /** Also sets the content type that streaming compilation requires, which not every server sends. */
  #counted(response: Response): Response {
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const { headers } = response;
    const totalBytes = headers.has('content-encoding') ? undefined : Number(headers.get('content-length')) || undefined;
    const reader = response.body.getReader();
    let loadedBytes = 0;
    const body = new ReadableStream<Uint8Array>({
      pull: async (controller) => {
        const { done, value } = await unlessStalled(reader.read());
        loadedBytes += value?.length ?? 0;
        this.#report(loadedBytes, done ? loadedBytes : totalBytes && Math.max(totalBytes, loadedBytes));
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: (reason) => reader.cancel(reason),
    });
    return new Response(body, { headers: { 'content-type': 'application/wasm' } });
  }

  #report(loadedBytes: number, totalBytes: number | undefined): void {
    const file = this.part === 'checker' ? 'checker' : 'engine';
    for (const listener of this.listeners) listener({ file, loadedBytes, totalBytes });
  }
}

function unlessStalled<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`nothing arrived for ${STALL_MS / 1000} s`)), STALL_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
