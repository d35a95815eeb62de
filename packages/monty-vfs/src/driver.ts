import { toBytes } from './bytes.ts';
import type { DirEntry, FileData, FileStat, FileSystem, FsOptions, MkdirOptions, ReadOptions } from './file-system.ts';
import { toFsError } from './fs-error.ts';
import { normalizePath } from './path.ts';
import { checkedRange } from './range.ts';

/** A `FileSystem` that is only ever given normalised paths and bytes. It must copy the bytes that it keeps. */
export interface Driver {
  stat(path: string, options: FsOptions): Promise<FileStat>;
  readFile(path: string, options: ReadOptions): Promise<Uint8Array>;
  writeFile(path: string, bytes: Uint8Array, options: FsOptions): Promise<void>;
  appendFile(path: string, bytes: Uint8Array, options: FsOptions): Promise<void>;
  readdir(path: string, options: FsOptions): Promise<DirEntry[]>;
  mkdir(path: string, options: MkdirOptions): Promise<void>;
  unlink(path: string, options: FsOptions): Promise<void>;
  rmdir(path: string, options: FsOptions): Promise<void>;
  rename(from: string, to: string, options: FsOptions): Promise<void>;
}

const OPERATIONS = [
  'stat',
  'readFile',
  'writeFile',
  'appendFile',
  'readdir',
  'mkdir',
  'unlink',
  'rmdir',
  'rename',
] as const satisfies (keyof FileSystem)[];

/**
 * Makes a `FileSystem` from a driver. It checks paths, contents and the signal before the driver runs, and turns
 * whatever the driver throws into an `FsError` about the caller's own paths.
 */
export function fromDriver(driver: Driver): FileSystem {
  const write = (
    operation: 'writeFile' | 'appendFile',
    given: string,
    data: FileData,
    options?: FsOptions,
  ): Promise<void> =>
    call(given, options, (path, passed) => {
      const bytes = toBytes(data, path);
      if (bytes instanceof Uint8Array) return driver[operation](path, bytes, passed);
      return bytes.then((loaded) => {
        passed.signal?.throwIfAborted();
        return driver[operation](path, loaded, passed);
      });
    });

  return {
    stat: (given, options) => call(given, options, (path, passed) => driver.stat(path, passed)),
    readFile: (given, options) =>
      call(given, options, (path, passed) => driver.readFile(path, { ...passed, ...checkedRange(options) })),
    writeFile: (given, data, options) => write('writeFile', given, data, options),
    appendFile: (given, data, options) => write('appendFile', given, data, options),
    readdir: (given, options) => call(given, options, (path, passed) => driver.readdir(path, passed)),
    mkdir: (given, options) =>
      call(given, options, (path, passed) => driver.mkdir(path, { ...passed, recursive: Boolean(options?.recursive) })),
    unlink: (given, options) => call(given, options, (path, passed) => driver.unlink(path, passed)),
    rmdir: (given, options) => call(given, options, (path, passed) => driver.rmdir(path, passed)),
    async rename(from, givenTo, options) {
      const to = normalizePath(givenTo);
      return call(from, options, (path, passed) => driver.rename(path, to, passed), to);
    },
  };
}

async function call<T>(
  given: string,
  options: FsOptions | undefined,
  operation: (path: string, options: FsOptions) => Promise<T>,
  destination?: string,
): Promise<T> {
  const signal = options?.signal;
  signal?.throwIfAborted();
  const path = normalizePath(given);
  try {
    return await operation(path, { signal });
  } catch (error) {
    signal?.throwIfAborted();
    throw toFsError(error, path, destination);
  }
}

/** Catches a wrong argument at set-up, and not at the first operation. `role` names it in the error. */
export function assertFileSystem(value: unknown, role: string): asserts value is FileSystem {
  const missing = OPERATIONS.filter((name) => typeof (value as Partial<FileSystem> | null)?.[name] !== 'function');
  if (missing.length > 0) throw new TypeError(`${role} must be a FileSystem, but it lacks ${missing.join(', ')}`);
}

/** The entries of an object whose keys are paths. A `Map` or an array is refused, since it would pass for empty. */
export function pathEntries<T>(record: Readonly<Record<string, T>>, role: string): [path: string, value: T][] {
  if (Object.prototype.toString.call(record) !== '[object Object]') {
    throw new TypeError(`${role} must be an object whose keys are paths`);
  }
  const seen = new Set<string>();
  return Object.entries(record).map(([given, value]) => {
    const path = normalizePath(given);
    if (seen.has(path)) throw new TypeError(`${role} name ${JSON.stringify(path)} twice`);
    seen.add(path);
    return [path, value];
  });
}
