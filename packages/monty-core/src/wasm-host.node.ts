import { readFile } from 'node:fs/promises';
import { MessageChannel, Worker } from 'node:worker_threads';
import { messageOf } from '@monty-sdk/base';
import { packageFile } from './files.node.ts';
import { coreCount } from './host.node.ts';
import type { BindingsListener, MontyCoreBindings } from './pool/bindings.ts';
import type { WasmPart } from './wasm/instance.ts';
import { Mailbox } from './wasm/mailbox.ts';
import type { WasmWorker, WorkerStart } from './wasm/worker-api.ts';
import type { WorkerEnd } from './stops.ts';
import type { ThreadStart } from './worker.node.ts';

const STACK_MIB = 16;

export function defaultLocation(part: WasmPart): URL | string {
  return packageFile(`engine/${part}.wasm`);
}

export function readWasm(location: URL | string): Promise<Response | Uint8Array> {
  const text = String(location);
  if (/^(https?|data|blob):/i.test(text)) return fetch(location);
  return readFile(text.startsWith('file:') ? new URL(text) : text);
}

export function defaultWorker(): WasmWorker {
  // The host's own flags would load its loaders and debuggers into every worker.
  return new Worker(packageFile('worker.node.js'), {
    execArgv: [],
    env: {},
    resourceLimits: { stackSizeMb: STACK_MIB },
  });
}

/** Not through comlink, since a host call takes several times as long by messages as by the mailbox. */
export function connectWorker(given: WasmWorker, start: WorkerStart, listener: BindingsListener): MontyCoreBindings {
  const worker = given as Worker;
  const mailbox = new Mailbox(coreCount());
  worker.on('message', (message: Uint8Array | WorkerEnd) => {
    if (message instanceof Uint8Array) listener.event(message);
    else listener.ended(message);
  });
  worker.on('error', (error) => listener.ended({ reason: messageOf(error) }));
  worker.on('exit', () => listener.ended({ reason: 'its thread was ended' }));
  worker.unref();
  const { port1, port2: overflow } = new MessageChannel();
  worker.postMessage({ ...start, shared: mailbox.buffer, overflow } satisfies ThreadStart, [overflow]);

  function post(request: Uint8Array): void {
    const copy = request.slice();
    port1.postMessage(copy, [copy.buffer]);
  }

  return {
    send(request) {
      const reply = mailbox.send(request, post);
      if (reply) listener.event(reply);
    },
    async kill() {
      port1.close();
      await worker.terminate();
    },
  };
}
