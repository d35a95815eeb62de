import { Lock } from '@monty-sdk/base';
import { type Area, areasOf, withAreas } from './areas.ts';
import { assertFileSystem, type Driver, fromDriver, pathEntries } from './driver.ts';
import type { DirEntry, FileSystem, FsOptions } from './file-system.ts';
import { flushing } from './flush.ts';
import { FsError, type FsErrorCode, ignoring } from './fs-error.ts';
import { compareText, isInside, nameOf, normalizePath, parentOf, sortByName } from './path.ts';
import { moveByCopying, planMove } from './rename.ts';

/** A path, as the file system that holds it knows it. */
interface Place {
  fs: FileSystem;
  path: string;
}

/**
 * Joins file systems into one tree: `mountFs({ '/data': readOnly(data), '/out': memoryFs() })`.
 * A path belongs to the longest mount point that contains it.
 */
export function mountFs(mounts: Readonly<Record<string, FileSystem>>): FileSystem {
  const table = new MountTable(mounts);
  const driver = mountDriver(table);
  // A move between mounts takes many steps, and a write that landed among them would be lost.
  const lock = new Lock();

  const fs = fromDriver({
    ...driver,
    writeFile: (path, bytes, options) => lock.shared(options, () => driver.writeFile(path, bytes, options)),
    appendFile: (path, bytes, options) => lock.shared(options, () => driver.appendFile(path, bytes, options)),
    mkdir: (path, options) => lock.shared(options, () => driver.mkdir(path, options)),
    unlink: (path, options) => lock.shared(options, () => driver.unlink(path, options)),
    rmdir: (path, options) => lock.shared(options, () => driver.rmdir(path, options)),
    rename(from, to, options) {
      const mode = table.find(from)?.fs === table.find(to)?.fs ? 'shared' : 'exclusive';
      return lock[mode](options, () => driver.rename(from, to, options));
    },
  });
  return withAreas(flushing(fs, Object.values(mounts)), table.areas);
}

class MountTable {
  readonly created: number = Date.now();
  /** Longest first. */
  readonly #mounts: [point: string, fs: FileSystem][];
  /** The root, the mount points and their parents, each with the names in it that lead to a mount point. */
  readonly #fixed = new Map<string, Set<string>>([['/', new Set()]]);

  constructor(mounts: Readonly<Record<string, FileSystem>>) {
    this.#mounts = pathEntries(mounts, 'The mounts of mountFs').sort(([a], [b]) => b.length - a.length);
    for (const [point, fs] of this.#mounts) {
      assertFileSystem(fs, `The mount at ${JSON.stringify(point)}`);
      if (!this.#fixed.has(point)) this.#fixed.set(point, new Set());
      for (let path = point; path !== '/'; path = parentOf(path)) {
        this.#fixed.set(parentOf(path), (this.#fixed.get(parentOf(path)) ?? new Set<string>()).add(nameOf(path)));
      }
    }
  }

  /** Those of the mounted file systems, less any that another mount hides. */
  get areas(): Area[] {
    const areas = this.#mounts.flatMap(([point, fs]) =>
      areasOf(fs)
        .map((area) => ({ ...area, path: normalizePath(point + area.path) }))
        .filter(({ path }) => this.find(path)?.fs === fs),
    );
    return areas.sort((a, b) => compareText(a.path, b.path));
  }

  find(path: string): Place | undefined {
    for (const [point, fs] of this.#mounts) {
      if (point === path) return { fs, path: '/' };
      if (isInside(point, path)) return { fs, path: point === '/' ? path : path.slice(point.length) };
    }
    return undefined;
  }

  /** Undefined unless `path` is the root, a mount point, or a parent of one. */
  fixedNames(path: string): ReadonlySet<string> | undefined {
    return this.#fixed.get(path);
  }
}

