import { messageOf } from '@monty-sdk/base';
import { MontyError, type SnapshotKey } from '@monty-sdk/core';
import { Interrupt, type Sections, type SessionState } from '@monty-sdk/core/internal';
import type { Guard } from '../bridge/hosted-run.ts';
import { readNote } from '../bridge/notes.ts';
import type { Interruption, RunResult } from '../run-result.ts';
import type { Contents } from './contents.ts';
import { conflict, Lease } from './lease.ts';
import type { SessionOptions } from './options.ts';
import { RecordKeeper, type RunMark, type SessionRecord } from './session-record.ts';

const DEFAULT_LEASE_MS = 30_000;
/** Between tries to withdraw a claim. The wait doubles each time, so they go on for about a minute. */
const WITHDRAWAL_WAITS_MS = { first: 50, last: 30_000 };

/** A run ended, and its session could not be stored. What its calls did stays done. Its code is `save-failed`. */
export class SaveFailedError extends MontyError {
  override name: string = 'SaveFailedError';
  /** What the run would have resolved with. If it is `paused`, it cannot be resumed. */
  readonly result: RunResult;

  constructor(result: RunResult, cause: unknown) {
    super('save-failed', `The run ended, but its session could not be saved. ${messageOf(cause)}`, { cause });
    this.result = result;
  }
}

/** A run that is about to claim a session. */
export interface Plan {
  run: RunMark;
  /**
   * Returns what the session goes back to if the run is never saved. If this leaves a pause out, the claim removes it
   * from the store.
   */
  fallback(sections: Sections): Sections;
}

/** A change to a session. */
export interface Change<T> {
  /**
   * Called with the stored session before it is claimed, and may throw to refuse. Returns the run that is about to
   * start.
   */
  plan?(): Plan | Promise<Plan>;
  /** If it is a run, it gives a `RunResult`, which must report the interruption. */
  work(guard?: Guard, interrupted?: Interruption): Promise<T> | T;
}

/** Keeps a runtime's session in step with its record. Only the operation that has the session may call this. */
export class StoredSession {
  /** Resolves when the record has first been read. */
  readonly firstLoad: Promise<void>;
  isLoaded: boolean = false;
  readonly #keeper: RecordKeeper;
  readonly #leaseMs: number;
  readonly #contents: Contents;
  /** Writer ids that this runtime may own: its last successful claim, and attempts whose outcome is unknown. */
  #writers: (string | undefined)[] = [];
  /** The record that the session in memory was loaded from or saved as. Undefined if the two may differ. */
  #record: SessionRecord | undefined;
  #onLoad: (() => void) | undefined;
  /** A claim whose write got no answer, and that we have not yet managed to undo. */
  #doubtful: Lease | undefined;

