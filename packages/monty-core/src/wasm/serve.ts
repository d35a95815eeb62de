import { messageOf } from '@monty-sdk/base';
import { GLUE } from '../glue.ts';
import { instantiate } from './instance.ts';
import type { WorkerMessage, WorkerStart } from './messages.ts';

export interface WorkerOutput {
  /** The bytes of an event are the receiver's, and may be transferred. */
  post(message: WorkerMessage): void;
  reply(event: Uint8Array): void;
}

/** The worker's half. Gives the function that handles one request. */
export async function serve(
  { part, module }: WorkerStart,
  output: WorkerOutput,
): Promise<(request: Uint8Array) => void> {
  try {
    const engine = await instantiate(GLUE[part](), module);
    return (request) => {
      try {
        output.reply(engine.exchange(request, (event) => output.post(event)));
      } catch (error) {
        output.post(engine.describeFailure(error));
      }
    };
  } catch (error) {
    return () => output.post({ reason: messageOf(error) });
  }
}

export function transferable(message: WorkerMessage): ArrayBuffer[] {
  return message instanceof Uint8Array ? [message.buffer as ArrayBuffer] : [];
}
