import { areasAs, withAreas } from '../areas.ts';
import { Lock } from '@monty-sdk/base';
import type { Quota } from '../capacity.ts';
import { assertFileSystem, fromDriver } from '../driver.ts';
import type { FileSystem, FsOptions } from '../file-system.ts';
import { applyChanges, type FileChange, listChanges } from './changes.ts';
import { Layer } from './layer.ts';

export interface OverlayFileSystem extends FileSystem {
  /** How the overlay differs from its base, sorted by path. A file that was written back as it was is not listed. */
  changes(options?: FsOptions): Promise<FileChange[]>;
  /** Makes the changes in the base. If that fails, the base is put back and the overlay keeps them. */
  commit(options?: FsOptions): Promise<void>;
  /** Forgets the changes. */
  discard(options?: FsOptions): Promise<void>;
}

/**
 * Shows `base` and keeps every change to it in memory, until `commit()`.
 *
 * @param quota The most that the changes may hold. Default: 256 MiB and 100,000 entries.
 */
export function overlayFs(base: FileSystem, quota: Quota = {}): OverlayFileSystem {
  assertFileSystem(base, 'The base of overlayFs');
  const lock = new Lock();
  let layer = new Layer(base, quota);

  const overlay: OverlayFileSystem = {
    ...fromDriver({
      stat: (path, options) => layer.stat(path, options),
      readFile: (path, options) => layer.readFile(path, options),
      readdir: (path, options) => layer.readdir(path, options),
      writeFile: (path, bytes, options) => lock.exclusive(options, () => layer.writeFile(path, bytes, options)),
      appendFile: (path, bytes, options) => lock.exclusive(options, () => layer.appendFile(path, bytes, options)),
      mkdir: (path, options) => lock.exclusive(options, () => layer.mkdir(path, options)),
      unlink: (path, options) => lock.exclusive(options, () => layer.unlink(path, options)),
      rmdir: (path, options) => lock.exclusive(options, () => layer.rmdir(path, options)),
      rename: (from, to, options) => lock.exclusive(options, () => layer.rename(from, to, options)),
    }),
    changes: (options = {}) => lock.exclusive(options, () => listChanges(layer, options)),
    commit: (options = {}) =>
      lock.exclusive(options, async () => {
        await applyChanges(layer, await listChanges(layer, options), options);
        layer = new Layer(base, quota);
      }),
    discard: (options = {}) =>
      lock.exclusive(options, async () => {
        layer = new Layer(base, quota);
      }),
  };
  return withAreas(overlay, areasAs(base, false));
}
