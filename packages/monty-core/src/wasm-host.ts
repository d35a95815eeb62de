// How a browser finds and starts the wasm files. `wasm-host.node.ts` is the other half of `#wasm-host`.
// Bundlers look for these `new URL` and `new Worker` expressions, and understand them only as they are written here.
import { messageOf } from '@monty-sdk/base';
import { expose, transfer, wrap } from 'comlink';
import type { WorkerEnd } from './stops.ts';
import type { BindingsListener, MontyCoreBindings } from './pool/bindings.ts';
import type { WasmPart } from './wasm/instance.ts';
import type { PageApi, WasmWorker, WorkerApi, WorkerStart } from './wasm/worker-api.ts';

/** Before version 8, Vite's dev server moves this code into its cache and leaves the files behind. */
function leftBehind(file: string): string | undefined {
  const here: string | undefined = import.meta.url;
  if (!here) {
    const remedy =
      "Give MontyWasm its modules as `wasm`, and either `createWorker` or, as on Cloudflare, isolation: 'none'";
    throw new Error(`the package cannot find its own files here. ${remedy}`);
  }
  return here.includes('/.vite/deps/') ? here.replace(/\.vite\/deps\/.*/, `monty-sdk/dist/${file}`) : undefined;
}

export function defaultLocation(part: WasmPart): URL | string {
  return (
    leftBehind(`engine/${part}.wasm`) ??
    (part === 'checker'
      ? new URL('./engine/checker.wasm', import.meta.url)
      : new URL('./engine/interpreter.wasm', import.meta.url))
  );
}

export function readWasm(location: URL | string): Promise<Response | Uint8Array> {
  return fetch(location);
}

export function defaultWorker(): WasmWorker {
  const moved = leftBehind('worker.js');
  if (moved) return new Worker(moved, { type: 'module' });
  return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
}

export function connectWorker(given: WasmWorker, start: WorkerStart, listener: BindingsListener): MontyCoreBindings {
  const worker = given as Worker;
  const remote = wrap<WorkerApi>(worker);
  const fail = (error: unknown): void => listener.ended({ reason: messageOf(error) });
  const hear = (answer: Uint8Array | WorkerEnd): void =>
    answer instanceof Uint8Array ? listener.event(answer) : listener.ended(answer);
  expose({ event: hear } satisfies PageApi, worker);
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    fail(event.message || 'its script could not be loaded');
  });
  worker.addEventListener('messageerror', () => fail('a message could not be read'));
  const started = remote.start(start);
  return {
    send(request) {
      const copy = request.slice();
      started.then(async () => remote.exchange(transfer(copy, [copy.buffer]))).then(hear, fail);
    },
    kill: async () => worker.terminate(),
  };
}
