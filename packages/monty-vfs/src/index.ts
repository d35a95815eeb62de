export type { Quota } from './capacity.ts';
export type { DirEntry, FileData, FileStat, FileSystem, FsOptions, MkdirOptions } from './file-system.ts';
export { FsError, type FsErrorCode, type FsErrorOptions } from './fs-error.ts';
export { type InitialFile, memoryFs } from './memory/memory-fs.ts';
export { mountFs } from './mount-fs.ts';
export { readOnly } from './read-only.ts';
