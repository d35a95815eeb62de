import type { WorkerEnd } from '../stops.ts';
import type { BindingsListener, MontyCoreBindings } from './bindings.ts';

export interface InProcessEngine {
  exchange(request: Uint8Array, emit: (event: Uint8Array) => void): Uint8Array;
  close(): void;
  describeFailure(error: unknown): WorkerEnd;
}

/** `onPrint` runs in the middle of a turn, and may start or end a run. No engine can be entered until it is over. */
let insideTurn = false;

/** Bindings for an engine on the caller's own thread. */
export function inProcessBindings(engine: InProcessEngine, listener: BindingsListener): MontyCoreBindings {
  const emit = (event: Uint8Array): void => listener.event(event);

  function send(request: Uint8Array): void {
    if (insideTurn) {
      const copy = request.slice();
      return queueMicrotask(() => send(copy));
    }
    let reply: Uint8Array;
    insideTurn = true;
    try {
      reply = engine.exchange(request, emit);
    } catch (error) {
      return listener.ended(engine.describeFailure(error));
    } finally {
      insideTurn = false;
    }
    listener.event(reply);
  }

  return { send, kill: () => Promise.resolve().then(() => engine.close()) };
}
