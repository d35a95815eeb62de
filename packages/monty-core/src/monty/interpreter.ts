import { nextTask } from '#host';
import type { Engine, Interpreter, Saved, TurnRequest } from '../engine.ts';
import { Interrupt } from '../interrupt.ts';
import type { EngineWorker } from '../pool/engine-worker.ts';
import { exchange, housekeeping } from '../pool/exchange.ts';
import type { Pool, Slot, Tenant } from '../pool/pool.ts';
import { Overran, StateLost, WorkerLost } from '../stops.ts';
import type { Reply } from '../wire/events.ts';
import type { Load } from '../wire/requests.ts';
import { Journal } from './journal.ts';

/**
 * From this size on, loading a session or dropping the last one is a separate turn, which the script is not charged
 * for.
 */
const SLOW_SWAP_BYTES = 1024 * 1024;
/** Enough to try every worker of a pool, since all may have died without our noticing. */
const MAX_RETRIES = 16;
/** Turns that are answered at once would otherwise starve timers and I/O. */
const MAX_UNBROKEN_MS = 8;
const CHANGES_STATE = new Set(['feed', 'answer', 'settle', 'abort']);

/** Sessions that have been set aside, by their checkpoints. */
const resting = new WeakMap<Uint8Array, MontyInterpreter>();

let lastBreak = 0;

function afterBreakIfDue(reply: Reply): Reply | Promise<Reply> {
  if (performance.now() - lastBreak < MAX_UNBROKEN_MS) return reply;
  return nextTask().then(() => {
    lastBreak = performance.now();
    return reply;
  });
}

/** A session of Monty. Any worker of the pool can take it over, even in the middle of a run. */
export class MontyInterpreter implements Interpreter, Tenant {
  readonly engine: Engine;
  heapBytes: number = 0;
  unsaved: boolean = false;
  readonly #pool: Pool;
  readonly #journal = new Journal();
  /** Matters because the engine does not fully validate what it loads. */
  readonly #isRestored: boolean;
  /** The state after the last run that was not rolled back. There is none before the first run. */
  #checkpoint: Uint8Array | undefined;
  /** A copy of the state in the middle of a run. */
  #parked: Uint8Array | undefined;
  #countedBytes = 0;

  /** Set while a large checkpoint is on its way. */
  #saving: Promise<void> | undefined;
  #lost = false;
  /** Lets us recognise, and ignore, a dump that arrives after a rollback. */
  #epoch = 0;

  constructor(engine: Engine, pool: Pool, checkpoint?: Uint8Array, paused?: Uint8Array) {
    this.engine = engine;
    this.#pool = pool;
    this.#isRestored = (checkpoint ?? paused) !== undefined;
    this.#checkpoint = checkpoint;
    this.#parked = paused;
    this.heapBytes = (paused ?? checkpoint)?.length ?? 0;
  }

  /** The session that was set aside at this checkpoint. Only one caller gets it. */
  static takeUp(engine: Engine, checkpoint: Uint8Array): MontyInterpreter | undefined {
    const found = resting.get(checkpoint);
    return found?.engine === engine && resting.delete(checkpoint) ? found : undefined;
  }

  get isEmpty(): boolean {
    return !this.#checkpoint && !this.#parked && !this.unsaved;
  }

