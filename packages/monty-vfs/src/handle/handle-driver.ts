import type { Driver } from '../driver.ts';
import type { DirEntry, FsOptions } from '../file-system.ts';
import { FsError, type FsErrorCode, ignoring } from '../fs-error.ts';
import { nameOf, parentOf, sortByName, splitPath } from '../path.ts';
import { moveByCopying, planMove } from '../rename.ts';
import { makeDirectories } from '../tree.ts';
import { undoable } from '../undo.ts';

type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;
type MovableFile = FileSystemFileHandle & { move?(parent: FileSystemDirectoryHandle, name: string): Promise<void> };

const CODES: Record<string, FsErrorCode> = {
  NotFoundError: 'ENOENT',
  TypeMismatchError: 'ENOTDIR',
  NotAllowedError: 'EACCES',
  SecurityError: 'EACCES',
  QuotaExceededError: 'ENOSPC',
  NoModificationAllowedError: 'EBUSY',
  InvalidModificationError: 'ENOTEMPTY',
  // The browser does not allow the name.
  TypeError: 'EINVAL',
};

/** The operations on a tree of handles. They take several steps, so the caller runs them one at a time. */
export function handleDriver(root: FileSystemDirectoryHandle): Driver {
  async function directoryAt(path: string): Promise<FileSystemDirectoryHandle> {
    let directory = root;
    for (const name of splitPath(path)) directory = await translated(path, directory.getDirectoryHandle(name));
    return directory;
  }

  async function locate(path: string): Promise<{ parent: FileSystemDirectoryHandle; handle: Handle | undefined }> {
    if (path === '/') return { parent: root, handle: root };
    const parent = await directoryAt(parentOf(path));
    const handle = parent.getFileHandle(nameOf(path)).catch((error: Error) => {
      if (error.name === 'TypeMismatchError') return parent.getDirectoryHandle(nameOf(path));
      throw error;
    });
    return { parent, handle: await ignoring(['ENOENT'], translated(path, handle)) };
  }

  async function fileAt(path: string): Promise<{ parent: FileSystemDirectoryHandle; file: MovableFile }> {
    const { parent, handle } = await locate(path);
    if (handle?.kind !== 'file') throw new FsError(handle ? 'EISDIR' : 'ENOENT', path);
    return { parent, file: handle };
  }

  function write(path: string, bytes: Uint8Array, append: boolean, options: FsOptions): Promise<void> {
    return undoable(async (onFailure) => {
      const { parent, handle } = await locate(path);
      if (handle?.kind === 'directory') throw new FsError('EISDIR', path);
      const file = handle ?? (await translated(path, parent.getFileHandle(nameOf(path), { create: true })));
      if (!handle) onFailure(() => parent.removeEntry(file.name));
      if (bytes.length > 0 || (handle && !append)) await translated(path, store(file, bytes, append, options));
    });
  }

  const driver: Driver = {
    async stat(path) {
      const { handle } = await locate(path);
      if (!handle) throw new FsError('ENOENT', path);
      // Browsers keep no time for a directory.
      if (handle.kind === 'directory') return { kind: 'directory', size: 0, mtime: new Date(0) };
      const { size, lastModified } = await translated(path, handle.getFile());
      return { kind: 'file', size, mtime: new Date(lastModified) };
    },
    async readFile(path) {
      const contents = (await fileAt(path)).file.getFile().then((file) => file.arrayBuffer());
      return new Uint8Array(await translated(path, contents));
    },
    writeFile: (path, bytes, options) => write(path, bytes, false, options),
    appendFile: (path, bytes, options) => write(path, bytes, true, options),
    readdir: async (path, options) => translated(path, list(await directoryAt(path), options)),
    async mkdir(path, options) {
      if (options.recursive) return makeDirectories(driver, path, options);
      const { parent, handle } = await locate(path);
      if (handle) throw new FsError('EEXIST', path);
      await translated(path, parent.getDirectoryHandle(nameOf(path), { create: true }));
    },
    async unlink(path) {
      await translated(path, (await fileAt(path)).parent.removeEntry(nameOf(path)));
    },
    async rmdir(path) {
      if (path === '/') throw new FsError('EBUSY', path);
      const { parent, handle } = await locate(path);
      if (handle?.kind !== 'directory') throw new FsError(handle ? 'ENOTDIR' : 'ENOENT', path);
      await translated(path, parent.removeEntry(nameOf(path)));
    },
    async rename(from, to, options) {
      const move = await planMove(driver, from, to, options);
      if (!move) return;
      if (move.source.kind === 'file') {
        const moved = await tryNativeMove((await fileAt(from)).file, await directoryAt(parentOf(to)), nameOf(to));
        if (moved) return;
      }
      await moveByCopying(driver, move, options);
    },
  };
  return driver;
}

/** Gives a browser's failure its POSIX code. */
export async function translated<T>(path: string, operation: Promise<T>): Promise<T> {
  try {
    return await operation;
  } catch (cause) {
    throw new FsError(CODES[(cause as Error | undefined)?.name ?? ''] ?? 'EIO', path, { cause });
  }
}

/** The browser writes to a draft and swaps it in on `close`, so a failure leaves the old contents. */
async function store(
  file: FileSystemFileHandle,
  bytes: Uint8Array,
  append: boolean,
  { signal }: FsOptions,
): Promise<void> {
  const position = append ? (await file.getFile()).size : 0;
  const stream = await file.createWritable({ keepExistingData: append });
  try {
    // The copy is for views of shared memory, which a stream refuses.
    await stream.write({ type: 'write', position, data: bytes.slice() });
    signal?.throwIfAborted();
    await stream.close();
  } catch (error) {
    await Promise.allSettled([stream.abort()]);
    throw error;
  }
}

async function list(directory: FileSystemDirectoryHandle, { signal }: FsOptions): Promise<DirEntry[]> {
  const entries: DirEntry[] = [];
  for await (const { name, kind } of directory.values()) {
    signal?.throwIfAborted();
    entries.push({ name, kind });
  }
  return sortByName(entries);
}

/**
 * Browsers differ in which files they can move. Errors are ignored here, since the copy that follows reports any real
 * problem.
 */
async function tryNativeMove(file: MovableFile, parent: FileSystemDirectoryHandle, name: string): Promise<boolean> {
  try {
    await file.move?.(parent, name);
    return file.move !== undefined;
  } catch {
    return false;
  }
}
