import { areasOf, withAreas } from './areas.ts';
import { Lock } from '@monty-sdk/base';
import { type Amount, Capacity, type Quota } from './capacity.ts';
import { assertFileSystem, fromDriver } from './driver.ts';
import type { FileStat, FileSystem, FsOptions } from './file-system.ts';
import { flushing } from './flush.ts';
import { FsError, type FsErrorCode, ignoring } from './fs-error.ts';
import { joinPath, parentOf } from './path.ts';
import { assertDirectory, missingDirectories, statIfExists } from './tree.ts';

/** What cannot be reached through a file system is not counted. */
const UNREACHABLE: FsErrorCode[] = ['ENOENT', 'ENOTDIR', 'EACCES', 'ELOOP', 'ENAMETOOLONG'];
/** A tree this small is counted again before every refusal. */
const SMALL_TREE_ENTRIES = 1000;
/**
 * A larger tree is not counted again until this many times its last count's duration has passed, so that refusals stay
 * quick.
 */
const REST_FACTOR = 10;

/**
 * Limits the total size and number of entries in `fs`, counting what it already holds. An operation that would pass a
 * limit fails with `ENOSPC`. A limit that you leave out does not apply.
 */
export function withQuota(fs: FileSystem, quota: Quota): FileSystem {
  assertFileSystem(fs, 'The first argument of withQuota');
  const capacity = new Capacity(quota, { bytes: Infinity, entries: Infinity });
  // Between looking at a size and changing it, nothing else may write.
  const lock = new Lock();
  let restUntil: number | undefined;

  async function count(options: FsOptions): Promise<void> {
    const start = performance.now();
    capacity.used = await measure(fs, options);
    const end = performance.now();
    restUntil = capacity.used.entries <= SMALL_TREE_ENTRIES ? 0 : end + (end - start) * REST_FACTOR;
  }

  async function spend(
    path: string,
    change: Amount,
    options: FsOptions,
    operation: () => Promise<void>,
  ): Promise<void> {
    // The host may have freed space without going through us, for example by discarding an overlay.
    if (restUntil === undefined || (!capacity.fits(change) && performance.now() >= restUntil)) await count(options);
    capacity.assertFits(change, path);
    await operation();
    capacity.add(change);
  }

  function write(
    operation: 'writeFile' | 'appendFile',
    path: string,
    bytes: Uint8Array,
    options: FsOptions,
  ): Promise<void> {
    return lock.exclusive(options, async () => {
      const old = await statIfExists(fs, path, options);
      if (old?.kind === 'directory') throw new FsError('EISDIR', path);
      const freed = operation === 'writeFile' ? (old?.size ?? 0) : 0;
      const change = { bytes: bytes.length - freed, entries: old ? 0 : 1 };
      if (!old) await assertDirectory(fs, parentOf(path), options);
      await spend(path, change, options, () => fs[operation](path, bytes, options));
    });
  }

  function remove(operation: 'unlink' | 'rmdir', path: string, options: FsOptions): Promise<void> {
    return lock.exclusive(options, async () => {
      const old = await ignoring(UNREACHABLE, fs.stat(path, options));
      await fs[operation](path, options);
      capacity.add(refundFor(old));
    });
  }

  const limited = fromDriver({
    stat: (path, options) => fs.stat(path, options),
    readFile: (path, options) => fs.readFile(path, options),
    readdir: (path, options) => fs.readdir(path, options),
    writeFile: (path, bytes, options) => write('writeFile', path, bytes, options),
    appendFile: (path, bytes, options) => write('appendFile', path, bytes, options),
    mkdir: (path, options) =>
      lock.exclusive(options, async () => {
        const { length } = await missingDirectories(fs, path, options);
        const entries = options.recursive || length === 1 ? length : 0;
        await spend(path, { bytes: 0, entries }, options, () => fs.mkdir(path, options));
      }),
    unlink: (path, options) => remove('unlink', path, options),
    rmdir: (path, options) => remove('rmdir', path, options),
    rename: (from, to, options) =>
      lock.exclusive(options, async () => {
        const replaced = await ignoring(UNREACHABLE, fs.stat(to, options));
        await fs.rename(from, to, options);
        // If the source is still there, the two were names for one file, and nothing was freed.
        if (replaced && !(await ignoring(UNREACHABLE, fs.stat(from)))) capacity.add(refundFor(replaced));
      }),
  });
  return withAreas(flushing(limited, [fs]), areasOf(fs));
}

function refundFor(removed: FileStat | undefined): Amount {
  return { bytes: removed?.kind === 'file' && !removed.symlink ? -removed.size : 0, entries: removed ? -1 : 0 };
}

async function measure(fs: FileSystem, options: FsOptions): Promise<Amount> {
  const total = { bytes: 0, entries: 0 };
  const directories = ['/'];
  for (const directory of directories) {
    for (const { name, kind, symlink } of (await ignoring(UNREACHABLE, fs.readdir(directory, options))) ?? []) {
      if (kind === 'other') continue;
      total.entries++;
      if (symlink) continue;
      const path = joinPath(directory, name);
      if (kind === 'directory') directories.push(path);
      else total.bytes += (await ignoring(UNREACHABLE, fs.stat(path, options)))?.size ?? 0;
    }
  }
  return total;
}
