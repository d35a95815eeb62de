// The entry of a worker thread.
import { parentPort, receiveMessageOnPort } from 'node:worker_threads';
import { coreCount } from './host.node.ts';
import { Mailbox } from './wasm/mailbox.ts';
import type { WorkerMessage, WorkerStart } from './wasm/messages.ts';
import { serve, transferable } from './wasm/serve.ts';

async function main(start: WorkerStart): Promise<never> {
  const port = parentPort!;
  const mailbox = new Mailbox(coreCount(), start.mailbox);
  const post = (message: WorkerMessage): void => {
    mailbox.divert();
    port.postMessage(message, transferable(message));
  };
  const reply = (event: Uint8Array): void => {
    if (!mailbox.reply(event)) post(event);
  };
  const handle = await serve(start, { post, reply });
  for (;;) handle(mailbox.receive() ?? (receiveMessageOnPort(port)!.message as Uint8Array));
}

parentPort?.once('message', (start: WorkerStart) => void main(start));