  constructor(
    { store, id, leaseMs = DEFAULT_LEASE_MS }: SessionOptions,
    key: SnapshotKey | undefined,
    contents: Contents,
  ) {
    this.#keeper = new RecordKeeper(store, id, key);
    this.#leaseMs = leaseMs;
    this.#contents = contents;
    this.firstLoad = new Promise((resolve) => (this.#onLoad = resolve));
  }

  /** Whether a run was interrupted, and no result has reported that yet. */
  get wasInterrupted(): boolean {
    return this.#record !== undefined && interruptionIn(this.#record) !== undefined;
  }

  /**
   * Loads the record, unless it is already in memory. While another run has the claim, this loads the state from before
   * that run.
   */
  async refresh(state: SessionState, interrupt: Interrupt): Promise<void> {
    await this.#load(await interrupt.race(this.#read()), state, interrupt);
  }

  /** Reloads, claims, does the work and saves. */
  async change<T>(state: SessionState, interrupt: Interrupt, change: Change<T>): Promise<T> {
    const record = await interrupt.race(this.#read());
    if (this.#doubtful) throw new MontyError('store-unavailable', 'The session still cannot be written. Nothing ran.');
    const { claim, writer } = record.custody;
    // If the claim is our own, we failed to give it up earlier, and can take it over.
    if (claim && claim.expiresAt > Date.now() && !this.#writers.includes(writer)) {
      throw conflict('Another run has claimed this session. Nothing ran here. Try again when it has ended.');
    }
    await this.#load(record, state, interrupt);
    const plan = await change.plan?.();
    interrupt.throwIfStopped();
    const interrupted = interruptionIn(record);
    const lease = new Lease({
      keeper: this.#keeper,
      leaseMs: this.#leaseMs,
      record,
      fallback: plan ? plan.fallback(record.sections) : record.sections,
      run: plan?.run,
      interrupted,
      interrupt,
    });
    this.#writers.push(lease.writer);
    await lease.take().catch(async (error: unknown) => {
      if ((error as MontyError).code === 'store-unavailable') await this.#withdraw(lease, WITHDRAWAL_WAITS_MS.first);
      throw error;
    });
    this.#writers = [lease.writer];
    this.#record = undefined;

    let value: T;
    try {
      // A resume that was cancelled while it claimed the session saves it unchanged, and so keeps its pause.
      interrupt.throwIfStopped();
      value = await change.work(lease, interrupted && describe(interrupted));
    } catch (error) {
      // The first failure is the one to report.
      if (!lease.isLost) await this.#save(lease, state, interrupted).catch(() => {});
      throw error;
    }
    const result = plan && (value as RunResult);
    await this.#save(lease, state, result ? undefined : interrupted).catch((cause: unknown) => {
      if (result) throw new SaveFailedError(result, cause);
      throw new MontyError('save-failed', `The change could not be saved. ${messageOf(cause)}`, { cause });
    });
    return value;
  }

  async #read(): Promise<SessionRecord> {
    if (await this.#doubtful?.withdraw()) this.#doubtful = undefined;
    return this.#keeper.read(this.#record);
  }

  /** Goes on trying after the caller has had its error, since the claim may have taken a pause out of the record. */
  async #withdraw(lease: Lease, waitMs: number): Promise<void> {
    this.#doubtful = (await lease.withdraw()) ? undefined : lease;
    if (!this.#doubtful || waitMs > WITHDRAWAL_WAITS_MS.last) return;
    const timer = setTimeout(() => void this.#withdraw(lease, 2 * waitMs), waitMs);
    // It keeps no process alive. A browser's timer is a number.
    (timer as { unref?(): void }).unref?.();
  }

  async #load(record: SessionRecord, state: SessionState, interrupt: Interrupt): Promise<void> {
    if (record === this.#record) return;
    const isNew = !this.isLoaded && record.version === undefined;
    if (isNew) await this.#contents.noteInitial();
    else await this.#contents.load(record.sections, state, interrupt);
    this.#record = record;
    state.isRemembered = this.#keeper.isShared(record);
    this.isLoaded = true;
    this.#onLoad?.();
  }

  async #save(lease: Lease, state: SessionState, interrupted: RunMark | undefined): Promise<void> {
    try {
      // Use a new interrupt, since a cancelled run must be saved too and its own has already fired.
      this.#record = await lease.release(await this.#contents.save(state, new Interrupt()), interrupted);
      this.#keeper.share(this.#record);
      state.isRemembered = this.#keeper.isShared(this.#record);
    } catch (error) {
      if (!(await lease.abandon())) throw error;
    }
  }
}

/** The interrupted run of a record whose claim, if any, has expired. Several in a row are reported as one. */
function interruptionIn({ custody: { claim, interrupted } }: SessionRecord): RunMark | undefined {
  if (!claim?.run || !interrupted) return claim?.run ?? interrupted;
  const { run } = claim;
  return {
    runId: run.runId,
    approved: [...interrupted.approved, ...run.approved],
    calls: [...(interrupted.calls ?? []), ...(run.calls ?? [])],
    callsDropped: (interrupted.callsDropped ?? 0) + (run.callsDropped ?? 0),
  };
}

function describe({ runId, approved, calls = [], callsDropped }: RunMark): Interruption {
  const firstRunId = calls.at(-1)?.id.replace(/\.\d+$/, '') ?? runId;
  return {
    runId,
    approved: approved.flatMap((note) => readNote(note, firstRunId).requests),
    ...(calls.length > 0 && { calls }),
    ...(callsDropped ? { callsDropped } : {}),
  };
}
