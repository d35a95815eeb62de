// The program of the worker in the sandboxed frame.
import { expose } from 'comlink';
import { boot } from './boot.ts';

export interface GuestApi {
  /** Rejects when the guest has failed, and never resolves. */
  serve(): Promise<void>;
  request(bytes: Uint8Array): void;
}

function serveOn(requests: MessagePort, events: MessagePort): void {
  const unread: Uint8Array[] = [];
  let wake: (() => void) | undefined;

  async function receive(): Promise<Uint8Array> {
    if (unread.length === 0) await new Promise<void>((resolve) => (wake = resolve));
    return unread.shift()!;
  }

  const api: GuestApi = {
    serve: () => boot({ canBlock: false, receive, send: (event) => events.postMessage(event, [event.buffer]) }),
    request(bytes) {
      unread.push(bytes);
      wake?.();
    },
  };
  expose(api, requests);
}

addEventListener('message', ({ ports }) => serveOn(ports[0]!, ports[1]!), { once: true });
