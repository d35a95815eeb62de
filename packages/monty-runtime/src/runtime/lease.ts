import { after } from '@monty-sdk/base';
import { MontyError } from '@monty-sdk/core';
import type { Interrupt, Sections } from '@monty-sdk/core/internal';
import type { Guard } from '../bridge/hosted-run.ts';
import { randomId } from '../ids.ts';
import type { CallSummary } from '../run-result.ts';
import { lastCalls } from './earlier-runs.ts';
import type { Custody, RecordKeeper, RunMark, SessionRecord } from './session-record.ts';

/** Enough that two renewals in a row can fail without the lease expiring. */
const RENEWALS_PER_LEASE = 3;
/** No call starts on a lease that has run out, so waiting a little longer for the store is safe. */
const LEAST_PATIENCE_MS = 3000;
const NO_RETRIES: readonly number[] = [];

export interface LeaseTerms {
  keeper: RecordKeeper;
  leaseMs: number;
  /** The record as it was before the claim. */
  record: SessionRecord;
  /** What the session goes back to if the lease runs out. */
  fallback: Sections;
  run: RunMark | undefined;
  interrupted: RunMark | undefined;
  /** Stopped with `conflict` if the lease is lost. */
  interrupt: Interrupt;
}

export function conflict(message: string, cause?: unknown): MontyError {
  return new MontyError('conflict', message, cause === undefined ? undefined : { cause });
}

/** The sole right to run a stored session, for as long as it is renewed. */
export class Lease implements Guard {
  readonly writer: string = randomId();
  readonly #terms: LeaseTerms;
  /** As this lease last saw it. */
  #record: SessionRecord;
  /** Wall-clock time, since other processes use that too, and it keeps running while this machine sleeps. */
  #expiresAt = 0;
  /** Writes take turns, since each needs the version that the last one gave. */
  #writing: Promise<unknown> = Promise.resolve();
  #renewing: Promise<void> | undefined;
  #cancelTimer: (() => void) | undefined;
  #serial = 0;
  #calls: (() => CallSummary[]) | undefined;
  #hasEnded = false;
  #lost: MontyError | undefined;

  constructor(terms: LeaseTerms) {
    this.#terms = terms;
    this.#record = terms.record;
  }

  /** @throws MontyError `conflict` if another claimant was first. */
  async take(): Promise<void> {
    if (!(await this.#claim())) throw conflict('Another run claimed this session first. Nothing ran here.');
    this.#renewLater();
  }

  /** Timers do not fire while the thread is busy, so a lease can have run out unnoticed. */
  check(): Promise<void> | undefined {
    return Date.now() < this.#expiresAt ? undefined : this.#renew().then(() => this.check());
  }

  track(calls: () => CallSummary[]): void {
    this.#calls = calls;
  }

  async recordApproved(note: Uint8Array): Promise<void> {
    this.#terms.run?.approved.push(note);
    if (!(await this.#claim())) throw this.#lose();
  }

  /** Stores the session and gives up the claim, in one write. */
  async release(sections: Sections, interrupted: RunMark | undefined): Promise<SessionRecord> {
    this.#end();
    const record = await this.#write(sections, () => ({ interrupted }));
    if (!record) throw this.#lose();
    return record;
  }

  /**
   * Gives up the claim when the session cannot be saved, so that others need not wait for the lease to expire. Returns
   * true if the save turns out to have succeeded after all.
   */
  async abandon(): Promise<boolean> {
    this.#end();
    if (this.#lost) return false;
    const record = await this.#write(this.#terms.fallback, () => this.#custody(0), NO_RETRIES).catch(() => {});
    return record !== undefined && !record.custody.claim;
  }

  /**
   * Undoes a claim whose write got no answer, before anything has run. It puts the record back, with its pause. The new
   * version also stops the claim from arriving late. Returns whether the store answered.
   */
  withdraw(): Promise<boolean> {
    const { record, interrupted } = this.#terms;
    this.#end();
    return this.#write(record.sections, () => ({ interrupted }), NO_RETRIES).then(
      () => true,
      () => false,
    );
  }

  #custody(expiresAt: number): Custody {
    const { run, interrupted } = this.#terms;
    const calls = this.#calls?.() ?? run?.calls ?? [];
    return { claim: { expiresAt, run: run && { ...run, ...lastCalls(calls) } }, interrupted };
  }

  async #claim(): Promise<boolean> {
    const { fallback, leaseMs } = this.#terms;
    if (this.#hasEnded) return false;
    const record = await this.#write(fallback, () => this.#custody(Date.now() + leaseMs));
    if (record) this.#expiresAt = record.custody.claim!.expiresAt;
    return record !== undefined;
  }

  #write(
    sections: Sections,
    custody: () => Custody,
    retryWaitsMs?: readonly number[],
  ): Promise<SessionRecord | undefined> {
    const written = this.#writing.then(async () => {
      const signed = { ...custody(), writer: this.writer, serial: ++this.#serial };
      const record = await this.#terms.keeper.write(sections, signed, this.#record, retryWaitsMs);
      if (record) this.#record = record;
      return record;
    });
    this.#writing = written.catch(() => {});
    return written;
  }

  #renewLater(): void {
    const { leaseMs } = this.#terms;
    const interval = leaseMs / RENEWALS_PER_LEASE;
    const renew = (): void => {
      const patience = Math.max(LEAST_PATIENCE_MS, this.#expiresAt - Date.now());
      const cancel = after(patience, () => this.#lose(new Error('the store did not answer in time')));
      this.#cancelTimer = cancel;
      const goOn = (): void => {
        cancel();
        if (!this.#hasEnded) this.#renewLater();
      };
      this.#renew().then(goOn, goOn);
    };
    this.#cancelTimer = after(interval, renew);
  }

  #renew(): Promise<void> {
    this.#renewing ??= this.#claim()
      .then(
        (isHeld) => {
          if (!isHeld) throw this.#lose();
        },
        (error: unknown) => {
          if (Date.now() >= this.#expiresAt) throw this.#lose(error);
        },
      )
      .finally(() => (this.#renewing = undefined));
    return this.#renewing;
  }

  #lose(cause?: unknown): MontyError {
    this.#lost ??= conflict('The run lost its claim on the session, and was stopped.', cause);
    if (!this.#hasEnded) this.#terms.interrupt.stop(this.#lost);
    this.#end();
    return this.#lost;
  }

  #end(): void {
    this.#hasEnded = true;
    this.#cancelTimer?.();
  }

  get isLost(): boolean {
    return this.#lost !== undefined;
  }
}
