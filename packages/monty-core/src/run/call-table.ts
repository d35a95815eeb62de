import { FatalHostError, messageOf, PythonError } from '../errors.ts';
import type { Interrupt } from '../pool/interrupt.ts';
import { ValueTooLarge } from '../values/arena.ts';
import { encodeValue } from '../values/encode.ts';
import { shorten, wellFormed } from '../values/repr.ts';
import type { Settled } from '../wire/requests.ts';
import { type Callee, Deferred, Encoded, type MapError, type RunControl } from './calls.ts';
import { LimitExceeded, type Limits } from './limits.ts';
import { type CallRecord, OpenCall } from './open-call.ts';
import type { Reentry } from './reentry.ts';

/** Only `asyncio.sleep` overlaps, and each one holds a timer. */
const MAX_OPEN_OS_CALLS = 10_000;
const MAX_MESSAGE_CHARS = 64 * 1024;
/** About what an entry costs the host besides its bytes. */
const ENTRY_BYTES = 200;

export interface CallTableOptions {
  limits: Limits;
  interrupt: Interrupt;
  mapError: MapError | undefined;
  reentry: Reentry | undefined;
  control: RunControl;
}

/** The calls of one run: in flight, answered but not yet delivered, or put off. */
export class CallTable {
  settled: Map<number, Settled> = new Map();
  readonly deferred: CallRecord[] = [];
  readonly #options: CallTableOptions;
  readonly #running = new Set<OpenCall>();
  #runningOs = 0;
  #argumentBytes = 0;
  #heldBytes = 0;
  #onChange: (() => void) | undefined;

  constructor(options: CallTableOptions) {
    this.#options = options;
  }

  get running(): number {
    return this.#running.size;
  }

  hasRoom(isOs: boolean): boolean {
    if (isOs) return this.#runningOs < MAX_OPEN_OS_CALLS;
    const { concurrentCalls, memoryBytes } = this.#options.limits;
    // One large variable could be passed to every call, and the host holds a copy for each.
    return this.#running.size - this.#runningOs < concurrentCalls && this.#argumentBytes < memoryBytes;
  }

  /** Resolves when a call in flight ends. */
  changed(): Promise<void> {
    return this.#options.interrupt.wait((resolve) => void (this.#onChange = resolve));
  }

  /** Makes the call. Tells whether the callee answered with a promise. */
  start(record: CallRecord, callee: Callee): boolean {
    const { limits, reentry, control } = this.#options;
    let call: OpenCall;
    try {
      call = new OpenCall(record, limits.valueBytes);
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      this.settle(record.id, raised(error));
      return false;
    }
    this.#running.add(call);
    if (record.isOs) this.#runningOs++;
    this.#argumentBytes += record.arguments.length;
    try {
      const isOpen = (): boolean => this.#running.has(call);
      const make = (): unknown => callee.call(call, control);
      const answer = reentry && !record.isOs ? reentry.track(isOpen, make) : make();
      if (isThenable(answer)) {
        Promise.resolve(answer).then(
          (value) => this.#end(record, callee, call, value, false),
          (error: unknown) => this.#end(record, callee, call, error, true),
        );
        return true;
      }
      this.#end(record, callee, call, answer, false);
    } catch (error) {
      this.#end(record, callee, call, error, true);
    }
    return false;
  }

  settle(id: number, outcome: Settled): void {
    this.settled.set(id, outcome);
    this.#hold(sizeOf(outcome));
  }

  take(id: number): Settled | undefined {
    const outcome = this.settled.get(id);
    if (outcome) this.#heldBytes -= sizeOf(outcome);
    this.settled.delete(id);
    return outcome;
  }

  takeAll(): Map<number, Settled> {
    const all = this.settled;
    for (const outcome of all.values()) this.#heldBytes -= sizeOf(outcome);
    this.settled = new Map();
    return all;
  }

  /** Whatever these calls answer later is ignored. */
  abortAll(cause: unknown): void {
    const open = [...this.#running];
    this.#running.clear();
    if (open.length === 0) return;
    const reason = Object.assign(new DOMException('The run has ended.', 'AbortError'), { cause });
    for (const call of open) call.abort(reason);
  }

  /** What the host holds for the script counts like the script's own heap, or calls never awaited would pile up. */
  #hold(bytes: number): void {
    this.#heldBytes += bytes;
    if (this.#heldBytes > this.#options.limits.memoryBytes)
      this.#options.interrupt.stop(new LimitExceeded('memoryBytes'));
  }

  /** Never throws. */
  #end(record: CallRecord, callee: Callee, call: OpenCall, answer: unknown, failed: boolean): void {
    if (this.#options.interrupt.stopped || !this.#running.delete(call)) return;
    if (record.isOs) this.#runningOs--;
    this.#argumentBytes -= record.arguments.length;
    if (failed) this.#fail(call, answer);
    else if (answer instanceof Deferred) {
      this.deferred.push({ ...record, note: answer.note });
      this.#hold(ENTRY_BYTES + record.arguments.length + (answer.note?.length ?? 0));
    } else this.#succeed(call, answer);
    const outcome = callee.ended && this.settled.get(call.id);
    if (outcome) callee.ended?.(call, outcome.kind === 'raise' ? outcome : undefined);
    this.#onChange?.();
  }

  #succeed(call: OpenCall, answer: unknown): void {
    const { valueBytes } = this.#options.limits;
    try {
      const value = answer instanceof Encoded ? answer.bytes : encodeValue(answer, `${call.name}()`, valueBytes);
      if (value.length > valueBytes) throw new ValueTooLarge();
      this.settle(call.id, { kind: 'value', value });
    } catch (error) {
      this.#fail(call, error);
    }
  }

  #fail(call: OpenCall, thrown: unknown): void {
    const { interrupt, mapError } = this.#options;
    let error = thrown;
    if (mapError && !(error instanceof PythonError) && !endsRun(error)) {
      try {
        error = mapError(error, call) ?? error;
      } catch (replacement) {
        error = replacement;
      }
    }
    if (endsRun(error)) interrupt.stop(error);
    else this.settle(call.id, raised(error));
  }
}

/** Whether an error of a host function ends the run instead of being raised in Python. */
export function endsRun(error: unknown): boolean {
  return error instanceof FatalHostError || error instanceof LimitExceeded || error instanceof ValueTooLarge;
}

function raised(error: unknown): Settled {
  const type = error instanceof PythonError ? messageOf(error.type) : 'RuntimeError';
  return { kind: 'raise', type, message: wellFormed(shorten(messageOf(error), MAX_MESSAGE_CHARS)) };
}

function sizeOf(outcome: Settled): number {
  return ENTRY_BYTES + (outcome.kind === 'value' ? outcome.value.length : outcome.message.length);
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as { then?: unknown } | null | undefined)?.then === 'function';
}