function mountDriver(table: MountTable): Driver {
  function existing(path: string, codeIfFixed: FsErrorCode): Place {
    if (table.fixedNames(path)) throw new FsError(codeIfFixed, path);
    const place = table.find(path);
    if (!place) throw new FsError('ENOENT', path);
    return place;
  }

  async function creatable(path: string, codeIfFixed: FsErrorCode, { signal }: FsOptions): Promise<Place> {
    const inFixedDirectory = !table.fixedNames(path) && table.fixedNames(parentOf(path));
    if (inFixedDirectory && !table.find(path)) throw notMounted(path);
    const place = existing(path, codeIfFixed);
    // The parent of a mount point is visible even if the file system that holds it has no such directory yet.
    if (inFixedDirectory && parentOf(place.path) !== '/') {
      await place.fs.mkdir(parentOf(place.path), { recursive: true, signal });
    }
    return place;
  }

  /**
   * Asks the file system under a fixed directory about it. That directory need exist there only if it is the mount
   * point.
   */
  async function beneath<T>(path: string, ask: (place: Place) => Promise<T>): Promise<T | undefined> {
    const place = table.find(path);
    return place && ignoring(place.path === '/' ? [] : ['ENOENT', 'ENOTDIR'], ask(place));
  }

  const driver: Driver = {
    async stat(path, options) {
      if (!table.fixedNames(path)) {
        const place = existing(path, 'EISDIR');
        return place.fs.stat(place.path, options);
      }
      const found = await beneath(path, (place) => place.fs.stat(place.path, options));
      return { kind: 'directory', size: 0, mtime: found?.mtime ?? new Date(table.created) };
    },
    async readFile(path, options) {
      const place = existing(path, 'EISDIR');
      return place.fs.readFile(place.path, options);
    },
    async writeFile(path, bytes, options) {
      const place = await creatable(path, 'EISDIR', options);
      return place.fs.writeFile(place.path, bytes, options);
    },
    async appendFile(path, bytes, options) {
      const place = await creatable(path, 'EISDIR', options);
      return place.fs.appendFile(place.path, bytes, options);
    },
    async readdir(path, options) {
      const names = table.fixedNames(path);
      if (!names) {
        const place = existing(path, 'EISDIR');
        return place.fs.readdir(place.path, options);
      }
      const own = (await beneath(path, (place) => place.fs.readdir(place.path, options))) ?? [];
      const mounted = Array.from(names, (name): DirEntry => ({ name, kind: 'directory' }));
      return sortByName(own.filter(({ name }) => !names.has(name)).concat(mounted));
    },
    async mkdir(path, options) {
      if (options.recursive && table.fixedNames(path)) return;
      if (options.recursive && !table.find(path)) throw notMounted(path);
      const place = await creatable(path, 'EEXIST', options);
      return place.fs.mkdir(place.path, options);
    },
    async unlink(path, options) {
      const place = existing(path, 'EISDIR');
      return place.fs.unlink(place.path, options);
    },
    async rmdir(path, options) {
      const place = existing(path, 'EBUSY');
      return place.fs.rmdir(place.path, options);
    },
    async rename(from, to, options) {
      const source = table.find(from);
      const isFixed = table.fixedNames(from) || table.fixedNames(to);
      if (source && !isFixed && source.fs === table.find(to)?.fs) {
        return source.fs.rename(source.path, (await creatable(to, 'EBUSY', options)).path, options);
      }
      const move = await planMove(driver, from, to, options);
      if (!move) return;
      if (!source || isFixed) throw new FsError('EBUSY', from, { detail: 'a mount point cannot be moved or replaced' });
      // This creates nothing. But a read-only source refuses it, and so the move fails before the target is touched.
      await source.fs.mkdir(parentOf(source.path), { ...options, recursive: true });
      return moveByCopying(driver, move, options);
    },
  };
  return driver;
}

function notMounted(path: string): FsError {
  return new FsError('EROFS', path, { detail: 'nothing is mounted there' });
}
