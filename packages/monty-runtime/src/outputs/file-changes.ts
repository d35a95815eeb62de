import { after } from '@monty-sdk/base';
import { type FileSystem, FsError, type FsOptions } from '@monty-sdk/vfs';
import { compareText, fromDriver, isInside, walk } from '@monty-sdk/vfs/internal';
import type { ChangedFile, Produced } from './output.ts';

export const MAX_LISTED_FILES = 10_000;
/** How long a finished run waits for a slow file system. After that it reports the sizes that it counted itself. */
const GRACE_MS = 1000;
const STATS_AT_ONCE = 8;

/** What is at a path: a file of this size, or no file. */
type Size = number | undefined;

interface Entry {
  existed: boolean;
  size: Size;
}

/**
 * Notes which files one run changes. It watches the run's own writes instead of comparing trees, so it costs two `stat`s
 * for each path on any file system, and leaves out what other runs do to the same files.
 */
export class FileChanges {
  hasUnlisted: boolean;
  readonly #entries = new Map<string, Entry>();
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #watched = new Map<FileSystem, FileSystem>();

  /** @param before What the run had produced when it paused. */
  constructor(before?: Produced) {
    this.hasUnlisted = before?.hasUnlistedFiles ?? false;
    for (const { path, change, size } of before?.files ?? []) {
      this.#entries.set(path, { existed: change !== 'created', size: change === 'deleted' ? undefined : size });
    }
  }

  /** Sorted by path. */
  get list(): ChangedFile[] {
    const changes = Array.from(this.#entries, ([path, { existed, size }]): ChangedFile => {
      return { path, change: size === undefined ? 'deleted' : existed ? 'modified' : 'created', size: size ?? 0 };
    });
    return changes.sort((a, b) => compareText(a.path, b.path));
  }

  /** The same files, with each change noted here. */
  watch(fs: FileSystem): FileSystem {
    let watched = this.#watched.get(fs);
    if (!watched) this.#watched.set(fs, (watched = this.#wrap(fs)));
    return watched;
  }

  /** Gives a promise if a change is still under way. */
  settled(): Promise<void> | undefined {
    return this.#underWay.size > 0 ? briefly(Promise.allSettled(this.#underWay)) : undefined;
  }

  /** Asks for the sizes at the end, since a file system may store other bytes than it was given, or lose some. */
  async recheck(fs: FileSystem): Promise<void> {
    const paths = Array.from(this.#entries).flatMap(([path, { size }]) => (size === undefined ? [] : [path]));
    if (paths.length === 0) return;
    const askInTurn = async (): Promise<void> => {
      for (let path = paths.pop(); path !== undefined; path = paths.pop()) {
        const counted = this.#entries.get(path)?.size;
        this.#note(path, counted, await sizeAt(fs, path, {}, counted));
      }
    };
    await briefly(Promise.all(Array.from({ length: STATS_AT_ONCE }, askInTurn)));
    paths.length = 0;
  }

  #wrap(fs: FileSystem): FileSystem {
    const track = (change: Promise<void>): Promise<void> => {
      this.#underWay.add(change);
      return change.finally(() => this.#underWay.delete(change));
    };
    const watched = fromDriver({
      ...fs,
      writeFile: (path, bytes, options) => track(this.#write(fs, path, bytes, options)),
      appendFile: (path, bytes, options) => track(this.#append(fs, path, bytes, options)),
      unlink: (path, options) => track(fs.unlink(path, options).then(() => this.#note(path, 0, undefined))),
      rename: (from, to, options) => track(this.#rename(fs, from, to, options)),
    });
    // Reads have nothing to note, and go straight through.
    return { ...fs, ...watched, stat: fs.stat.bind(fs), readFile: fs.readFile.bind(fs), readdir: fs.readdir.bind(fs) };
  }

  #sizeNow(fs: FileSystem, path: string, options: FsOptions): Size | Promise<Size> {
    const entry = this.#entries.get(path);
    return entry ? entry.size : sizeAt(fs, path, options, 0);
  }

  async #write(fs: FileSystem, path: string, bytes: Uint8Array, options: FsOptions): Promise<void> {
    const before = await this.#sizeNow(fs, path, options);
    await fs.writeFile(path, bytes, options);
    this.#note(path, before, bytes.length);
  }

  async #append(fs: FileSystem, path: string, bytes: Uint8Array, options: FsOptions): Promise<void> {
    const before = await this.#sizeNow(fs, path, options);
    await fs.appendFile(path, bytes, options);
    if (before !== undefined && bytes.length === 0) return;
    this.#note(path, before, (this.#entries.get(path)?.size ?? before ?? 0) + bytes.length);
  }

  async #rename(fs: FileSystem, from: string, to: string, options: FsOptions): Promise<void> {
    const replaced = await this.#sizeNow(fs, to, options);
    await fs.rename(from, to, options);
    if (from === to) return;
    const move = (suffix: string, before: Size, size: Size): void => {
      this.#note(from + suffix, 0, undefined);
      this.#note(to + suffix, before, size);
    };
    const size = await sizeAt(fs, to, {}, 0);
    if (size !== undefined) return move('', replaced, size);
    // Those that are listed move first, so that they are right even if the rest do not fit.
    for (const [path, entry] of Array.from(this.#entries)) {
      if (isInside(from, path) && entry.size !== undefined) move(path.slice(from.length), undefined, entry.size);
    }
    try {
      for await (const { path, kind } of walk(fs, to)) {
        if (this.hasUnlisted) return;
        if (kind !== 'file' || this.#entries.get(path)?.size !== undefined) continue;
        move(path.slice(to.length), undefined, await sizeAt(fs, path, {}, 0));
      }
    } catch {
      // The rename itself has happened, so it must not fail.
      this.hasUnlisted = true;
    }
  }

  /** @param before The file's size before this change. It is used only for the first change to the path. */
  #note(path: string, before: Size, size: Size): void {
    const entries = this.#entries;
    const existed = entries.get(path)?.existed ?? before !== undefined;
    if (!existed && size === undefined) entries.delete(path);
    else if (entries.has(path) || entries.size < MAX_LISTED_FILES) entries.set(path, { existed, size });
    else this.hasUnlisted = true;
  }
}

/** @param ifUnknown For a file system that will not say, such as one that allows writes and no reads. */
async function sizeAt(fs: FileSystem, path: string, options: FsOptions, ifUnknown: Size): Promise<Size> {
  try {
    const { kind, size } = await fs.stat(path, options);
    return kind === 'file' ? size : undefined;
  } catch (error) {
    return error instanceof FsError && (error.code === 'ENOENT' || error.code === 'ENOTDIR') ? undefined : ifUnknown;
  }
}

function briefly(work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const cancel = after(GRACE_MS, resolve);
    void work.then(() => (cancel(), resolve()));
  });
}
