import { posix } from 'node:path';
import { type Driver, fromDriver, Lock, renameByCopying } from '@monty-sdk/runtime/adapter';
import { type FileSystem, FsError, type FsOptions } from '@monty-sdk/vfs';
import { BackendTree } from './backend-tree.ts';
import type { Backend } from './backend.ts';
import type { Operation, Permits } from './permissions.ts';

export interface BackendFiles {
  fs: FileSystem;
  /** Waits for operations in flight, and stores buffered writes. The script then sees what others have written. */
  sync: () => Promise<void>;
}

/** deepagents applies permissions in its file tools, not in the backend. So we have to apply them again here. */
function guarded(tree: BackendTree, backend: Backend, rules: readonly Permits[]): Driver {
  async function may(operation: Operation, path: string): Promise<boolean> {
    for (const permits of rules) {
      const real = (await permits(operation, path)) ? await backend.realPath(path) : undefined;
      if (real === undefined || !(await permits(operation, real))) return false;
    }
    return true;
  }

  async function demand(operation: Operation, path: string): Promise<string> {
    if (await may(operation, path)) return path;
    throw new FsError('EACCES', path, { detail: `the agent may not ${operation} there` });
  }

  const driver: Driver = {
    stat: async (path) => tree.stat(await demand('read', path)),
    readFile: async (path) => tree.readFile(await demand('read', path)),
    writeFile: async (path, bytes) => tree.writeFile(await demand('write', path), bytes),
    appendFile: async (path, bytes) => tree.appendFile(await demand('write', path), bytes),
    mkdir: async (path, options) => tree.mkdir(await demand('write', path), options),
    unlink: async (path) => tree.unlink(await demand('write', path)),
    rmdir: async (path) => tree.rmdir(await demand('write', path)),
    async readdir(path) {
      const entries = await tree.readdir(await demand('read', path));
      const shown = await Promise.all(entries.map(({ name }) => may('read', posix.join(path, name))));
      return entries.filter((_, index) => shown[index]);
    },
    async rename(from, to, options) {
      await demand('read', from);
      await demand('write', from);
      await demand('write', to);
      backend.assertCanDelete(from);
      // Planning the move may need parents that the agent cannot list. Permissions are still checked for each file
      // moved.
      const unguarded = { ...driver, stat: (path: string) => tree.stat(path) };
      const view = { ...unguarded, readdir: (path: string) => tree.readdir(path) };
      await renameByCopying(unguarded, from, to, { ...options, view });
    },
  };
  return driver;
}

export function backendFiles(backend: Backend, emptyDirectories: Set<string>, rules: readonly Permits[]): BackendFiles {
  const tree = new BackendTree(backend, emptyDirectories);
  const driver = guarded(tree, backend, rules);
  const lock = new Lock();
  const alone = <T>(options: FsOptions, task: () => Promise<T>): Promise<T> => lock.exclusive(options, task);
  return {
    fs: fromDriver({
      stat: (path, options) => alone(options, () => driver.stat(path, options)),
      readFile: (path, options) => alone(options, () => driver.readFile(path, options)),
      writeFile: (path, bytes, options) => alone(options, () => driver.writeFile(path, bytes, options)),
      appendFile: (path, bytes, options) => alone(options, () => driver.appendFile(path, bytes, options)),
      readdir: (path, options) => alone(options, () => driver.readdir(path, options)),
      mkdir: (path, options) => alone(options, () => driver.mkdir(path, options)),
      unlink: (path, options) => alone(options, () => driver.unlink(path, options)),
      rmdir: (path, options) => alone(options, () => driver.rmdir(path, options)),
      rename: (from, to, options) => alone(options, () => driver.rename(from, to, options)),
    }),
    sync: () => alone({}, () => tree.flush()),
  };
}
