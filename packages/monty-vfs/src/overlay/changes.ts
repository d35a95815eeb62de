import { sameBytes } from '@monty-sdk/base';
import type { FileStat, FileSystem, FsOptions } from '../file-system.ts';
import { ignoring } from '../fs-error.ts';
import { DEFAULT_QUOTA, descendants, type FileNode } from '../memory/memory-tree.ts';
import { compareText, parentOf } from '../path.ts';
import { statIfExists } from '../tree.ts';
import { undoable } from '../undo.ts';
import type { Layer } from './layer.ts';

/** One way in which an overlay differs from its base. A rename is a deletion and an addition. */
export interface FileChange {
  path: string;
  /** Only a file can be `changed`. A path that became another kind of thing is `deleted` and then `added`. */
  type: 'added' | 'changed' | 'deleted';
  kind: 'file' | 'directory';
}

/** How much of the base's old contents a commit holds on to, to put them back if it fails. */
const MAX_UNDO_BYTES = DEFAULT_QUOTA.bytes;

/** Compares the layer with the base as it is now. Sorted by path, so a directory comes before its contents. */
export async function listChanges({ base, upper, deleted }: Layer, options: FsOptions): Promise<FileChange[]> {
  const inBase = (path: string): Promise<FileStat | undefined> =>
    ignoring(['ENOENT', 'ENOTDIR'], base.stat(path, options));
  const changes: FileChange[] = [];
  /** Paths at and below which the base will have nothing, once the deletions are made. */
  const vacant = new Set<string>();

  const written = new Map(descendants(upper.root, '/'));
  for (const path of deleted) {
    const old = await inBase(path);
    if (!old || (!old.symlink && written.get(path)?.kind === old.kind)) continue;
    changes.push({ path, type: 'deleted', kind: old.symlink ? 'file' : old.kind });
    vacant.add(path);
  }
  for (const [path, node] of written) {
    const old = vacant.has(path) || vacant.has(parentOf(path)) ? undefined : await inBase(path);
    if (old?.kind !== node.kind) {
      changes.push({ path, type: 'added', kind: node.kind });
      vacant.add(path);
    } else if (node.kind === 'file') {
      const bytes = node.contents.view();
      const same = old.size === bytes.length && sameBytes(await base.readFile(path, options), bytes);
      if (!same) changes.push({ path, type: 'changed', kind: 'file' });
    }
  }
  // The sort is stable, which keeps a deletion ahead of an addition at the same path.
  return changes.sort((a, b) => compareText(a.path, b.path));
}

/** Makes the changes in the base. Deletions go first, since they make way and make room. */
export function applyChanges({ base, upper }: Layer, changes: FileChange[], options: FsOptions): Promise<void> {
  const deletions = changes.filter(({ type }) => type === 'deleted').reverse();
  const writes = changes.filter(({ type }) => type !== 'deleted');
  const oldContents = contentsKeeper(base, options);

  return undoable(async (onFailure) => {
    for (const { path, type, kind } of [...deletions, ...writes]) {
      options.signal?.throwIfAborted();
      if (kind === 'directory' && type === 'deleted') {
        await base.rmdir(path, options);
        onFailure(() => base.mkdir(path));
      } else if (kind === 'directory') {
        await base.mkdir(path, options);
        onFailure(() => base.rmdir(path));
      } else {
        const old = type === 'added' ? undefined : await oldContents(path);
        if (type === 'deleted') await ignoring(['ENOENT'], base.unlink(path, options));
        else await base.writeFile(path, (upper.get(path) as FileNode).contents.view().slice(), options);
        if (type === 'added') onFailure(() => base.unlink(path));
        else if (old) onFailure(() => base.writeFile(path, old));
      }
    }
  });
}

function contentsKeeper(base: FileSystem, options: FsOptions): (path: string) => Promise<Uint8Array | undefined> {
  let room = MAX_UNDO_BYTES;
  return async (path) => {
    const old = await statIfExists(base, path, options);
    if (old?.kind !== 'file' || old.size > room) return undefined;
    room -= old.size;
    return ignoring(['EACCES'], base.readFile(path, options));
  };
}
