// The entry of a Web Worker. Some bundlers allow it neither a top-level `await` nor a dynamic import.
import type { WorkerMessage, WorkerStart } from './wasm/messages.ts';
import { serve, transferable } from './wasm/serve.ts';

function post(message: WorkerMessage): void {
  postMessage(message, { transfer: transferable(message) });
}

let ready: ReturnType<typeof serve> | undefined;

addEventListener('message', ({ data }: MessageEvent<WorkerStart | Uint8Array>) => {
  if (data instanceof Uint8Array) void ready?.then((handle) => handle(data));
  else ready = serve(data, { post, reply: post });
});
