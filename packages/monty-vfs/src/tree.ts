import type { Driver } from './driver.ts';
import type { DirEntry, FileStat, FsOptions } from './file-system.ts';
import { FsError, ignoring } from './fs-error.ts';
import { joinPath, parentOf } from './path.ts';
import { undoable } from './undo.ts';

export interface WalkEntry extends DirEntry {
  path: string;
}

/** Undefined if nothing is at `path`. A file in place of a parent is still `ENOTDIR`. */
export function statIfExists(
  fs: Pick<Driver, 'stat'>,
  path: string,
  options: FsOptions,
): Promise<FileStat | undefined> {
  return ignoring(['ENOENT'], fs.stat(path, options));
}

export async function assertDirectory(fs: Pick<Driver, 'stat'>, path: string, options: FsOptions): Promise<void> {
  if ((await fs.stat(path, options)).kind !== 'directory') throw new FsError('ENOTDIR', path);
}

/** Everything inside `directory`, with each directory before its contents. Symbolic links are not followed. */
export async function* walk(
  fs: Pick<Driver, 'readdir'>,
  directory: string,
  options: FsOptions = {},
): AsyncGenerator<WalkEntry> {
  const directories = [directory];
  for (const parent of directories) {
    options.signal?.throwIfAborted();
    for (const entry of await fs.readdir(parent, options)) {
      const path = joinPath(parent, entry.name);
      yield { ...entry, path };
      if (entry.kind === 'directory' && !entry.symlink) directories.push(path);
    }
  }
}

/** What a recursive `mkdir` would make, outermost first. Throws if a file is in the way. */
export async function missingDirectories(
  fs: Pick<Driver, 'stat'>,
  path: string,
  options: FsOptions,
): Promise<string[]> {
  const missing: string[] = [];
  for (let current = path; current !== '/'; current = parentOf(current)) {
    const found = await statIfExists(fs, current, options);
    if (found?.kind === 'directory') return missing;
    if (found) throw new FsError(current === path ? 'EEXIST' : 'ENOTDIR', path);
    missing.unshift(current);
  }
  await assertDirectory(fs, '/', options);
  return missing;
}

/** A recursive `mkdir` out of plain ones, which makes all of the directories or none. */
export function makeDirectories(fs: Driver, path: string, { signal }: FsOptions): Promise<void> {
  return undoable(async (onFailure) => {
    for (const directory of await missingDirectories(fs, path, { signal })) {
      try {
        await fs.mkdir(directory, { signal });
        onFailure(() => fs.rmdir(directory, {}));
      } catch (error) {
        // Someone else may have made it meanwhile.
        if ((await statIfExists(fs, directory, { signal }))?.kind !== 'directory') throw error;
      }
    }
  });
}
