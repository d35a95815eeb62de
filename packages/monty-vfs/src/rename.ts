import type { Driver } from './driver.ts';
import type { FileStat, FsOptions } from './file-system.ts';
import { FsError } from './fs-error.ts';
import { isInside, normalizePath, parentOf } from './path.ts';
import { assertDirectory, statIfExists, walk } from './tree.ts';
import { undoable } from './undo.ts';

type Kind = FileStat['kind'];

export interface Move {
  from: string;
  to: string;
  source: FileStat;
  /** What the move replaces. */
  target: FileStat | undefined;
}

export interface MovedEntry {
  from: string;
  to: string;
  kind: Kind;
}

/** The rules of `rename`, in Linux's order, once both parents are known to exist. */
export function assertRenamable(
  from: string,
  to: string,
  source: { kind: Kind } | undefined,
  target: Kind | undefined,
): asserts source {
  if (from === '/' || to === '/') throw new FsError('EBUSY', from, { detail: 'the root cannot be moved or replaced' });
  if (!source) throw new FsError('ENOENT', from);
  if (isInside(from, to)) throw new FsError('EINVAL', from, { detail: 'a directory cannot be moved into itself' });
  if (isInside(to, from)) throw new FsError('ENOTEMPTY', from);
  if (target && target !== source.kind) throw new FsError(source.kind === 'file' ? 'EISDIR' : 'ENOTDIR', from);
}

/** Makes every check of `rename` and changes nothing. Undefined means that there is nothing to do. */
export async function planMove(fs: Driver, from: string, to: string, options: FsOptions): Promise<Move | undefined> {
  await assertDirectory(fs, parentOf(from), options);
  await assertDirectory(fs, parentOf(to), options);
  const source = await statIfExists(fs, from, options);
  const target = await statIfExists(fs, to, options);
  assertRenamable(from, to, source, target?.symlink ? 'file' : target?.kind);
  if (from === to) return undefined;
  if (target?.kind === 'directory' && !target.symlink && (await fs.readdir(to, options)).length > 0) {
    throw new FsError('ENOTEMPTY', from);
  }
  return { from, to, source, target };
}

/** What has to be copied to make a move, with each directory before its contents. */
export async function entriesToCopy(fs: Driver, { from, to, source }: Move, options: FsOptions): Promise<MovedEntry[]> {
  if (source.symlink) throw cannotCopy(from);
  const entries: MovedEntry[] = [{ from, to, kind: source.kind }];
  if (source.kind === 'file') return entries;
  for await (const { path, kind, symlink } of walk(fs, from, options)) {
    if (symlink || kind === 'other') throw cannotCopy(from);
    entries.push({ from: path, to: normalizePath(to + path.slice(from.length)), kind });
  }
  return entries;
}

/** Moves where there is no true rename. Nothing is deleted until all is copied, and a failure puts everything back. */
export async function moveByCopying(fs: Driver, move: Move, options: FsOptions): Promise<void> {
  // A write would go to the link's target.
  if (move.target?.symlink) throw cannotCopy(move.from);
  const entries = await entriesToCopy(fs, move, options);
  if (move.source.kind === 'file') return moveFile(fs, move, options);

  return undoable(async (onFailure) => {
    for (const { from, to, kind } of move.target ? entries.slice(1) : entries) {
      options.signal?.throwIfAborted();
      await copy(fs, from, to, kind, options);
      onFailure(() => remove(fs, to, kind));
    }
    for (const { from, to, kind } of entries.reverse()) {
      await remove(fs, from, kind);
      onFailure(() => copy(fs, to, from, kind, {}));
    }
    if (move.target && !(await statIfExists(fs, move.to, {}))) await fs.mkdir(move.to, {});
  });
}

/**
 * A whole `rename` for a driver that has none of its own.
 * @param view Where the move is planned, if `fs` may not look at the parents of the two paths.
 */
export async function renameByCopying(
  fs: Driver,
  from: string,
  to: string,
  { signal, view = fs }: FsOptions & { view?: Driver } = {},
): Promise<void> {
  const move = await planMove(view, from, to, { signal });
  if (move) await moveByCopying(fs, move, { signal });
}

function moveFile(fs: Driver, { from, to, target }: Move, options: FsOptions): Promise<void> {
  return undoable(async (onFailure) => {
    const bytes = await fs.readFile(from, options);
    const replaced = target && (await fs.readFile(to, options));
    await fs.writeFile(to, bytes, options);
    onFailure(() => (replaced ? fs.writeFile(to, replaced, {}) : fs.unlink(to, {})));
    await fs.unlink(from, {});
    // Two mounts may show one folder, and then the two paths were the same file.
    if (target && !(await statIfExists(fs, to, {}))) await fs.writeFile(to, bytes, {});
  });
}

async function copy(fs: Driver, from: string, to: string, kind: Kind, options: FsOptions): Promise<void> {
  return kind === 'file' ? fs.writeFile(to, await fs.readFile(from, options), options) : fs.mkdir(to, options);
}

function remove(fs: Driver, path: string, kind: Kind): Promise<void> {
  return kind === 'file' ? fs.unlink(path, {}) : fs.rmdir(path, {});
}

function cannotCopy(path: string): FsError {
  return new FsError('EXDEV', path, { detail: 'this move has to copy, and a link or a special file cannot be copied' });
}
