import { batch, signal } from '@preact/signals';
import { type BridgeEvent, type CallOutcome, type Output, type RunResult, toJson } from 'monty-sdk';

export interface Printed {
  stream: 'stdout' | 'stderr';
  text: string;
}

/** An output as JSON, so that it can be stored. An image's bytes are in base64. */
export type Shown = Exclude<Output, { type: 'image' }> | { type: 'image'; mediaType: string; bytes: string };

export type Piece = Printed | { output: Shown };

/** What brings the log of a paused run back after a reload. */
export interface SavedLog {
  pieces: Piece[];
  calls: Call[];
  chars: number;
  count: number;
  mostAtOnce: number;
  savedAt: number;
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
const MAX_OUTPUTS = 100;
const MAX_CALLS = 100;
const TICK_MS = 60;

/** What a run has printed, displayed and called. Its signals change at most once a frame. */
export class RunLog {
  readonly output = signal({ pieces: [] as readonly Piece[], isCut: false });
  readonly timeline = signal({ calls: [] as readonly Call[], mostAtOnce: 0, now: 0 });
  readonly callCount = signal(0);
  readonly #running = new Map<string, Call>();
  #pieces: Piece[] = [];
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

  save(): SavedLog {
    const counts = { chars: this.#chars, count: this.#count, mostAtOnce: this.#mostAtOnce };
    return { pieces: this.#pieces, calls: this.#calls, ...counts, savedAt: performance.now() };
  }

  restore({ pieces, calls, chars, count, mostAtOnce, savedAt }: SavedLog): void {
    // Each page has a clock of its own.
    const shift = performance.now() - savedAt;
    this.#calls = calls.map((call) => ({
      ...call,
      startedAt: call.startedAt + shift,
      endedAt: (call.endedAt ?? savedAt) + shift,
    }));
    this.#pieces = pieces;
    this.#chars = chars;
    this.#count = count;
    this.#mostAtOnce = mostAtOnce;
    this.#publish();
  }

  hear(event: BridgeEvent): void {
    if (event.type === 'print') this.#print(event.stream, event.text);
    else if (event.type === 'output') this.#show(event.output);
    else if (event.type === 'call-start') this.#start(event);
    else if (event.type === 'call-end') this.#end(event.callId, event.outcome);
    else if (event.type === 'run-end') this.#running.clear();
    this.#redraw();
  }

  /** A result has what this page did not hear: output from before a reload, and the end of a flood. */
  settle({ stdout, stderr, outputs }: RunResult): void {
    const shown = this.#pieces.filter((piece) => 'output' in piece).length;
    if (this.#chars !== stdout.length + stderr.length || shown < Math.min(outputs.length, MAX_OUTPUTS)) {
      this.#pieces = [];
      this.#chars = 0;
      this.#print('stdout', stdout);
      this.#print('stderr', stderr);
      for (const output of outputs) this.#show(output);
    }
    this.#publish();
  }

  #show(output: Output): void {
    this.#pieces.push({ output: toJson(output) as Shown });
  }

  #print(stream: Printed['stream'], text: string): void {
    const last = this.#pieces.at(-1);
    if (last && 'stream' in last && last.stream === stream) last.text += text;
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
    let outputsLeft = MAX_OUTPUTS;
    const kept: Piece[] = [];
    for (const piece of this.#pieces.slice(-MAX_PIECES).reverse()) {
      if ('output' in piece) {
        if (outputsLeft-- > 0) kept.push(piece);
        continue;
      }
      if (room > 0) kept.push({ ...piece, text: piece.text.slice(-room) });
      room -= piece.text.length;
    }
    this.#isCut ||= room < 0 || kept.length < this.#pieces.length;
    this.#pieces = kept.reverse();
  }
}
