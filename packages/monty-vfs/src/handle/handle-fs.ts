import { fromDriver } from '../driver.ts';
import type { FileSystem, FsOptions } from '../file-system.ts';
import { FsError } from '../fs-error.ts';
import { nameOf, normalizePath } from '../path.ts';
import { AppendBatcher } from './append-batcher.ts';
import { handleDriver, translated } from './handle-driver.ts';

export interface HandleFileSystem extends FileSystem {
  /** Resolves once every append is stored. In a long run of appends to one file, the last ones lag by a moment. */
  flush(options?: FsOptions): Promise<void>;
}

/** A `FileSystemDirectoryHandle`. It is spelt out so that our declarations compile without the DOM's. */
export interface DirectoryHandle {
  readonly kind: 'directory';
  readonly name: string;
  getDirectoryHandle(name: string): Promise<unknown>;
  getFileHandle(name: string): Promise<unknown>;
}

/** A folder of the browser's, such as one from `showDirectoryPicker()`, seen as `/`. */
export function handleFs(directory: DirectoryHandle): HandleFileSystem {
  if (typeof directory?.getDirectoryHandle !== 'function') {
    throw new TypeError('The argument of handleFs must be a FileSystemDirectoryHandle (is an await missing?)');
  }
  return overHandle(directory.name, async () => directory as FileSystemDirectoryHandle);
}

/**
 * A folder in the browser's private storage for this origin. Its files survive a reload.
 *
 * @param name The folder's name. It is made on first use, and the same name gives the same files.
 */
export function opfs(name: string): HandleFileSystem {
  if (typeof name !== 'string' || name === '' || nameOf(normalizePath(`/${name}`)) !== name) {
    throw new TypeError('The argument of opfs must be the name of one folder, with no slash');
  }
  return overHandle(name, async () => {
    if (!globalThis.navigator?.storage?.getDirectory) {
      throw new FsError('EIO', '/', { detail: 'opfs needs a browser, and a page on HTTPS or localhost' });
    }
    const folder = navigator.storage.getDirectory().then((origin) => origin.getDirectoryHandle(name, { create: true }));
    return translated('/', folder);
  });
}

function overHandle(name: string, open: () => Promise<FileSystemDirectoryHandle>): HandleFileSystem {
  let root: FileSystemDirectoryHandle | undefined;
  const files = new AppendBatcher(async ({ signal }, task) => {
    const driver = handleDriver((root ??= await open()));
    // Another tab may have the same folder, and of two appends that overlap, one would be lost.
    const locks = globalThis.navigator?.locks;
    return locks ? locks.request(`monty-sdk/vfs/${name}`, { signal }, () => task(driver)) : task(driver);
  });

  return {
    ...fromDriver({
      stat: (path, options) => files.stat(path, options),
      readFile: (path, options) => files.after([path], options, (driver) => driver.readFile(path, options)),
      writeFile: (path, bytes, options) =>
        files.after([path], options, (driver) => driver.writeFile(path, bytes, options)),
      appendFile: (path, bytes, options) => files.append(path, bytes, options),
      readdir: (path, options) => files.after([], options, (driver) => driver.readdir(path, options)),
      mkdir: (path, options) => files.after([], options, (driver) => driver.mkdir(path, options)),
      unlink: (path, options) => files.after([path], options, (driver) => driver.unlink(path, options)),
      rmdir: (path, options) => files.after([], options, (driver) => driver.rmdir(path, options)),
      rename: (from, to, options) => files.after('all', options, (driver) => driver.rename(from, to, options)),
    }),
    flush: (options = {}) => files.flush(options),
  };
}
