import type { FileSystem } from './file-system.ts';

/** A part of a file system, from `path` down to wherever the next one starts. */
export interface Area {
  path: string;
  isReadOnly: boolean;
}

const AREAS = new WeakMap<FileSystem, readonly Area[]>();

/** The areas that a file system was built from. A user's own file system is taken to be one writable area. */
export function areasOf(fs: FileSystem): readonly Area[] {
  return AREAS.get(fs) ?? [{ path: '/', isReadOnly: false }];
}

/** Records the areas of a file system that wraps others, and gives it back. */
export function withAreas<Fs extends FileSystem>(fs: Fs, areas: readonly Area[]): Fs {
  AREAS.set(fs, areas);
  return fs;
}

/** The areas of `fs`, as seen through a wrapper that refuses all writes or keeps them all itself. */
export function areasAs(fs: FileSystem, isReadOnly: boolean): Area[] {
  return areasOf(fs).map(({ path }) => ({ path, isReadOnly }));
}
