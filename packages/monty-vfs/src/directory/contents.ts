import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { FsOptions, ReadOptions } from '../file-system.ts';
import { FsError } from '../fs-error.ts';
import { type Fence, type Location, notAFile } from './fence.ts';

const { O_APPEND, O_CREAT, O_EXCL, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY, W_OK } = fs.constants;

/** Up to this size, the trip to Node's thread pool costs more than the transfer itself. */
const MAX_SYNC_BYTES = 64 * 1024;
const CHUNK_BYTES = 4 * 1024 * 1024;
/** The most that Node's own `readFile` takes. */
const MAX_READ_BYTES = 2 ** 31 - 1;

const read = promisify(fs.read);
const write = promisify(fs.write);

export async function readContents(fence: Fence, path: string, { signal, range }: ReadOptions): Promise<Uint8Array> {
  return withOpenFile(fileAt(fence, path).host, O_RDONLY, path, async (fd, stats) => {
    const start = range?.start ?? 0;
    const size = Math.max(0, Math.min(stats.size, range?.end ?? Infinity) - start);
    if (size > MAX_READ_BYTES) throw new FsError('EFBIG', path, { detail: 'a file of 2 GiB or more cannot be read' });
    const bytes = new Uint8Array(size);
    for (let done = 0; done < size;) {
      signal?.throwIfAborted();
      const length = Math.min(size - done, CHUNK_BYTES);
      const count =
        size <= MAX_SYNC_BYTES
          ? fs.readSync(fd, bytes, done, length, start + done)
          : (await read(fd, bytes, done, length, start + done)).bytesRead;
      if (count === 0) return bytes.slice(0, done);
      done += count;
    }
    return bytes;
  });
}

/** Writes beside the file and renames over it, so that it is always either all old or all new. */
export async function replaceContents(
  fence: Fence,
  path: string,
  bytes: Uint8Array,
  options: FsOptions,
): Promise<void> {
  const { host, stats: old } = fileAt(fence, path);
  // The rename would succeed on a file that may not be written.
  if (old) fs.accessSync(host, W_OK);
  const draft = join(dirname(host), `.monty-${randomUUID()}.tmp`);
  try {
    await withOpenFile(draft, O_WRONLY | O_CREAT | O_EXCL, path, (fd, stats) => {
      if (old) copyOwnership(old, stats, fd);
      return writeAll(fd, bytes, options);
    });
    // The path may have changed while we waited, so check it again.
    if (fileAt(fence, path).host !== host)
      throw new FsError('EBUSY', path, { detail: 'it was moved during the write' });
    fs.renameSync(draft, host);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

export async function appendContents(fence: Fence, path: string, bytes: Uint8Array, options: FsOptions): Promise<void> {
  const { host, stats } = fileAt(fence, path);
  return withOpenFile(host, O_WRONLY | O_APPEND | O_CREAT, path, async (fd, { size }) => {
    try {
      await writeAll(fd, bytes, options);
    } catch (error) {
      fs.ftruncateSync(fd, size);
      if (!stats && fence.follow(path).host === host) fs.unlinkSync(host);
      throw error;
    }
  });
}

function fileAt(fence: Fence, path: string): Location {
  const location = fence.follow(path);
  if (location.stats?.isDirectory()) throw new FsError('EISDIR', path);
  return location;
}

/** The extra flags and the check cover another process that put a link or a FIFO there since the fence looked. */
async function withOpenFile<T>(
  host: string,
  flags: number,
  path: string,
  use: (fd: number, stats: fs.Stats) => Promise<T>,
): Promise<T> {
  const fd = fs.openSync(host, flags | O_NOFOLLOW | O_NONBLOCK);
  try {
    const stats = fs.fstatSync(fd);
    if (!stats.isFile()) throw notAFile(path);
    return await use(fd, stats);
  } finally {
    fs.closeSync(fd);
  }
}

async function writeAll(fd: number, bytes: Uint8Array, { signal }: FsOptions): Promise<void> {
  for (let done = 0; done < bytes.length;) {
    signal?.throwIfAborted();
    const length = Math.min(bytes.length - done, CHUNK_BYTES);
    done +=
      bytes.length <= MAX_SYNC_BYTES
        ? fs.writeSync(fd, bytes, done, length)
        : (await write(fd, bytes, done, length)).bytesWritten;
  }
}

function copyOwnership(old: fs.Stats, draft: fs.Stats, fd: number): void {
  // The set-user-ID bits are dropped, as a write in place would drop them.
  if (old.mode !== draft.mode) fs.fchmodSync(fd, old.mode & 0o777);
  try {
    if (old.uid !== draft.uid || old.gid !== draft.gid) fs.fchownSync(fd, old.uid, old.gid);
  } catch {
    // Only a privileged process may give a file away.
  }
}
