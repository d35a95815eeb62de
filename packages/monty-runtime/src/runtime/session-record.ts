import { after, is, messageOf } from '@monty-sdk/base';
import { MontyError, type SnapshotKey } from '@monty-sdk/core';
import { type Sections, type Signing, snapshotBytes, snapshotInvalid } from '@monty-sdk/core/internal';
import { patiently } from '../patience.ts';
import type { CallSummary } from '../run-result.ts';
import type { SessionStore } from '../stores/store.ts';
import { tailsOf } from '../stores/tails.ts';
import { EMPTY_SESSION, pausedSince } from './contents.ts';
import { CALLS } from './earlier-runs.ts';
import { forget, recall, remember } from './recent-records.ts';
import { type Base, openRecord, type Sealed, sealChanges, sealWhole } from './record-bytes.ts';

/** A run, and the notes of the calls that were approved in it. */
export interface RunMark {
  runId: string;
  approved: Uint8Array[];
  /** Its latest calls, when this was written. */
  calls?: CallSummary[];
  callsDropped?: number;
}

/** The `store` section of format 1, which makes a snapshot a stored session. */
export interface Custody {
  /**
   * A new random id for each claim. With `serial`, it lets a writer find out whether a write that got no answer
   * arrived.
   */
  writer?: string;
  /** Counts the writes of one writer. */
  serial?: number;
  /** While a claim is present, the other sections hold what the session goes back to if the claim expires. */
  claim?: { expiresAt: number; run?: RunMark };
  /** An interrupted run that no result has reported yet. */
  interrupted?: RunMark;
}

export interface SessionRecord {
  /** None if nothing is stored. */
  version: string | undefined;
  sections: Sections;
  custody: Custody;
  /** Only for a large record, in a store that takes tails. */
  base?: Base;
}

const RUN_MARK = is.optional(
  is.record({
    runId: is.text,
    approved: is.list(is.bytes),
    calls: is.optional(CALLS),
    callsDropped: is.optional(is.amount),
  }),
);
const CUSTODY = is.record({
  writer: is.optional(is.text),
  claim: is.optional(is.record({ expiresAt: is.amount, run: RUN_MARK })),
  interrupted: RUN_MARK,
});

/** A write that fails is tried again after each of these waits, unless the store has already taken too long. */
const RETRY_WAITS_MS = [20, 100, 400, 1200];
const MAX_RETRYING_MS = 10_000;

/** Reads and writes the one record of a stored session. */
export class RecordKeeper {
  readonly #store: SessionStore;
  readonly #id: string;
  readonly #signing: Signing;

  constructor(store: SessionStore, id: string, key: SnapshotKey | undefined) {
    this.#store = store;
    this.#id = id;
    this.#signing = { key, boundTo: id };
  }

  /** Gives `known` itself if that is still what is stored. */
  async read(known?: SessionRecord): Promise<SessionRecord> {
    const tails = tailsOf(this.#store);
    const large = [known, tails && recall(this.#id, this.#signing.key)].filter((record) => record?.base);
    if (tails && large.length > 0) {
      const version = await ask('read', () => tails.versionOf(this.#id));
      const same = large.find((record) => record!.version === version);
      if (same) return same;
      forget(this.#id);
    }
    const stored = await ask('read', () => this.#store.get(this.#id));
    if (known && known.version === stored?.version) return known;
    if (!stored) return { version: undefined, sections: EMPTY_SESSION, custody: {} };
    const opened = await openRecord(snapshotBytes(stored.bytes), this.#signing);
    const { store: custody = {}, ...sections } = opened.sections;
    if (!CUSTODY(custody)) throw snapshotInvalid('its claim is malformed');
    return { version: stored.version, sections, custody: custody as Custody, base: tails && opened.base };
  }

  /** Offers a record that has just been saved to this process's other runtimes. */
  share(record: SessionRecord): void {
    const { base, sections } = record;
    // A paused run changes its state in place when it goes on.
    if (!base || pausedSince(sections) !== undefined) forget(this.#id);
    else remember(this.#id, this.#signing.key, record, base.length + base.tailBytes);
  }

  isShared(record: SessionRecord): boolean {
    return recall(this.#id, this.#signing.key) === record;
  }

  /** Returns undefined if another writer got there first. A write that fails is retried. */
  async write(
    sections: Sections,
    custody: Custody,
    expected: SessionRecord,
    retryWaitsMs: readonly number[] = RETRY_WAITS_MS,
  ): Promise<SessionRecord | undefined> {
    const seal = ({ base }: SessionRecord): Promise<Sealed> => {
      const all = { ...sections, store: custody };
      return base && tailsOf(this.#store) ? sealChanges(all, base, this.#signing) : sealWhole(all, this.#signing);
    };
    let sealed = await seal(expected);
    const giveUpAt = performance.now() + MAX_RETRYING_MS;
    const waits = [...retryWaitsMs];
    for (let over = expected.version; ;) {
      let failure: unknown;
      try {
        const version = await ask('written', () => this.#put(sealed, over, pausedSince(sections)));
        if (typeof version === 'string')
          return { version, sections, custody, base: tailsOf(this.#store) && sealed.base };
      } catch (error) {
        failure = error;
      }
      // Read it back. A write can arrive even though it seemed to fail, and an earlier write of ours can arrive late.
      const found = await this.read().catch((error: unknown) => void (failure ??= error));
      if (found && found.custody.writer === custody.writer) {
        // A record of ours with no claim is our final write, so we must not replace it.
        if (found.custody.serial === custody.serial || !found.custody.claim) return found;
        if (found.version !== over) {
          over = found.version;
          // That write may have replaced the base.
          sealed = await seal(found);
          continue;
        }
      }
      if (found && (!failure || found.version !== over)) return undefined;
      const wait = waits.shift();
      if (wait === undefined || performance.now() > giveUpAt) throw failure;
      await new Promise<void>((resolve) => after(wait, resolve));
    }
  }

  #put({ bytes, at }: Sealed, over: string | undefined, since: number | undefined): Promise<string | undefined> {
    if (at === undefined) return this.#store.put(this.#id, bytes, over, since);
    return tailsOf(this.#store)!.put(this.#id, bytes, over!, since, at);
  }
}

async function ask<T>(verb: string, request: () => Promise<T>): Promise<T> {
  try {
    return await patiently('the store', request);
  } catch (cause) {
    throw new MontyError('store-unavailable', `The session could not be ${verb}: ${messageOf(cause)}`, { cause });
  }
}
