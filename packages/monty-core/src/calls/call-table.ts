import { FatalHostError, isThenable, PythonError } from '@monty-sdk/base';
import type { Interrupt } from '../interrupt.ts';
import { LimitExceeded, type Limits } from '../limits.ts';
import { ValueTooLarge } from '../values/arena.ts';
import { type Capture, captureIfLarge } from '../values/capture.ts';
import { encodeInSlices } from '../values/encode-steps.ts';
import { encodeValue } from '../values/encode.ts';
import type { Settled } from '../wire/requests.ts';
import { type Callee, Deferred, Encoded, type MapError, type RunControl } from './calls.ts';
import { type CallRecord, OpenCall } from './open-call.ts';
import { raised } from './raised.ts';
import type { Reentry } from './reentry.ts';

/** Only `asyncio.sleep` overlaps, and each one holds a timer. */
const MAX_OPEN_OS_CALLS = 10_000;
/** About what an entry costs the host besides its bytes. */
const ENTRY_BYTES = 200;
const CANCELLED: Settled = { kind: 'raise', type: 'RuntimeError', message: 'the call was cancelled' };

export interface CallTableOptions {
  limits: Limits;
  interrupt: Interrupt;
  mapError: MapError | undefined;
  reentry: Reentry | undefined;
  control: RunControl;
}

interface Entry {
  record: CallRecord;
  callee: Callee;
}

interface Flight extends Entry {
  call: OpenCall;
}

/** Tracks the calls of one run: queued, running, answered but not yet delivered, or deferred. */
export class CallTable {
  settled: Map<number, Settled> = new Map();
  readonly #options: CallTableOptions;
  readonly #queued = new Map<number, Entry>();
  readonly #running = new Map<number, Flight>();
  readonly #deferred = new Map<number, Entry>();
  /**
   * Answered calls whose signal is in use. They stay here until the script takes the answer, since it may still cancel
   * them.
   */
  readonly #answered = new Map<number, OpenCall>();
  #runningOs = 0;
  #argumentBytes = 0;
  #queuedBytes = 0;
  #heldBytes = 0;
  #onChange: (() => void) | undefined;

  constructor(options: CallTableOptions) {
    this.#options = options;
  }

  get running(): number {
    return this.#running.size;
  }

