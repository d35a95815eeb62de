import { messageOf, MontyError } from '@monty-sdk/base';
import type { BindingsListener, MontyCoreBindings } from '@monty-sdk/core/for-engines';
import { transfer, wrap } from 'comlink';
import type { GuestApi } from '../guest/web.ts';

/** A file of its own, since `srcdoc` would inherit the page's policy. Bundlers understand it only as it is written here. */
function frameUrl(): string {
  const here = import.meta.url;
  // Before version 8, Vite's dev server moves this code into its cache and leaves the files behind.
  if (here.includes('/.vite/deps/')) return here.replace(/\.vite\/deps\/.*/, 'monty-sdk/dist/cpython-frame.html');
  return new URL('./cpython-frame.html', import.meta.url).href;
}

/** Starts a worker inside a frame that has no origin and no network. Removing the frame ends the worker. */
export function connectFrame(listener: BindingsListener): MontyCoreBindings {
  if (typeof document === 'undefined' || !('Suspending' in WebAssembly)) {
    const needs =
      'a page, not a worker, in a browser with WebAssembly promise integration, such as Chrome 137 or later';
    throw new MontyError('engine-unavailable', `CPython needs ${needs}.`);
  }
  const [requests, events] = [new MessageChannel(), new MessageChannel()];
  const fail = (error: unknown): void => listener.ended({ reason: messageOf(error) });
  // The page exposes nothing through comlink, whose callers can reach any property, `Function` included.
  const guest = wrap<GuestApi>(requests.port1);
  events.port1.onmessage = ({ data }) => (data instanceof Uint8Array ? listener.event(data) : fail('it sent no bytes'));
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: frameUrl() });
  frame.sandbox.add('allow-scripts');
  const handOver = (): void => frame.contentWindow?.postMessage(null, '*', [requests.port2, events.port2]);
  frame.addEventListener('load', handOver, { once: true });
  document.documentElement.append(frame);
  guest.serve().catch(fail);
  return {
    send(request) {
      const copy = request.slice();
      guest.request(transfer(copy, [copy.buffer])).catch(fail);
    },
    async kill() {
      frame.remove();
      for (const { port1 } of [requests, events]) port1.close();
    },
  };
}
