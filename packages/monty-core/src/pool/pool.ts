import { MontyError, Queue } from '@monty-sdk/base';
import { nextTask, setKeepsAlive } from '#host';
import type { Interrupt } from '../interrupt.ts';
import { WorkerLost } from '../stops.ts';
import { EngineWorker, type Start } from './engine-worker.ts';

const MIB = 1024 * 1024;
/**
 * Roughly how long it takes to swap a session out and in again. A waiting session may keep its worker for that long.
 */
const GRACE_MS_PER_MIB = 10;
/** A session that never waits for long still takes turns with the others. */
const TIME_SLICE_MS = 25;
/** Above this, a session that waits for a tool stays on its worker, and others queue behind it. */
const MAX_PARKED_BYTES = 1024 * MIB;
/** A session this large is too slow to swap. It keeps its worker, and another worker is started for other sessions. */
const RESIDENT_BYTES = 4 * MIB;
const MAX_RESIDENTS_PER_WORKER = 2;
const MAX_RESIDENT_BYTES = 1024 * MIB;
const RETRY_START_AFTER_MS = 1000;
/** A worker can be killed from outside while it starts. We give up only after this many deaths in a row. */
const MAX_DEATHS_AT_START = 4;

/** A session, as the pool sees it. */
export interface Tenant {
  readonly heapBytes: number;
  /** Whether the worker holds the only copy of its state. */
  readonly unsaved: boolean;
  /** Copies its state off the worker. It never rejects. */
  park(worker: EngineWorker): Promise<void>;
}

export interface Slot {
  readonly worker: EngineWorker;
  /** The session whose state the worker holds. Whoever leases the slot and loads a session sets this. */
  tenant: Tenant | undefined;
  /** The most memory that the worker has used. It never gives any back. */
  peakBytes: number;
  /** Whether dropping the session that it holds could be slow, or could crash it. */
  isRisky: boolean;
  state: 'starting' | 'free' | 'leased' | 'parking';
  leasedAt: number;
  freeSince: number;
  parked?: Promise<void>;
}

export interface PoolOptions extends Start {
  maxWorkers: number;
  maxQueue: number;
  idleMs: number;
  /** A worker that has grown past this is replaced once its tenant has left. */
  retireAboveBytes: number;
}

interface Waiter {
  tenant: Tenant | undefined;
  resolve(slot: Slot): void;
  reject(error: unknown): void;
}

/** Few workers for many sessions. A session stays on its worker until another needs it. */
export class Pool {
  /** The size of the runs that are parked while they wait for the host. Tenants keep it up to date. */
  parkedBytes: number = 0;
  readonly #options: PoolOptions;
  readonly #waiting = new Queue<Waiter>();
  readonly #ending = new Set<Promise<void>>();
  #slots: Slot[] = [];
  #disposed = false;
  #parkingPlanned = false;
  #noStartsUntil = 0;
  #deathsAtStart = 0;
  #retirement: ReturnType<typeof setInterval> | undefined;

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  /**
   * Only new work is refused. A run that has begun always gets its turn.
   * @param behind How many operations are waiting in the same session, if it is busy.
   * @throws MontyError `overloaded`
   */
  admit(behind?: number): void {
    const { maxQueue, maxWorkers } = this.#options;
    const waiting = this.#waiting.size + (behind ?? 0);
    if (waiting < maxQueue) return;
    const taken = this.#slots.filter((slot) => slot.state === 'leased').length;
    if (behind === undefined && waiting < maxQueue + maxWorkers - taken) return;
    throw new MontyError(
      'overloaded',
      `More than ${maxQueue} runs would be waiting. Try again later, or raise maxQueue.`,
    );
  }

