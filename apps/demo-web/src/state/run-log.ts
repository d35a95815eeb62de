import { batch, signal } from '@preact/signals';
import type { BridgeEvent, CallOutcome, RunResult } from 'monty-sdk';

export interface Printed {
  stream: 'stdout' | 'stderr';
  text: string;
}

export interface Call {
  id: string;
  name: string;
  args: string;
  state: CallOutcome | 'running';
  startedAt: number;
  endedAt?: number;
}

/** A script can print and call far faster than a page can draw, so only the latest of each is kept. */
const MAX_CHARS = 100_000;
const MAX_PIECES = 1000;
const MAX_CALLS = 100;
const TICK_MS = 60;

/** What a run has printed and called. Its signals change at most once a frame. */
export class RunLog {
  readonly output = signal({ pieces: [] as readonly Printed[], isCut: false });
  readonly timeline = signal({ calls: [] as readonly Call[], mostAtOnce: 0, now: 0 });
  readonly callCount = signal(0);
  readonly #running = new Map<string, Call>();
  #pieces: Printed[] = [];
  #chars = 0;
  #isCut = false;
  #calls: Call[] = [];
  #count = 0;
  #mostAtOnce = 0;
  #frame = 0;
  #tick = 0;

  clear(): void {
    this.#running.clear();
    this.#pieces = [];
    this.#calls = [];
    this.#chars = this.#count = this.#mostAtOnce = 0;
    this.#isCut = false;
    this.#publish();
  }

  hear(event: BridgeEvent): void {
    if (event.type === 'print') this.#print(event.stream, event.text);
    else if (event.type === 'call-start') this.#start(event);
    else if (event.type === 'call-end') this.#end(event.callId, event.outcome);
    else if (event.type === 'run-end') this.#running.clear();
    this.#redraw();
  }

  /** A result has what this page did not hear: output from before a reload, and the end of a flood. */
  settle({ stdout, stderr }: RunResult): void {
    if (this.#chars !== stdout.length + stderr.length) {
      this.#pieces = [];
      this.#chars = 0;
      this.#print('stdout', stdout);
      this.#print('stderr', stderr);
    }
    this.#publish();
  }

  #print(stream: Printed['stream'], text: string): void {
    const last = this.#pieces.at(-1);
    if (last?.stream === stream) last.text += text;
    else if (text) this.#pieces.push({ stream, text });
    this.#chars += text.length;
  }

  #start({ callId, name, args }: { callId: string; name: string; args: string }): void {
    // A call that waited for approval starts again when it is answered, and is still one call.
    const waited = this.#calls.findIndex(({ id }) => id === callId);
    if (waited < 0) this.#count++;
    else this.#calls.splice(waited, 1);
    const call: Call = { id: callId, name, args, state: 'running', startedAt: performance.now() };
    this.#running.set(callId, call);
    this.#mostAtOnce = Math.max(this.#mostAtOnce, this.#running.size);
    if (this.#calls.push(call) > MAX_CALLS) this.#calls.shift();
  }

  #end(callId: string, state: Call['state']): void {
    const call = this.#running.get(callId);
    if (call) Object.assign(call, { state, endedAt: performance.now() });
    this.#running.delete(callId);
  }

  #redraw(): void {
    this.#frame ||= requestAnimationFrame(() => this.#publish());
  }

  #publish(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#tick);
    this.#frame = 0;
    // The bar of a running call grows with no event to say so.
    if (this.#running.size > 0) this.#tick = window.setTimeout(() => this.#redraw(), TICK_MS);
    this.#trimOutput();
    batch(() => {
      this.output.value = { pieces: this.#pieces, isCut: this.#isCut };
      this.timeline.value = { calls: this.#calls, mostAtOnce: this.#mostAtOnce, now: performance.now() };
      this.callCount.value = this.#count;
    });
  }

  #trimOutput(): void {
    let room = MAX_CHARS;
    const kept: Printed[] = [];
    for (const { stream, text } of this.#pieces.slice(-MAX_PIECES).reverse()) {
      if (room > 0) kept.push({ stream, text: text.slice(-room) });
      room -= text.length;
    }
    this.#isCut ||= room < 0 || kept.length < this.#pieces.length;
    this.#pieces = kept.reverse();
  }
}
