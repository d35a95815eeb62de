import {
  type Engine,
  type Interpreter,
  type Interrupt,
  MalformedError,
  Overran,
  type Reply,
  type Saved,
  snapshotInvalid,
  StateLost,
  type TurnRequest,
  WorkerLost,
} from '@monty-sdk/core/for-engines';
import type { Guest } from './confined.ts';
import { withHint } from './hints.ts';
import { importsOf, topOf } from './imports.ts';
import type { Nursery } from './nursery.ts';
import type { Packages } from './packages/packages.ts';
import type { Seats, Sitter } from './seats.ts';

/** What the sessions of one engine share. */
export interface Workshop {
  engine: Engine;
  packages: Packages;
  nursery: Nursery;
  seats: Seats;
}

/** Loading is not charged to the script's time, so we limit how many modules one script can preload. */
const MAX_PRELOADS = 16;
/** A larger session gives its result first, and is saved while the host reads that. */
const QUICK_TO_SAVE_BYTES = 2 * 1024 * 1024;

/** A session of CPython. Its process is killed to roll it back, and the next one loads the last checkpoint. */
export class CPythonInterpreter implements Interpreter, Sitter {
  readonly engine: Engine;
  heapBytes: number = 0;
  readonly #workshop: Workshop;
  #guest: Guest | undefined;
  #checkpoint: Uint8Array | undefined;
  /** Whether the guest holds something that the checkpoint lacks. */
  #isUnsaved = false;
  #saving: Promise<void> | undefined;
  #isLost = false;

  constructor(workshop: Workshop, checkpoint?: Uint8Array) {
    this.engine = workshop.engine;
    this.#workshop = workshop;
    this.#checkpoint = checkpoint;
  }

  get isEmpty(): boolean {
    return !this.#checkpoint && !this.#isUnsaved;
  }

  settled(interrupt: Interrupt): Promise<void> | undefined {
    if (this.#saving) return interrupt.race(this.#saving).then(() => this.settled(interrupt));
    if (this.#isLost) throw new StateLost();
    return undefined;
  }

  turn(request: TurnRequest): Promise<Reply> {
    const { action, interrupt } = request;
    const askedAt = this.#guest?.alive && action.kind !== 'feed' ? undefined : performance.now();
    return this.#use(interrupt, async (guest) => {
      if (action.kind === 'feed') await this.#preload(guest, action.source, interrupt);
      request.onWorker?.(askedAt === undefined ? 0 : performance.now() - askedAt);
      this.#isUnsaved ||= action.kind === 'feed';
      const reply = await guest.turn(request);
      this.heapBytes = reply.heapBytes;
      const { body } = reply;
      if (body.kind === 'limit') this.rollBack();
      if (body.kind === 'returned' || body.kind === 'raised') {
        const isQuickToSave = request.budget.inlineCheckpointBytes > 0 && reply.heapBytes < QUICK_TO_SAVE_BYTES;
        body.checkpoint = isQuickToSave ? await guest.dump(interrupt) : new Uint8Array();
      }
      return withHint(reply, this.#workshop.packages.names);
    });
  }

  commit(inline: Uint8Array): void {
    const guest = this.#guest;
    const keep = (checkpoint: Uint8Array): void => {
      if (this.#guest !== guest) return;
      this.#checkpoint = checkpoint;
      this.#isUnsaved = false;
      this.#workshop.seats.rest(this);
    };
    if (inline.length > 0) return keep(inline);
    const lose = (): void => {
      if (this.#guest !== guest) return;
      this.#isLost = true;
      this.rollBack();
    };
    this.#saving = guest
      ?.dump()
      .then(keep, lose)
      .finally(() => (this.#saving = undefined));
  }

  rollBack(): void {
    const guest = this.#guest;
    this.#guest = undefined;
    this.#isUnsaved = false;
    void guest?.kill();
    this.#workshop.seats.leave(this);
  }

  evict(): void {
    this.rollBack();
  }

  save(): Saved {
    return { engine: this.engine.name, checkpoint: this.#checkpoint };
  }

  /** Loads the checkpoint now, so that one which cannot be loaded never replaces a live session. */
  async verify(interrupt: Interrupt): Promise<void> {
    try {
      await this.#use(interrupt, async () => {});
    } catch (error) {
      if (!(error instanceof MalformedError || error instanceof WorkerLost || error instanceof Overran)) throw error;
      throw snapshotInvalid(`CPython could not load it (${error.message})`);
    }
  }

  /** Rebuilds a session that has left Monty, and makes that the state to roll back to. */
  async arrive(luggage: unknown, interrupt: Interrupt): Promise<void> {
    await this.#use(interrupt, async (guest) => {
      await guest.command('arrive', luggage, interrupt);
      this.#checkpoint = await guest.dump(interrupt);
    });
  }

  /** The libraries that a script imports take seconds to load, which is no fault of the script's. */
  async #preload(guest: Guest, source: string, interrupt: Interrupt): Promise<void> {
    const { filesByModule } = await this.#workshop.packages.offer();
    const wanted = importsOf(source).filter(
      (module) => filesByModule.has(topOf(module)) && !guest.preloaded.has(module),
    );
    for (const module of wanted.slice(0, MAX_PRELOADS)) await guest.preload(module, interrupt);
  }

  async #use<T>(interrupt: Interrupt, work: (guest: Guest) => Promise<T>): Promise<T> {
    const { seats } = this.#workshop;
    const wasResting = this.#guest !== undefined && !this.#isUnsaved;
    try {
      seats.wake(this);
      const result = await work(this.#guest?.alive ? this.#guest : await this.#start(interrupt));
      if (!this.#isUnsaved) seats.rest(this);
      return result;
    } catch (stop) {
      this.rollBack();
      // Try again, since the guest may have been killed while idle without our noticing.
      if (wasResting && stop instanceof WorkerLost && stop.end.requestUnread) return this.#use(interrupt, work);
      throw stop;
    }
  }

  async #start(interrupt: Interrupt): Promise<Guest> {
    if (this.#isUnsaved) throw new WorkerLost({ reason: 'it ended while the run was waiting for the host' });
    const { seats, nursery } = this.#workshop;
    this.rollBack();
    await seats.take(this, interrupt);
    const starting = nursery.take();
    const guest = await interrupt.race(starting).catch((stop: unknown) => {
      starting.then((unwanted) => unwanted.kill()).catch(() => {});
      throw stop;
    });
    this.#guest = guest;
    if (this.#checkpoint) await guest.command('load', this.#checkpoint, interrupt);
    return guest;
  }
}