  /** A slot for one turn. It is the tenant's own, if it still has one. */
  lease(tenant: Tenant | undefined, interrupt: Interrupt): Slot | Promise<Slot> {
    interrupt.throwIfStopped();
    if (this.#disposed) throw disposed();
    const own = this.#slotOf(tenant);
    if (own?.state === 'parking') return interrupt.race(own.parked!).then(() => this.lease(tenant, interrupt));
    const isResident = own !== undefined && own.tenant!.heapBytes > RESIDENT_BYTES && this.#residents().includes(own);
    const mustGiveWay = own && this.#waiting.size > 0 && this.#hasHadItsSlice(own, isResident);
    if (mustGiveWay && !isResident) {
      this.#park(own);
      return this.lease(tenant, interrupt);
    }
    if (own && !mustGiveWay && this.#mayCompute()) {
      own.state = 'leased';
      return own;
    }
    const vacant = this.#waiting.size === 0 && this.#mayCompute() ? this.#vacancy() : undefined;
    if (vacant) return this.#take(vacant, tenant);
    const waited = interrupt.wait<Slot>((resolve, reject) => this.#waiting.push({ tenant, resolve, reject }));
    this.#dispatch();
    return waited;
  }

  release(slot: Slot): void {
    slot.state = 'free';
    slot.freeSince = performance.now();
    if (!slot.tenant) this.#empty(slot);
    else if (this.#waiting.size > 0) this.#planParking(0);
  }

  /** Resolves once a worker is up. */
  async warmUp(interrupt: Interrupt): Promise<void> {
    if (this.#slots.every((slot) => slot.state === 'starting')) this.release(await this.lease(undefined, interrupt));
  }

  /** Call this when the tenant no longer needs the state on its worker. */
  vacate(tenant: Tenant): void {
    const slot = this.#slotOf(tenant);
    if (!slot) return;
    slot.tenant = undefined;
    if (slot.state === 'free') this.#empty(slot);
  }

  async dispose(): Promise<void> {
    this.#disposed = true;
    this.#rejectAll(disposed());
    await Promise.all([...this.#ending, ...this.#slots.map((slot) => slot.worker.kill(disposed()))]);
  }

  #empty(slot: Slot): void {
    slot.tenant = undefined;
    if (slot.peakBytes > this.#options.retireAboveBytes) void slot.worker.kill();
    else this.#dispatch();
  }

  #slotOf(tenant: Tenant | undefined): Slot | undefined {
    return tenant && this.#slots.find((slot) => slot.tenant === tenant);
  }

  #mayCompute(): boolean {
    const { maxWorkers } = this.#options;
    return (
      this.#slots.length <= maxWorkers || this.#slots.filter(({ state }) => state === 'leased').length < maxWorkers
    );
  }

  /** The workers that large sessions keep, which do not count towards `maxWorkers` while they rest. */
  #residents(): Slot[] {
    let bytes = 0;
    const fits = ({ heapBytes }: Tenant): boolean =>
      heapBytes > RESIDENT_BYTES && (bytes += heapBytes) <= MAX_RESIDENT_BYTES;
    const large = this.#slots.filter(({ tenant }) => tenant && fits(tenant));
    return large.slice(0, MAX_RESIDENTS_PER_WORKER * this.#options.maxWorkers);
  }

  #canGrow(): boolean {
    return this.#slots.length < this.#options.maxWorkers + this.#residents().length;
  }

  #take(slot: Slot, tenant: Tenant | undefined): Slot {
    slot.state = 'leased';
    if (slot.tenant !== tenant) slot.tenant = undefined;
    slot.leasedAt = performance.now();
    return slot;
  }

  /** An empty slot, or else the one whose tenant has been idle longest and can simply be loaded again later. */
  #vacancy(): Slot | undefined {
    const [canGrow, residents] = [this.#canGrow(), this.#residents()];
    let best: Slot | undefined;
    for (const slot of this.#slots) {
      if (slot.state !== 'free') continue;
      if (!slot.tenant) return slot;
      const worthKeeping = (canGrow && slot.tenant.heapBytes > MIB) || (residents.includes(slot) && !this.#isStuck());
      if (slot.tenant.unsaved || worthKeeping || slot.peakBytes > this.#options.retireAboveBytes) continue;
      if (!best || slot.freeSince < best.freeSince) best = slot;
    }
    return best;
  }

  #dispatch(): void {
    for (let waiter; (waiter = this.#waiting.first) && this.#mayCompute();) {
      const slot = this.#slotOf(waiter.tenant) ?? this.#vacancy();
      if (slot?.state !== 'free') break;
      this.#waiting.shift()!.resolve(this.#take(slot, waiter.tenant));
    }
    if (this.#waiting.size === 0 || !this.#mayCompute()) return;
    const mayStart = !this.#isStuck() || this.#slots.length === 0;
    while (mayStart && this.#shortfall() > 0 && this.#canGrow()) this.#startWorker();
    if (this.#shortfall() > 0) this.#planParking(0);
  }

  /** Whether new workers are failing to start, so that the existing ones must serve everyone. */
  #isStuck(): boolean {
    return performance.now() < this.#noStartsUntil;
  }

  #shortfall(): number {
    return this.#waiting.size - this.#slots.filter(({ state }) => state === 'starting' || state === 'parking').length;
  }

  /** Parking is delayed, so that a call that is answered within the same task still finds its worker. */
  #planParking(afterMs: number): void {
    if (this.#parkingPlanned) return;
    this.#parkingPlanned = true;
    const due = afterMs > 0 ? new Promise((resolve) => setTimeout(resolve, afterMs)) : nextTask();
    void due.then(() => {
      this.#dispatch();
      this.#parkingPlanned = false;
      this.#parkForWaiters();
    });
  }

  #parkForWaiters(): void {
    if (!this.#mayCompute()) return;
    const spared = this.#isStuck() ? [] : this.#residents();
    const resting = this.#slots.filter((slot) => slot.state === 'free' && slot.tenant && !spared.includes(slot));
    const graceEnd = (slot: Slot): number => slot.freeSince + graceMs(slot.tenant!);
    for (const slot of resting.sort((a, b) => graceEnd(a) - graceEnd(b))) {
      if (this.#shortfall() <= 0) return;
      if (slot.state !== 'free' || !slot.tenant) continue;
      if (graceEnd(slot) <= performance.now() && this.#mayPark(slot.tenant)) this.#park(slot);
      else this.#planParking(GRACE_MS_PER_MIB);
    }
  }

  #mayPark(tenant: Tenant): boolean {
    return !tenant.unsaved || tenant.heapBytes < MIB || this.parkedBytes + tenant.heapBytes <= MAX_PARKED_BYTES;
  }

  #hasHadItsSlice(slot: Slot, isResident: boolean): boolean {
    const [tenant, heldMs] = [slot.tenant!, performance.now() - slot.leasedAt];
    return isResident ? heldMs > TIME_SLICE_MS : heldMs > TIME_SLICE_MS + 4 * graceMs(tenant) && this.#mayPark(tenant);
  }

  #park(slot: Slot): void {
    if (!slot.tenant!.unsaved) return this.#empty(slot);
    slot.state = 'parking';
    slot.parked = slot.tenant!.park(slot.worker).then(() => {
      slot.tenant = undefined;
      this.release(slot);
    });
  }

  #startWorker(): void {
    const { idleMs } = this.#options;
    const worker = new EngineWorker(() => {
      if (slot.state !== 'starting') this.#remove(slot);
    });
    const slot: Slot = {
      worker,
      tenant: undefined,
      peakBytes: 0,
      isRisky: false,
      state: 'starting',
      leasedAt: 0,
      freeSince: 0,
    };
    this.#slots.push(slot);
    this.#retirement ??= setInterval(() => this.#retireIdle(), idleMs / 3);
    setKeepsAlive(this.#retirement, false);
    worker.start(this.#options).then(
      () => {
        this.#deathsAtStart = 0;
        if (worker.alive) this.release(slot);
        else this.#remove(slot);
      },
      (error: unknown) => {
        const died = error instanceof MontyError && error.cause instanceof WorkerLost;
        if (!died || ++this.#deathsAtStart > MAX_DEATHS_AT_START) {
          this.#noStartsUntil = performance.now() + RETRY_START_AFTER_MS;
          if (this.#slots.length === 1) this.#rejectAll(error);
        }
        this.#remove(slot);
      },
    );
  }

  #remove(slot: Slot): void {
    this.#slots = this.#slots.filter((other) => other !== slot);
    const gone = slot.worker.kill().finally(() => this.#ending.delete(gone));
    this.#ending.add(gone);
    if (this.#slots.length === 0) {
      clearInterval(this.#retirement);
      this.#retirement = undefined;
    }
    this.#dispatch();
  }

  #retireIdle(): void {
    for (const slot of this.#slots) {
      if (slot.state !== 'free' || performance.now() - slot.freeSince < this.#options.idleMs) continue;
      if (!slot.tenant?.unsaved) void slot.worker.kill();
      else if (this.#mayPark(slot.tenant)) this.#park(slot);
    }
  }

  #rejectAll(error: unknown): void {
    for (let waiter; (waiter = this.#waiting.shift());) waiter.reject(error);
  }
}

function graceMs(tenant: Tenant): number {
  return tenant.unsaved ? Math.floor(tenant.heapBytes / MIB) * GRACE_MS_PER_MIB : 0;
}

function disposed(): MontyError {
  return new MontyError('disposed', 'The platform has been disposed. Make a new one.');
}
