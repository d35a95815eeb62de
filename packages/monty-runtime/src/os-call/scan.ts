import { wellFormed } from '@monty-sdk/base';
import type { OsCall } from '@monty-sdk/core';
import { LimitExceeded } from '@monty-sdk/core/internal';
import type { DirEntry, FileSystem } from '@monty-sdk/vfs';
import { joinPath } from '@monty-sdk/vfs/internal';
import { ifReachable } from './os-error.ts';

/**
 * Roughly the host's memory for an entry, besides its path. Counting it stops a scan that symbolic links lead in
 * circles.
 */
const ENTRY_BYTES = 100;

type ScanEntry = [relativePath: string, isDirectory: boolean, isFile: boolean, isSymlink: boolean];

/** Gives the guide for a subdirectory, or undefined if the script can have no use for what is in it. */
type Guide = (directory: DirEntry) => Guide | undefined;

interface ScanRequest {
  max_depth: number | null;
  follow_symlinks: boolean;
  pattern: string[] | null;
  case_sensitive: boolean | null;
  recurse_symlinks: boolean;
}

/** The subtree behind `scandir`, `walk` and `glob`. The interpreter does the matching, so too much is harmless. */
export async function scan(fs: FileSystem, root: string, { kwargs, signal, maxBytes }: OsCall): Promise<ScanEntry[]> {
  const top = await fs.stat(root, { signal });
  const entries = [entryOf('', top)];
  const first = top.kind === 'directory' && guideFor(kwargs as unknown as ScanRequest);
  const directories = first ? [{ relative: '', guide: first }] : [];
  let bytes = 0;
  for (const { relative, guide } of directories) {
    const listing = relative
      ? await ifReachable(fs.readdir(joinPath(root, relative), { signal }))
      : await fs.readdir(root, { signal });
    for (const entry of listing ?? []) {
      const path = relative ? `${relative}/${entry.name}` : entry.name;
      bytes += ENTRY_BYTES + path.length;
      if (bytes > maxBytes) throw new LimitExceeded('valueBytes');
      entries.push(entryOf(path, entry));
      const next = entry.kind === 'directory' && guide(entry);
      if (next) directories.push({ relative: path, guide: next });
    }
  }
  return entries;
}

function entryOf(path: string, { kind, symlink }: Omit<DirEntry, 'name'>): ScanEntry {
  return [wellFormed(path), kind === 'directory', kind === 'file', symlink === true];
}

function guideFor(request: ScanRequest): Guide | undefined {
  const parts = request.pattern?.filter((part) => part !== '' && part !== '.');
  // A pattern with `..` can reach any directory, so none can be skipped.
  return parts && !parts.includes('..')
    ? byPattern(request, parts, [0])
    : byDepth(request.max_depth ?? Infinity, request.follow_symlinks);
}

function byDepth(depth: number, followLinks: boolean): Guide | undefined {
  if (depth <= 0) return undefined;
  return ({ symlink }) => (symlink && !followLinks ? undefined : byDepth(depth - 1, followLinks));
}

/** @param reached The parts that the names in this directory are matched against. */
function byPattern(request: ScanRequest, parts: string[], reached: number[]): Guide | undefined {
  const open = new Set(reached.filter((index) => index < parts.length));
  for (const index of open) if (parts[index] === '**' && index + 1 < parts.length) open.add(index + 1);
  if (open.size === 0) return undefined;
  return ({ name, symlink }) => {
    const next = [...open].flatMap((index) => {
      const part = parts[index] as string;
      if (part === '**') return symlink && !request.recurse_symlinks ? [] : [index];
      return request.case_sensitive === false || mayMatch(part, name) ? [index + 1] : [];
    });
    return byPattern(request, parts, next);
  };
}

/** Looks only at the text before the first wildcard, which is enough to leave most directories unread. */
function mayMatch(part: string, name: string): boolean {
  const wildcard = part.search(/[*?[]/);
  return wildcard < 0 ? part === name : name.startsWith(part.slice(0, wildcard));
}
