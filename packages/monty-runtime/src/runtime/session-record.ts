import { after, is, messageOf } from '@monty-sdk/base';
import { MontyError, type SnapshotKey } from '@monty-sdk/core';
import {
  openSnapshot,
  sealSnapshot,
  type Sections,
  type Signing,
  snapshotBytes,
  snapshotInvalid,
} from '@monty-sdk/core/internal';
import type { SessionStore } from '../stores/store.ts';
import { EMPTY_SESSION } from './contents.ts';

/** A run, and the notes of the calls that were approved in it. */
export interface RunMark {
  runId: string;
  approved: Uint8Array[];
}

/** The `store` section of format 1, which makes a snapshot a stored session. */
export interface Custody {
  /** Drawn anew for each claim. It tells a writer whether a write that it got no answer to has landed. */
  writer?: string;
  /** While this is there, the other sections are what the session goes back to if the claim runs out. */
  claim?: { expiresAt: number; run?: RunMark };
  /** Not yet reported. */
  interrupted?: RunMark;
}

export interface SessionRecord {
  /** None if nothing is stored. */
  version: string | undefined;
  sections: Sections;
  custody: Custody;
}

const RUN_MARK = is.optional(is.record({ runId: is.text, approved: is.list(is.bytes) }));
const CUSTODY = is.record({
  writer: is.optional(is.text),
  claim: is.optional(is.record({ expiresAt: is.amount, run: RUN_MARK })),
  interrupted: RUN_MARK,
});

/** A store that never answers must not hold a run, or `dispose()`, for ever. */
const STORE_TIMEOUT_MS = 30_000;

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
    const stored = await ask('read', () => this.#store.get(this.#id));
    if (known && known.version === stored?.version) return known;
    if (!stored) return { version: undefined, sections: EMPTY_SESSION, custody: {} };
    const { store: custody = {}, ...sections } = await openSnapshot(snapshotBytes(stored.bytes), this.#signing);
    if (!CUSTODY(custody)) throw snapshotInvalid('its claim is malformed');
    return { version: stored.version, sections, custody: custody as Custody };
  }

  /** Gives nothing if another writer has come between. */
  async write(sections: Sections, custody: Custody, expected: string | undefined): Promise<SessionRecord | undefined> {
    const bytes = await sealSnapshot({ ...sections, store: custody }, this.#signing);
    const put = (over: string | undefined): Promise<string | undefined> =>
      ask('written', () => this.#store.put(this.#id, bytes, over));
    let version = await put(expected);
    if (typeof version !== 'string') {
      const found = await this.read();
      // An earlier write of ours that timed out, or this one sent twice by the store's client.
      if (found.custody.writer === custody.writer) version = await put(found.version);
    }
    return typeof version === 'string' ? { version, sections, custody } : undefined;
  }
}

async function ask<T>(verb: string, request: () => Promise<T>): Promise<T> {
  let cancelTimer: (() => void) | undefined;
  try {
    return await new Promise<T>((resolve, reject) => {
      cancelTimer = after(STORE_TIMEOUT_MS, () =>
        reject(new Error(`the store gave no answer in ${STORE_TIMEOUT_MS} ms`)),
      );
      Promise.resolve(request()).then(resolve, reject);
    });
  } catch (cause) {
    throw new MontyError('store-unavailable', `The session could not be ${verb}: ${messageOf(cause)}`, { cause });
  } finally {
    cancelTimer?.();
  }
}
