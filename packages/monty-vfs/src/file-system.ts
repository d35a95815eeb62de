/** What a file can be written from. Text is stored as UTF-8. */
export type FileData = Uint8Array | string | Blob;

export interface FsOptions {
  /** Gives up on the operation, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface ReadOptions extends FsOptions {
  /** Reads from `start` up to, but not including, `end`. Use it only if the file's `stat` has `ranged`. */
  range?: { start: number; end: number } | undefined;
}

export interface MkdirOptions extends FsOptions {
  /** Makes missing parents too, and accepts a directory that is already there. Default: false. */
  recursive?: boolean | undefined;
}

export interface FileStat {
  kind: 'file' | 'directory';
  /** In bytes. It is 0 for a directory. */
  size: number;
  /** When the contents last changed. */
  mtime: Date;
  /** Set when the path is a symbolic link. The other fields then describe its target. */
  symlink?: true;
  /** Set on a large file if `readFile` takes a `range` of it. A script can then read it whatever its size. */
  ranged?: true;
}

export interface DirEntry {
  name: string;
  /** `other` is something in a real folder that cannot be opened, such as a FIFO or a link that leads outside. */
  kind: 'file' | 'directory' | 'other';
  /** Set when the entry is a symbolic link to a file or a directory. Code that walks a tree should not follow it. */
  symlink?: true;
}

/**
 * A tree of files and directories, named by absolute POSIX paths.
 * A failure is an `FsError` with the code that Linux would give, and changes nothing.
 */
export interface FileSystem {
  stat(path: string, options?: FsOptions): Promise<FileStat>;
  /** The whole file. The caller owns the bytes. */
  readFile(path: string, options?: ReadOptions): Promise<Uint8Array>;
  /** Makes or replaces a file. Its directory must exist. */
  writeFile(path: string, data: FileData, options?: FsOptions): Promise<void>;
  /** Adds to the end of a file, and makes it if it is missing. */
  appendFile(path: string, data: FileData, options?: FsOptions): Promise<void>;
  /** The entries of a directory, sorted by name as `Array.prototype.sort` would. */
  readdir(path: string, options?: FsOptions): Promise<DirEntry[]>;
  mkdir(path: string, options?: MkdirOptions): Promise<void>;
  /** Deletes a file. */
  unlink(path: string, options?: FsOptions): Promise<void>;
  /** Deletes an empty directory. */
  rmdir(path: string, options?: FsOptions): Promise<void>;
  /** Moves a file or a directory. A file replaces a file at `to`, and a directory replaces an empty directory. */
  rename(from: string, to: string, options?: FsOptions): Promise<void>;
  /** Only for a file system that holds writes back: resolves once all of them are stored. */
  flush?(options?: FsOptions): Promise<void>;
}
