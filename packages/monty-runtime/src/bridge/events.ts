import { shorten } from '@monty-sdk/base';
import type { JsonValue, Usage } from '@monty-sdk/core';
import type { Output } from '../outputs/output.ts';
import type { CallOutcome } from '../run-result.ts';

interface ErrorPreview {
  type: string;
  message: string;
}

/**
 * Something that happened in a run. Every text but those of `print` and `output` is a capped preview. Every event
 * survives `JSON.stringify`, though `toJson` suits an image's bytes better.
 * Later versions may add types, so ignore those that you do not know.
 */
export type BridgeEvent = { runId: string } & (
  | { type: 'run-start'; /** The start of the source. A resumed run has none. */ code?: string }
  | { type: 'print'; stream: 'stdout' | 'stderr'; text: string }
  | { type: 'output'; output: Output }
  | {
      type: 'call-start';
      callId: string;
      name: string;
      /** As Python would write them: `'ann', limit=3`. */
      args: string;
      /** As JSON, by parameter: `{ user: 'ann', limit: 3 }`. They have not been validated yet. */
      namedArgs: Record<string, JsonValue>;
    }
  | { type: 'call-progress'; callId: string; name: string; text: string }
  | {
      type: 'call-end';
      callId: string;
      name: string;
      outcome: CallOutcome;
      durationMs: number;
      /** If the outcome is `ok`. */
      result?: string;
      /** What Python got, after `mapError`. */
      error?: ErrorPreview;
    }
  | { type: 'os-call'; operation: string; path?: string; /** Of a rename. */ target?: string }
  | { type: 'run-end'; status: 'ok' | 'error' | 'paused' | 'rejected'; error?: ErrorPreview; usage?: Usage }
  | { type: 'events-dropped'; count: number }
);

export const PREVIEW_CHARS = 200;

/** A slice would keep the whole of a long text alive for as long as the event is kept. */
export function preview(text: string): string {
  return text.length <= PREVIEW_CHARS ? text : Array.from(shorten(text, PREVIEW_CHARS)).join('');
}

/**
 * How many of a run's first and last events, and calls, are kept. They add up to the default `hostCalls`, so by default
 * every call is listed.
 */
export const KEPT_FIRST = 1000;
export const KEPT_LAST = 9000;

/** The first and the latest events of a run, for any number of readers, each at its own pace. */
export class EventLog implements AsyncIterable<BridgeEvent> {
  readonly #runId: string;
  readonly #events: BridgeEvent[] = [];
  #count = 0;
  #hasEnded = false;
  #waiting: (() => void)[] = [];

  constructor(runId: string) {
    this.#runId = runId;
  }

  add(event: BridgeEvent): void {
    this.#events[slotOf(this.#count++)] = event;
    this.#hasEnded = event.type === 'run-end';
    if (this.#waiting.length > 0) for (const wake of this.#waiting.splice(0)) wake();
  }

  async *[Symbol.asyncIterator](): AsyncIterator<BridgeEvent> {
    for (let next = 0; next < this.#count || !this.#hasEnded;) {
      const lost = next < KEPT_FIRST ? 0 : this.#count - KEPT_LAST - next;
      if (lost > 0) {
        next += lost;
        yield { type: 'events-dropped', runId: this.#runId, count: lost };
      } else if (next < this.#count) yield this.#events[slotOf(next++)]!;
      else await new Promise<void>((wake) => this.#waiting.push(wake));
    }
  }
}

function slotOf(index: number): number {
  return index < KEPT_FIRST ? index : KEPT_FIRST + ((index - KEPT_FIRST) % KEPT_LAST);
}