  settled(interrupt: Interrupt): Promise<void> | undefined {
    if (this.#saving) return interrupt.race(this.#saving).then(() => this.settled(interrupt));
    if (this.#lost) throw new StateLost();
    return undefined;
  }

  turn(request: TurnRequest, retries: number = MAX_RETRIES): Reply | Promise<Reply> {
    const leased = this.#pool.lease(this, request.interrupt);
    const isReady = !(leased instanceof Promise) && !this.#isSlowToLoad(leased);
    return isReady ? this.#turnOn(leased, request, 0, retries) : this.#turnWhenReady(leased, request, retries);
  }

  async pause(interrupt: Interrupt): Promise<void> {
    await this.#capture('dump', interrupt);
    // A paused run may never be resumed, so its bytes no longer count against the pool's limit.
    this.#uncount();
  }

  save(): Saved {
    return { checkpoint: this.#checkpoint, paused: this.#parked };
  }

  /** A copy of the state as it is now, in the middle of a run or at its end. */
  async #capture(kind: 'dump' | 'commit', interrupt: Interrupt): Promise<Uint8Array> {
    if (this.unsaved) {
      const slot = await this.#pool.lease(this, interrupt);
      if (slot.tenant === this) await this.#fetch(slot.worker, kind);
      this.#pool.release(slot);
    }
    if (this.unsaved || !this.#parked) throw new WorkerLost({ reason: 'it ended while it held the session' });
    return this.#parked;
  }

  park(worker: EngineWorker): Promise<void> {
    return this.#fetch(worker, 'dump');
  }

  async #fetch(worker: EngineWorker, kind: 'dump' | 'commit'): Promise<void> {
    const epoch = this.#epoch;
    try {
      const { body } = await housekeeping(worker, 'keep', kind, this.heapBytes);
      if (body.kind !== 'checkpoint' || epoch !== this.#epoch) return;
      this.#setParked(kind === 'commit' ? this.#extend(body.checkpoint) : body.checkpoint);
      this.unsaved = false;
    } catch {
      // The state is left unsaved and without a worker. The next operation that needs it sees that, and reports the
      // loss.
    }
  }

  /** If the checkpoint did not come with the reply, it is fetched in the background. */
  commit(inline: Uint8Array): void {
    const keep = (checkpoint: Uint8Array): void => {
      this.#checkpoint = checkpoint;
      this.#setParked(undefined);
      this.unsaved = false;
    };
    if (inline.length > 0) return keep(this.#extend(inline));
    const epoch = this.#epoch;
    // Wait a task, so that the result is delivered first even if the engine runs on this thread.
    this.#saving = nextTask()
      .then(() => (epoch === this.#epoch ? this.#capture('commit', new Interrupt()).then(keep) : undefined))
      .catch(() => void (this.#lost = epoch === this.#epoch))
      .finally(() => void (this.#saving = undefined));
  }

  rollBack(): void {
    this.#epoch++;
    this.#setParked(undefined);
    this.unsaved = false;
    this.#pool.vacate(this);
  }

  setAside(): void {
    if (!this.#checkpoint || this.unsaved || this.#parked || this.#saving || this.#lost) this.rollBack();
    else resting.set(this.#checkpoint, this);
  }

  #extend(given: Uint8Array): Uint8Array {
    return this.#journal.extend(this.#checkpoint, given);
  }

  #uncount(): void {
    this.#pool.parkedBytes -= this.#countedBytes;
    this.#countedBytes = 0;
  }

  #setParked(bytes: Uint8Array | undefined): void {
    this.#uncount();
    this.#parked = bytes;
    this.#pool.parkedBytes += this.#countedBytes = bytes?.length ?? 0;
  }

  #isSlowToLoad(slot: Slot): boolean {
    return slot.tenant !== this && (slot.isRisky || this.heapBytes > SLOW_SWAP_BYTES);
  }

  async #turnWhenReady(leased: Slot | Promise<Slot>, request: TurnRequest, retries: number): Promise<Reply> {
    const { action, interrupt } = request;
    const asked = performance.now();
    const slot = await leased;
    try {
      const load = this.#loadFor(slot);
      if (load !== 'keep' && slot.isRisky) await evict(slot, interrupt);
      if (load !== 'keep' && this.heapBytes > SLOW_SWAP_BYTES && action.kind !== 'probe') {
        this.#note(slot, await housekeeping(slot.worker, load, 'probe', this.heapBytes, interrupt));
        slot.tenant = this;
      }
    } catch (error) {
      return this.#retry(slot, request, this.unsaved ? 0 : retries, error);
    }
    return this.#turnOn(slot, request, performance.now() - asked, retries);
  }

  #turnOn(slot: Slot, request: TurnRequest, waitedMs: number, retries: number): Reply | Promise<Reply> {
    const changesState = CHANGES_STATE.has(request.action.kind);
    const fail = this.#retry.bind(this, slot, request, this.unsaved ? 0 : retries);
    let reply: Reply | Promise<Reply>;
    try {
      request.interrupt.throwIfStopped();
      const load = this.#loadFor(slot);
      request.onWorker?.(waitedMs);
      slot.tenant = this;
      this.unsaved ||= changesState;
      reply = exchange(slot.worker, load, request);
    } catch (error) {
      return fail(error);
    }
    if (reply instanceof Promise) return reply.then((late) => this.#finish(slot, late, changesState), fail);
    return afterBreakIfDue(this.#finish(slot, reply, changesState));
  }

  #finish(slot: Slot, reply: Reply, changedState: boolean): Reply {
    if (changedState) this.#setParked(undefined);
    this.#note(slot, reply);
    // Whatever the worker holds now, it is not this session.
    if (reply.body.kind === 'refused') slot.tenant = undefined;
    this.#pool.release(slot);
    return reply;
  }

  /** Retries on another worker, since this one may have been killed while idle without our noticing. */
  #retry(slot: Slot, request: TurnRequest, retries: number, error: unknown): Reply | Promise<Reply> {
    this.#pool.release(slot);
    if (!(error instanceof WorkerLost && error.end.requestUnread) || retries === 0) throw error;
    this.unsaved = false;
    return this.turn(request, retries - 1);
  }

  #loadFor(slot: Slot): Load {
    if (slot.tenant === this) return 'keep';
    if (this.unsaved) throw new WorkerLost({ reason: 'it ended while the run was waiting for the host' });
    return this.#parked ?? this.#checkpoint ?? 'fresh';
  }

  #note(slot: Slot, { heapBytes, peakBytes, body }: Reply): void {
    this.heapBytes = heapBytes;
    slot.peakBytes = Math.max(slot.peakBytes, peakBytes);
    slot.isRisky = this.#isRestored || body.kind === 'limit' || heapBytes > SLOW_SWAP_BYTES;
  }
}

/**
 * Drops the session that the worker holds. If that kills the worker, the next session can use another and loses
 * nothing.
 */
async function evict(slot: Slot, interrupt: Interrupt): Promise<void> {
  try {
    await housekeeping(slot.worker, 'fresh', 'probe', slot.peakBytes, interrupt);
    slot.isRisky = false;
  } catch (error) {
    if (!(error instanceof WorkerLost || error instanceof Overran)) throw error;
    throw new WorkerLost({ reason: error.message, requestUnread: true });
  }
}
