import { MontyError, type MontyValue, PythonError } from '@monty-sdk/core';
import { invalid } from '../set-up.ts';
import { eventText } from './event-text.ts';

/** The host's end of one runtime's event loop. `runtime.stateOf(extension)` gives it. */
export interface EventChannel<Event = unknown, State = MontyValue> {
  /** How many events are waiting for `el_recv`. */
  readonly pending: number;
  /**
   * Queues a copy of a JSON value for the script, whether or not one is running.
   * @throws MontyError `overloaded` if the queue is full.
   */
  dispatch(event: Event): void;
  /**
   * Calls the listener for each `el_emit`. The script waits for any promise that it returns. Returns a function that
   * unsubscribes.
   */
  subscribe(listener: (state: State) => unknown): () => void;
}

export interface QueueCaps {
  maxEvents: number;
  maxBytes: number;
}

interface Queued {
  /** Its place in the order of dispatch. */
  turn: number;
  text: string;
  bytes: number;
}

interface Receiver {
  take(event: Queued): void;
  fail(reason: unknown): void;
}

export class Channel<Event, State> implements EventChannel<Event, State> {
  readonly #caps: QueueCaps;
  readonly #listeners = new Set<{ listener: (state: State) => unknown }>();
  /** The call of `el_recv` that found the queue empty. */
  #receiver: Receiver | undefined;
  #queue: Queued[] = [];
  #bytes = 0;
  #turns = 0;
  #isClosed = false;

  constructor(caps: QueueCaps) {
    this.#caps = caps;
  }

  get pending(): number {
    return this.#queue.length;
  }

  dispatch(event: Event): void {
    if (this.#isClosed) throw new MontyError('disposed', "This event loop's runtime has been disposed.");
    const { maxEvents, maxBytes } = this.#caps;
    const queued = this.#queued(eventText(event));
    if (queued.bytes > maxBytes) throw invalid(`The event is larger than the maxBytes of eventLoop, ${maxBytes}.`);
    if (this.#queue.length >= maxEvents) throw full(`maxEvents is ${maxEvents}`);
    if (this.#bytes + queued.bytes > maxBytes) throw full(`maxBytes is ${maxBytes}`);
    this.#enqueue(queued);
  }

  subscribe(listener: (state: State) => unknown): () => void {
    if (typeof listener !== 'function') throw invalid('subscribe needs a function.');
    const subscription = { listener };
    this.#listeners.add(subscription);
    return () => void this.#listeners.delete(subscription);
  }

  /**
   * The host is not told when Python gives up on a call, as `asyncio.wait_for` does. So only the newest call waits, or
   * each abandoned one would swallow an event.
   *
   * @param signal Fires only if the answer will never reach the script, even when that is found out after we gave it.
   */
  async receive(signal: AbortSignal, timeoutSeconds: number | undefined): Promise<unknown> {
    signal.throwIfAborted();
    this.#receiver?.fail(new PythonError('RuntimeError', 'a later el_recv() took over; only one can wait at a time'));
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise((resolve, reject) => {
        const receiver: Receiver = {
          take: (event) => {
            signal.addEventListener('abort', () => this.#enqueue(event), { once: true });
            resolve(JSON.parse(event.text));
          },
          fail: (reason) => {
            if (this.#receiver === receiver) this.#receiver = undefined;
            reject(reason);
          },
        };
        signal.addEventListener('abort', () => receiver.fail(signal.reason), { once: true });
        if (timeoutSeconds !== undefined) {
          const timeOut = (): void => receiver.fail(new PythonError('TimeoutError', `no event in ${timeoutSeconds} s`));
          timer = setTimeout(timeOut, timeoutSeconds * 1000);
        }
        this.#receiver = receiver;
        this.#deliver();
      });
    } finally {
      clearTimeout(timer);
    }
  }

  /** If one listener fails, the others are still called. */
  async emit(state: State): Promise<void> {
    const outcomes = await Promise.allSettled([...this.#listeners].map(async ({ listener }) => listener(state)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  /** Stored snapshots hold this, so the shape is fixed. */
  save(): { events: string[] } {
    return { events: this.#queue.map(({ text }) => text) };
  }

  /** Takes all that was saved, even past the caps, which may have been higher then. */
  load(saved: unknown): void {
    const events = (saved as { events?: unknown } | null)?.events;
    if (!Array.isArray(events) || !events.every(isJsonText)) {
      throw new MontyError('snapshot-invalid', "The snapshot cannot be restored: its event loop's queue is malformed.");
    }
    this.#queue = events.map((text) => this.#queued(text));
    this.#bytes = this.#queue.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  close(): void {
    this.#isClosed = true;
    this.#listeners.clear();
  }

  #queued(text: string): Queued {
    return { turn: this.#turns++, text, bytes: new TextEncoder().encode(text).length };
  }

  #enqueue(event: Queued): void {
    this.#queue.splice(this.#queue.findLastIndex(({ turn }) => turn < event.turn) + 1, 0, event);
    this.#bytes += event.bytes;
    this.#deliver();
  }

  #deliver(): void {
    const receiver = this.#receiver;
    const event = receiver && this.#queue.shift();
    if (!event) return;
    this.#bytes -= event.bytes;
    this.#receiver = undefined;
    receiver.take(event);
  }
}

function full(cap: string): MontyError {
  return new MontyError(
    'overloaded',
    `The event queue is full (${cap}). The script is not receiving, or not fast enough.`,
  );
}

function isJsonText(text: unknown): text is string {
  try {
    return typeof text === 'string' && JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}