  /** In the order in which they were made. */
  get deferred(): CallRecord[] {
    return Array.from(this.#deferred.values(), ({ record }) => record).sort((a, b) => a.id - b.id);
  }

  hasRoom(isOs: boolean): boolean {
    if (isOs) return this.#runningOs < MAX_OPEN_OS_CALLS;
    const { concurrentCalls, memoryBytes } = this.#options.limits;
    // Arguments count against `memoryBytes`, because the host holds a copy for each call, even of the same large
    // variable.
    return this.#running.size - this.#runningOs < concurrentCalls && this.#argumentBytes < memoryBytes;
  }

  get hasRoomInQueue(): boolean {
    return this.#queuedBytes < this.#options.limits.memoryBytes;
  }

  /** Resolves when a call in flight ends. */
  changed(): Promise<void> {
    return this.#options.interrupt.wait((resolve) => void (this.#onChange = resolve));
  }

  enqueue(record: CallRecord, callee: Callee): void {
    this.#queued.set(record.id, { record, callee });
    this.#queuedBytes += ENTRY_BYTES + record.arguments.length;
  }

  /**
   * The run decides when to call this. While a script is cancelling its calls one by one, the next ones must not start.
   */
  startQueued(): void {
    if (this.#queued.size === 0) return;
    for (const entry of this.#queued.values()) {
      if (!this.hasRoom(false) || this.#options.interrupt.stopped) return;
      this.#dequeue(entry);
      this.start(entry.record, entry.callee);
    }
  }

  /** Makes the call. Tells whether the callee answered with a promise. */
  start(record: CallRecord, callee: Callee): boolean {
    const call = this.#open(record);
    return call !== undefined && this.#fly({ record, callee, call });
  }

  /** Like `start`, for arguments that take long to decode. The run waits for this, so calls still start in order. */
  async startLarge(record: CallRecord, callee: Callee): Promise<boolean> {
    const { limits, interrupt } = this.#options;
    const opening = OpenCall.inSlices(record, limits.valueBytes, interrupt);
    const call = await opening.catch((error: unknown) => this.#refuse(record, error));
    interrupt.throwIfStopped();
    if (!call) return false;
    let ready: Promise<unknown> | undefined;
    call.holdRun = (until) => void (ready = until.catch(() => {}));
    const isPromised = this.#fly({ record, callee, call });
    if (ready) await interrupt.race(ready);
    return isPromised;
  }

  #fly(flight: Flight): boolean {
    const { record, callee, call } = flight;
    const { reentry, control } = this.#options;
    this.#running.set(record.id, flight);
    if (record.isOs) this.#runningOs++;
    this.#argumentBytes += record.arguments.length;
    try {
      const make = (): unknown => callee.call(call, control);
      const answer = reentry && !record.isOs ? reentry.track(() => this.#running.has(record.id), make) : make();
      if (isThenable(answer)) {
        Promise.resolve(answer).then(
          (value) => this.#succeed(flight, value),
          (error: unknown) => this.#fail(flight, error),
        );
        return true;
      }
      this.#succeed(flight, answer);
    } catch (error) {
      this.#fail(flight, error);
    }
    return false;
  }

  /** Cancels a call for the script. A shielded call cannot be cancelled, so it keeps running and is returned. */
  cancel(id: number): OpenCall | undefined {
    const flight = this.#running.get(id);
    if (flight?.call.isShielded) return flight.call;
    const reason = new DOMException('The script cancelled the call.', 'AbortError');
    this.#answered.get(id)?.abort(reason);
    const entry = flight ?? this.#queued.get(id) ?? this.#deferred.get(id);
    if (!entry) return undefined;
    this.#abandon(entry, reason);
    this.settle(id, CANCELLED);
    return undefined;
  }

  /** Call this when the script waits again, which shows that it has taken the answers that were delivered. */
  forgetDelivered(): void {
    if (this.#answered.size === 0) return;
    for (const id of this.#answered.keys()) if (!this.settled.has(id)) this.#answered.delete(id);
  }

  settle(id: number, outcome: Settled): void {
    this.settled.set(id, outcome);
    this.#hold(sizeOf(outcome));
  }

  take(id: number): Settled | undefined {
    const outcome = this.settled.get(id);
    if (outcome) this.#heldBytes -= sizeOf(outcome);
    this.settled.delete(id);
    this.#answered.delete(id);
    return outcome;
  }

  takeAll(): Map<number, Settled> {
    const all = this.settled;
    for (const outcome of all.values()) this.#heldBytes -= sizeOf(outcome);
    this.settled = new Map();
    return all;
  }

  /** Whatever these calls answer later is ignored. */
  abortAll(cause: unknown, { spareShielded }: { spareShielded: boolean }): void {
    if (this.#running.size + this.#queued.size === 0) return;
    const reason = Object.assign(new DOMException('The run has ended.', 'AbortError'), { cause });
    const flights = [...this.#running.values()].filter(({ call }) => !(spareShielded && call.isShielded));
    for (const entry of [...flights, ...this.#queued.values()]) this.#abandon(entry, reason);
  }

  #open(record: CallRecord): OpenCall | undefined {
    try {
      return new OpenCall(record, this.#options.limits.valueBytes);
    } catch (error) {
      return this.#refuse(record, error);
    }
  }

  #refuse(record: CallRecord, error: unknown): undefined {
    if (error instanceof PythonError) this.settle(record.id, raised(error));
    else this.#options.interrupt.stop(error);
    return undefined;
  }

  #dequeue({ record }: Entry): void {
    if (this.#queued.delete(record.id)) this.#queuedBytes -= ENTRY_BYTES + record.arguments.length;
  }

  #land({ record }: Entry): void {
    if (!this.#running.delete(record.id)) return;
    if (record.isOs) this.#runningOs--;
    this.#argumentBytes -= record.arguments.length;
  }

  #abandon(entry: Entry | Flight, reason: unknown): void {
    this.#land(entry);
    this.#dequeue(entry);
    this.#deferred.delete(entry.record.id);
    const call = 'call' in entry ? entry.call : this.#open(entry.record);
    if (!call) return;
    call.abort(reason);
    entry.callee.abandoned?.(call);
  }

  /**
   * Answers that the host holds for the script count against `memoryBytes`. Otherwise unawaited calls could pile up.
   */
  #hold(bytes: number): void {
    this.#heldBytes += bytes;
    if (this.#heldBytes > this.#options.limits.memoryBytes)
      this.#options.interrupt.stop(new LimitExceeded('memoryBytes'));
  }

  #isAwaited({ record }: Flight): boolean {
    return !this.#options.interrupt.stopped && this.#running.has(record.id);
  }

  /** Never throws. */
  #succeed(flight: Flight, answer: unknown): void {
    if (!this.#isAwaited(flight)) return;
    const { record, callee, call } = flight;
    if (answer instanceof Deferred) {
      this.#deferred.set(record.id, { record: { ...record, note: answer.note }, callee });
      this.#hold(ENTRY_BYTES + record.arguments.length + (answer.note?.length ?? 0));
      return this.#end(flight, undefined);
    }
    const { valueBytes } = this.#options.limits;
    const capture = captureIfLarge(answer);
    if (capture) return this.#succeedInSlices(flight, capture);
    const warn = (): void => {
      const message = `${call.name}() gave text with a broken character, which was replaced by U+FFFD.`;
      this.#options.control.warn('broken-text', call.name, message);
    };
    const onBrokenText = callee?.mendsText ? warn : undefined;
    let value: Uint8Array;
    try {
      value =
        answer instanceof Encoded ? answer.bytes : encodeValue(answer, `${call.name}()`, valueBytes, onBrokenText);
      if (value.length > valueBytes) throw new ValueTooLarge();
    } catch (error) {
      return this.#fail(flight, error);
    }
    if (call.isWatched) this.#answered.set(record.id, call);
    this.#end(flight, { kind: 'value', value });
  }

  /** The call stays in flight until its answer has been encoded. */
  #succeedInSlices(flight: Flight, answer: Capture): void {
    const checkWanted = (): void => {
      if (!this.#isAwaited(flight)) throw new Error('Nobody waits for this answer any more.');
    };
    encodeInSlices(answer, this.#options.limits.valueBytes, checkWanted).then(
      (bytes) => this.#succeed(flight, new Encoded(bytes)),
      (error: unknown) => this.#fail(flight, error),
    );
  }

  /** Never throws. The call stays in flight until an async `mapError` has answered. */
  #fail(flight: Flight, error: unknown): void {
    if (!this.#isAwaited(flight)) return;
    const { mapError, interrupt } = this.#options;
    const raise = (mapped: unknown): void => {
      const final = mapped ?? error;
      if (endsRun(final)) interrupt.stop(final);
      else if (this.#isAwaited(flight)) this.#end(flight, raised(final));
    };
    if (!mapError || error instanceof PythonError || endsRun(error)) return raise(error);
    let mapped: unknown;
    try {
      mapped = mapError(error, flight.call);
    } catch (replacement) {
      return raise(replacement);
    }
    if (isThenable(mapped)) Promise.resolve(mapped).then(raise, raise);
    else raise(mapped);
  }

  #end(flight: Flight, outcome: Settled | undefined): void {
    this.#land(flight);
    if (outcome) {
      this.settle(flight.record.id, outcome);
      flight.callee.ended?.(flight.call, outcome.kind === 'raise' ? outcome : undefined);
    }
    this.#onChange?.();
  }
}

/** Whether an error of a host function ends the run instead of being raised in Python. */
export function endsRun(error: unknown): boolean {
  return error instanceof FatalHostError || error instanceof LimitExceeded || error instanceof ValueTooLarge;
}

function sizeOf(outcome: Settled): number {
  return ENTRY_BYTES + (outcome.kind === 'value' ? outcome.value.length : outcome.message.length);
}
