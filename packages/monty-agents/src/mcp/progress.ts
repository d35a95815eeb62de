import type { ExecutionHandle } from '@monty-sdk/runtime';
import { cutMiddle } from '@monty-sdk/runtime/adapter';
import { type LiveEvent, watchRun } from '../live.ts';

/** Clients give up after a minute of silence, and a script may compute or wait for longer. */
const HEARTBEAT_MS = 10_000;
const MAX_MESSAGE_CHARS = 2000;

type Notify = (params: { progress: number; message?: string }) => Promise<void>;

function lineOf(event: LiveEvent): string {
  if (event.type === 'print') return event.text.replace(/\n$/, '');
  if (event.type !== 'call-start') return `${event.name}: ${event.type === 'call-end' ? event.outcome : event.text}`;
  const args = Object.entries(event.namedArgs).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return `${event.name}(${args.join(', ')})`;
}

/** The progress notifications of one request. */
export class Progress {
  readonly #notify: Notify;
  readonly #isLive: boolean;
  readonly #heartbeat = setInterval(() => void this.#send(), HEARTBEAT_MS);
  readonly #watches: Promise<void>[] = [];
  #count = 0;

  /**
   * @param isLive Whether notifications say what the script is doing. Otherwise they only show that it is still
   * running.
   */
  constructor(notify: Notify, isLive: boolean) {
    this.#notify = notify;
    this.#isLive = isLive;
  }

  readonly watch = (run: ExecutionHandle): void => {
    const send = (events: LiveEvent[]): Promise<void> =>
      this.#send(this.#isLive ? cutMiddle(events.map(lineOf).join('\n'), MAX_MESSAGE_CHARS) : undefined);
    this.#watches.push(watchRun(run, send));
  };

  /** No notification may follow the response. */
  async finish(): Promise<void> {
    clearInterval(this.#heartbeat);
    await Promise.all(this.#watches);
  }

  /** It fails only if the client has gone, which cancels the run anyway. */
  #send(message?: string): Promise<void> {
    return this.#notify({ progress: ++this.#count, ...(message && { message }) }).catch(() => {});
  }
}
