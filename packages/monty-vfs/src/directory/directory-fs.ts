import { type Dirent, mkdirSync, opendirSync, renameSync, rmdirSync, unlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Lock } from '@monty-sdk/base';
import { type Driver, fromDriver } from '../driver.ts';
import type { DirEntry, FileStat, FileSystem, FsOptions } from '../file-system.ts';
import { codeOf, FsError, type FsErrorCode } from '../fs-error.ts';
import { joinPath, normalizePath, sortByName } from '../path.ts';
import { assertRenamable } from '../rename.ts';
import { makeDirectories } from '../tree.ts';
import { rangedIfLarge } from '../range.ts';
import { appendContents, readContents, replaceContents } from './contents.ts';
import { Fence, type Location } from './fence.ts';

const SAME_MEANING: Record<string, FsErrorCode> = { EPERM: 'EACCES', EDQUOT: 'ENOSPC' };
/** A name with a backslash, or one that was not UTF-8 on disk, may have no path. */
const DOUBTFUL_NAME = /[\\\uFFFD]/;
const LISTING_BATCH = 1024;

/**
 * A real folder, seen as `/`. Symbolic links work as long as they stay inside it.
 *
 * @param root The folder, which must exist when it is first used. A relative path is taken from the current directory.
 */
export function directoryFs(root: string | URL): FileSystem {
  const given = root instanceof URL ? fileURLToPath(root) : root;
  // An empty string, as from a missing setting, would grant the whole current directory.
  if (typeof given !== 'string' || given === '')
    throw new TypeError('The root of directoryFs must be the path of a folder');
  const driver = directoryDriver(new Fence(resolve(given)));
  // Large appends must not interleave, and a listing must not see the draft of a write.
  const lock = new Lock();

  async function run<T>(mode: 'shared' | 'exclusive', options: FsOptions, task: () => Promise<T>): Promise<T> {
    try {
      return await lock[mode](options, task);
    } catch (error) {
      throw withoutHostPaths(error);
    }
  }

  return fromDriver({
    stat: (path, options) => run('shared', options, () => driver.stat(path, options)),
    readFile: (path, options) => run('shared', options, () => driver.readFile(path, options)),
    readdir: (path, options) => run('shared', options, () => driver.readdir(path, options)),
    writeFile: (path, bytes, options) => run('exclusive', options, () => driver.writeFile(path, bytes, options)),
    appendFile: (path, bytes, options) => run('exclusive', options, () => driver.appendFile(path, bytes, options)),
    mkdir: (path, options) => run('exclusive', options, () => driver.mkdir(path, options)),
    unlink: (path, options) => run('exclusive', options, () => driver.unlink(path, options)),
    rmdir: (path, options) => run('exclusive', options, () => driver.rmdir(path, options)),
    rename: (from, to, options) => run('exclusive', options, () => driver.rename(from, to, options)),
  });
}

/** Makes its own checks where systems differ, so that the error codes are Linux's everywhere. */
function directoryDriver(fence: Fence): Driver {
  function stat(path: string): FileStat {
    const { stats, viaLink } = fence.follow(path);
    if (!stats) throw new FsError('ENOENT', path);
    const kind = stats.isDirectory() ? 'directory' : 'file';
    const size = kind === 'file' ? stats.size : 0;
    return { kind, size, mtime: stats.mtime, ...rangedIfLarge(size), ...(viaLink && { symlink: true }) };
  }

  function describe(directory: string, entry: Dirent): DirEntry {
    const { name } = entry;
    if (!entry.isSymbolicLink() && !DOUBTFUL_NAME.test(name)) {
      return { name, kind: entry.isFile() ? 'file' : entry.isDirectory() ? 'directory' : 'other' };
    }
    try {
      const { kind, symlink } = stat(normalizePath(joinPath(directory, name)));
      return { name, kind, ...(symlink && { symlink }) };
    } catch {
      return { name, kind: 'other' };
    }
  }

  const driver: Driver = {
    stat: async (path) => stat(path),
    readFile: (path, options) => readContents(fence, path, options),
    writeFile: (path, bytes, options) => replaceContents(fence, path, bytes, options),
    appendFile: (path, bytes, options) => appendContents(fence, path, bytes, options),
    async readdir(path, { signal }) {
      const entries: DirEntry[] = [];
      for await (const entry of opendirSync(directoryAt(fence.follow(path), path), { bufferSize: LISTING_BATCH })) {
        signal?.throwIfAborted();
        entries.push(describe(path, entry));
      }
      return sortByName(entries);
    },
    async mkdir(path, options) {
      if (options.recursive) return makeDirectories(driver, path, options);
      const { host, stats } = fence.entry(path);
      if (stats) throw new FsError('EEXIST', path);
      mkdirSync(host);
    },
    async unlink(path) {
      const { host, stats } = fence.entry(path);
      if (stats?.isDirectory()) throw new FsError('EISDIR', path);
      unlinkSync(host);
    },
    async rmdir(path) {
      if (path === '/') throw new FsError('EBUSY', path);
      rmdirSync(directoryAt(fence.entry(path), path));
    },
    async rename(from, to) {
      const source = fence.entry(from);
      const target = fence.entry(to);
      assertRenamable(from, to, source.stats && { kind: kindAt(source) }, target.stats && kindAt(target));
      renameSync(source.host, target.host);
    },
  };
  return driver;
}

function directoryAt({ host, stats }: Location, path: string): string {
  if (!stats?.isDirectory()) throw new FsError(stats ? 'ENOTDIR' : 'ENOENT', path);
  return host;
}

function kindAt({ stats }: Location): FileStat['kind'] {
  return stats?.isDirectory() ? 'directory' : 'file';
}

/** Node's errors name the host's paths, so only the code is kept. `fromDriver` fills in the path. */
function withoutHostPaths(error: unknown): FsError {
  if (error instanceof FsError) return error;
  const hostCode = String((error as NodeJS.ErrnoException | undefined)?.code);
  const code = codeOf(error) ?? SAME_MEANING[hostCode];
  return code ? new FsError(code, '') : new FsError('EIO', '', { detail: `the host reported ${hostCode}` });
}
