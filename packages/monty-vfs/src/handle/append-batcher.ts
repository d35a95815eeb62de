import { Lock } from '@monty-sdk/base';
import { ByteBuffer } from '../bytes.ts';
import type { Driver } from '../driver.ts';
import type { FileStat, FsOptions } from '../file-system.ts';
import { FsError, toFsError } from '../fs-error.ts';

/** The first appends in a row, up to this many, are each stored before they resolve. Later ones are batched. */
const DIRECT_APPENDS = 16;
const MIN_DELAY_MS = 100;
/**
 * The delay before a batch is stored is this many times what the last store took, so that a large file is not copied
 * constantly.
 */
const DELAY_FACTOR = 4;
const MAX_PENDING_BYTES = 16 * 1024 * 1024;

/**
 * A series of appends to one file. All bursts end together when appends stop, so a script can alternate between files.
 */
interface Burst {
  appends: number;
  /** Set once appends are being gathered. */
  batch?: { stat: FileStat; pending: ByteBuffer };
}

/** Runs a task on the real files, with nothing else touching them. */
export type Storage = <T>(options: FsOptions, task: (driver: Driver) => Promise<T>) => Promise<T>;

/**
 * A browser copies the whole file for every append, which takes milliseconds. So once a file is being appended to in
 * a burst, the bytes are gathered here and stored in batches. Every other operation still sees them.
 */
export class AppendBatcher {
  readonly #storage: Storage;
  readonly #lock = new Lock();
  readonly #bursts = new Map<string, Burst>();
  /** Batches that could not be stored. Each is reported once, by the next use of its file or by `flush`. */
  readonly #failures = new Map<string, FsError>();
  #pendingBytes = 0;
  #appendedSinceTick = false;
  #timerIsSet = false;
  #delayMs = MIN_DELAY_MS;

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  append(path: string, bytes: Uint8Array, options: FsOptions): Promise<void> {
    return this.#lock.exclusive(options, async () => {
      if (this.#pendingBytes + bytes.length > MAX_PENDING_BYTES) await this.#storeAll();
      this.#report(path);
      const burst = this.#bursts.get(path) ?? { appends: 0 };
      if (burst.appends < DIRECT_APPENDS || bytes.length > MAX_PENDING_BYTES) {
        burst.batch = undefined;
        await this.#storage(options, (driver) => driver.appendFile(path, bytes, options));
      } else {
        burst.batch ??= {
          stat: await this.#storage(options, (driver) => driver.stat(path, options)),
          pending: new ByteBuffer(),
        };
        burst.batch.pending.append(bytes);
        burst.batch.stat.size += bytes.length;
        burst.batch.stat.mtime = new Date();
        this.#pendingBytes += bytes.length;
      }
      burst.appends++;
      this.#appendedSinceTick = true;
      this.#bursts.set(path, burst);
      this.#setTimer();
    });
  }

  /** Does not store the pending appends, because a quota calls this before every append. */
  stat(path: string, options: FsOptions): Promise<FileStat> {
    return this.#lock.exclusive(options, async () => {
      const stat = this.#bursts.get(path)?.batch?.stat;
      return stat ? structuredClone(stat) : this.#storage(options, (driver) => driver.stat(path, options));
    });
  }

  /** Runs `task` once the appends to `paths` are stored. */
  after<T>(paths: string[] | 'all', options: FsOptions, task: (driver: Driver) => Promise<T>): Promise<T> {
    return this.#lock.exclusive(options, async () => {
      await this.#settle(paths);
      return this.#storage(options, task);
    });
  }

  flush(options: FsOptions): Promise<void> {
    return this.#lock.exclusive(options, () => this.#settle('all'));
  }

  async #settle(paths: string[] | 'all'): Promise<void> {
    for (const path of paths === 'all' ? [...this.#bursts.keys(), ...this.#failures.keys()] : paths) {
      await this.#store(path);
      this.#bursts.delete(path);
      this.#report(path);
    }
  }

  #report(path: string): void {
    const failure = this.#failures.get(path);
    this.#failures.delete(path);
    if (failure) throw failure;
  }

  async #store(path: string): Promise<void> {
    const burst = this.#bursts.get(path);
    if (!burst?.batch) return;
    const bytes = burst.batch.pending.view();
    burst.batch = undefined;
    this.#pendingBytes -= bytes.length;
    try {
      await this.#storage({}, (driver) => driver.appendFile(path, bytes, {}));
    } catch (cause) {
      const detail = `${bytes.length} bytes that were appended earlier could not be stored`;
      this.#failures.set(path, new FsError(toFsError(cause, path).code, path, { detail, cause }));
      this.#bursts.delete(path);
    }
  }

  async #storeAll(): Promise<void> {
    for (const path of this.#bursts.keys()) await this.#store(path);
  }

  #setTimer(): void {
    if (this.#timerIsSet) return;
    this.#timerIsSet = true;
    setTimeout(() => void this.#lock.exclusive({}, () => this.#tick()), this.#delayMs);
  }

  async #tick(): Promise<void> {
    const start = performance.now();
    await this.#storeAll();
    this.#delayMs = Math.max(MIN_DELAY_MS, (performance.now() - start) * DELAY_FACTOR);
    if (!this.#appendedSinceTick) this.#bursts.clear();
    this.#appendedSinceTick = false;
    this.#timerIsSet = false;
    if (this.#bursts.size > 0) this.#setTimer();
  }
}
