import { nextTask } from '#host';
import { type EngineWorker, WorkerLost } from '../pool/engine-worker.ts';
import { Interrupt } from '../pool/interrupt.ts';
import type { Pool, Slot, Tenant } from '../pool/pool.ts';
import { decodeEvent, type Print, type Reply } from '../wire/events.ts';
import { type Action, type Budget, encodeRequest, type Load } from '../wire/requests.ts';
import { StateLost } from './failures.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';

const MIB = 1024 * 1024;
/** Room for the interpreter to notice the time limit itself, which saves the worker and gives a traceback. */
const WATCHDOG_GRACE_MS = 250;
/** Loading, dropping and writing out take time that is ours, and must not get a run killed. */
const OVERHEAD_MS_PER_MIB = 100;
const DUMP_TIMEOUT_MS = 30_000;
/** Room in an event for its envelope, a traceback and a small checkpoint. */
const EVENT_SLACK_BYTES = 16 * MIB;
/** Turns that are answered at once would otherwise starve timers and I/O. */
const MAX_UNBROKEN_MS = 8;

export interface TurnRequest {
  action: Action;
  budget: Budget;
  interrupt: Interrupt;
  /** Called once there is a worker, with how long that took. The budget is read after it. */
  onWorker?(waitedMs: number): void;
  onPrint?(print: Print): void;
}

/** A budget for work that prints nothing and leaves the session as it is. */
export function quietBudget({ cpuMs, memoryBytes, valueBytes }: Limits): Budget {
  const { recursionDepth } = DEFAULT_LIMITS;
  return { cpuMs, memoryBytes, valueBytes, recursionDepth, streamBytes: 0, tailBytes: 0, inlineCheckpointBytes: 0 };
}

let lastBreak = 0;

/** One session's Python state, wherever it is: on a worker, or in the host as bytes. */
export class Interpreter implements Tenant {
  heapBytes: number = 0;
  unsaved: boolean = false;
  readonly #pool: Pool;
  /** The state after the last run that counted. There is none before the first. */
  #checkpoint: Uint8Array | undefined;
  /** A copy of the state in the middle of a run. */
  #parked: Uint8Array | undefined;
  #countedBytes = 0;
  /** Set while a large checkpoint is on its way. */
  #saving: Promise<void> | undefined;
  #lost = false;
  /** Tells a dump that has been overtaken by a rollback. */
  #epoch = 0;

  constructor(pool: Pool, checkpoint?: Uint8Array, paused?: Uint8Array) {
    this.#pool = pool;
    this.#checkpoint = checkpoint;
    this.#parked = paused;
    this.heapBytes = (paused ?? checkpoint)?.length ?? 0;
  }

  /** Only up to date after `settled`. */
  get checkpoint(): Uint8Array | undefined {
    return this.#checkpoint;
  }

  /** Whether nothing has run in it. */
  get isEmpty(): boolean {
    return !this.#checkpoint && !this.#parked && !this.unsaved;
  }

