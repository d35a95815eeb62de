// The entry of a worker thread. It waits on shared memory, and so never returns to its event loop.
import { type MessagePort, parentPort, receiveMessageOnPort } from 'node:worker_threads';
import { messageOf } from '@monty-sdk/base';
import { GLUE } from './glue.ts';
import { coreCount } from './host.node.ts';
import type { WorkerEnd } from './stops.ts';
import { instantiate } from './wasm/instance.ts';
import { Mailbox } from './wasm/mailbox.ts';
import type { WorkerStart } from './wasm/worker-api.ts';

export interface ThreadStart extends WorkerStart {
  shared: SharedArrayBuffer;
  /** For requests that do not fit the mailbox. Deno cannot read the thread's own port without its event loop. */
  overflow: MessagePort;
}

async function serve({ part, module, shared, overflow }: ThreadStart): Promise<never> {
  const mailbox = new Mailbox(coreCount(), shared);
  const engine = await instantiate(GLUE[part](), module);
  const post = (message: Uint8Array | WorkerEnd): void => {
    mailbox.divert();
    parentPort!.postMessage(message, message instanceof Uint8Array ? [message.buffer as ArrayBuffer] : []);
  };
  for (;;) {
    const request = mailbox.receive() ?? (receiveMessageOnPort(overflow)!.message as Uint8Array);
    try {
      const reply = engine.exchange(request, post);
      if (!mailbox.reply(reply)) post(reply);
    } catch (error) {
      post(engine.describeFailure(error));
    }
  }
}

parentPort?.once('message', (start: ThreadStart) => {
  serve(start).catch((error: unknown) => parentPort!.postMessage({ reason: messageOf(error) } satisfies WorkerEnd));
});