  /** Waits until the host holds the last run's checkpoint. @throws StateLost if it never will. */
  settled(interrupt: Interrupt): Promise<void> | undefined {
    if (this.#saving) return interrupt.race(this.#saving).then(() => this.settled(interrupt));
    if (this.#lost) throw new StateLost();
    return undefined;
  }

  async turn(request: TurnRequest, isRetry: boolean = false): Promise<Reply> {
    const asked = performance.now();
    const leased = this.#pool.lease(this, request.interrupt);
    const slot = leased instanceof Promise ? await leased : leased;
    const wasSaved = !this.unsaved;
    let reply: Reply;
    try {
      request.onWorker?.(slot === leased ? 0 : performance.now() - asked);
      reply = await this.#exchange(slot, request);
    } catch (error) {
      // A worker that was killed while idle may not have been missed yet.
      if (!(error instanceof WorkerLost && error.end.requestUnread && wasSaved) || isRetry) throw error;
      this.unsaved = false;
      return await this.turn(request, true);
    } finally {
      this.#pool.release(slot);
    }
    if (asked - lastBreak > MAX_UNBROKEN_MS) {
      lastBreak = asked;
      await nextTask();
    }
    return reply;
  }

  /** A copy of the state as it is now, in the middle of a run or at its end. */
  async capture(interrupt: Interrupt): Promise<Uint8Array> {
    if (this.unsaved) {
      const slot = await this.#pool.lease(this, interrupt);
      if (slot.tenant === this) await this.park(slot.worker);
      this.#pool.release(slot);
    }
    if (this.unsaved || !this.#parked) throw new WorkerLost({ reason: 'it ended while it held the session' });
    return this.#parked;
  }

  async park(worker: EngineWorker): Promise<void> {
    const epoch = this.#epoch;
    try {
      const { body } = await worker.exchange(encodeRequest('keep', quietBudget(DEFAULT_LIMITS), { kind: 'dump' }), {
        timeoutMs: DUMP_TIMEOUT_MS + overheadMs(this.heapBytes),
        maxEventBytes: EVENT_SLACK_BYTES + 16 * this.heapBytes,
        read: (bytes) => readReply(bytes, undefined),
      });
      if (body.kind !== 'checkpoint' || epoch !== this.#epoch) return;
      this.#setParked(body.checkpoint);
      this.unsaved = false;
    } catch {
      // The state stays unsaved and has no worker, which is how whoever needs it next finds out.
    }
  }

  /** Makes the present state the one to roll back to. Unless it came with the reply, it is fetched meanwhile. */
  commit(inline: Uint8Array): void {
    const keep = (checkpoint: Uint8Array): void => {
      this.#checkpoint = checkpoint;
      this.#setParked(undefined);
      this.unsaved = false;
    };
    // A copy, or the view would hold on to the whole reply.
    if (inline.length > 0) return keep(new Uint8Array(inline));
    const epoch = this.#epoch;
    // After a break, so that the result is delivered first even where the engine runs on this thread.
    this.#saving = nextTask()
      .then(() => (epoch === this.#epoch ? this.capture(new Interrupt()).then(keep) : undefined))
      .catch(() => void (this.#lost = epoch === this.#epoch))
      .finally(() => void (this.#saving = undefined));
  }

  rollBack(): void {
    this.#epoch++;
    this.#setParked(undefined);
    this.unsaved = false;
    this.vacate();
  }

  vacate(): void {
    this.#pool.vacate(this);
  }

  /** A paused run may never be resumed, so its bytes are its owner's concern and no longer the pool's. */
  uncount(): void {
    this.#pool.parkedBytes -= this.#countedBytes;
    this.#countedBytes = 0;
  }

  #setParked(bytes: Uint8Array | undefined): void {
    this.uncount();
    this.#parked = bytes;
    this.#pool.parkedBytes += this.#countedBytes = bytes?.length ?? 0;
  }

  async #exchange(slot: Slot, { action, budget, interrupt, onPrint }: TurnRequest): Promise<Reply> {
    interrupt.throwIfStopped();
    let load: Load = 'keep';
    if (slot.tenant !== this) {
      if (this.unsaved) throw new WorkerLost({ reason: 'it ended while the run was waiting for the host' });
      load = this.#parked ?? this.#checkpoint ?? 'fresh';
    }
    const changesState = ['feed', 'answer', 'settle', 'abort'].includes(action.kind);
    const request = encodeRequest(load, budget, action);
    const handledBytes = request.length + this.heapBytes + (load === 'keep' ? 0 : slot.peakBytes / 8);
    slot.tenant = this;
    this.unsaved ||= changesState;
    const reply = await slot.worker.exchange(request, {
      timeoutMs: budget.cpuMs + Math.max(WATCHDOG_GRACE_MS, budget.cpuMs / 10) + overheadMs(handledBytes),
      maxEventBytes: EVENT_SLACK_BYTES + Math.max(budget.valueBytes, budget.streamBytes, 2 * budget.tailBytes),
      interrupt,
      read: (bytes) => readReply(bytes, onPrint),
    });
    if (changesState) this.#setParked(undefined);
    this.heapBytes = reply.heapBytes;
    slot.peakBytes = Math.max(slot.peakBytes, reply.peakBytes);
    return reply;
  }
}

function overheadMs(bytes: number): number {
  return (bytes / MIB) * OVERHEAD_MS_PER_MIB;
}

function readReply(bytes: Uint8Array, onPrint: TurnRequest['onPrint']): Reply | undefined {
  const event = decodeEvent(bytes);
  if (event.kind === 'reply') return event;
  onPrint?.(event);
  return undefined;
}
