import { posix } from 'node:path';
import { type Driver, fsErrorCodeOf } from '@monty-sdk/runtime/adapter';
import { type DirEntry, type FileStat, FsError, type MkdirOptions } from '@monty-sdk/vfs';
import type { Backend } from './backend.ts';
import { type Entry, Listings } from './listings.ts';

/** What one call may write, since most backends keep it in the host's memory. */
const MAX_WRITTEN_BYTES = 256 * 1024 * 1024;

interface Appended {
  chunks: Uint8Array[];
  size: number;
}

/**
 * A backend, which has no stat, append or directories, as a tree of files. As with the agent's `write_file`, writing a
 * file makes its directories. Appends are held back until `flush`, since each would rewrite the whole file.
 */
export class BackendTree implements Omit<Driver, 'rename'> {
  readonly #backend: Backend;
  readonly #listings: Listings;
  readonly #appended = new Map<string, Appended>();
  readonly #sizesWritten = new Map<string, number>();
  #writtenBytes = 0;

  constructor(backend: Backend, emptyDirectories: Set<string>) {
    this.#backend = backend;
    this.#listings = new Listings(backend, emptyDirectories);
  }

  async stat(path: string): Promise<FileStat> {
    const entry = await this.#existing(path);
    entry.size ??= (await this.readFile(path)).length;
    const { kind, size, mtime, symlink } = entry;
    return { kind, size, mtime, ...(symlink && { symlink }) };
  }

  async readFile(path: string): Promise<Uint8Array> {
    if ((await this.#existing(path)).kind === 'directory') throw new FsError('EISDIR', path);
    const appended = this.#appended.get(path);
    return appended ? new Uint8Array(Buffer.concat(appended.chunks)) : this.#backend.read(path);
  }

  async writeFile(path: string, bytes: Uint8Array): Promise<void> {
    // An old listing will do, or a loop that calls the host and writes a file would list the directory each time.
    if ((await this.#find(path, true))?.kind === 'directory') throw new FsError('EISDIR', path);
    this.#charge(path, bytes.length);
    await this.#backend.write(path, bytes.slice());
    this.#appended.delete(path);
    this.#listings.addFile(path, bytes.length);
  }

  async appendFile(path: string, bytes: Uint8Array): Promise<void> {
    const appended = this.#appended.get(path);
    if (!appended) {
      // The first goes through at once, so that a refusal is raised where the script can see it.
      const before = (await this.#find(path)) ? await this.readFile(path) : new Uint8Array();
      const whole = new Uint8Array(Buffer.concat([before, bytes]));
      await this.writeFile(path, whole);
      this.#appended.set(path, { chunks: [whole], size: whole.length });
      return;
    }
    this.#charge(path, appended.size + bytes.length);
    appended.chunks.push(bytes.slice());
    this.#listings.addFile(path, (appended.size += bytes.length));
  }

  async readdir(path: string): Promise<DirEntry[]> {
    if ((await this.#existing(path)).kind !== 'directory') throw new FsError('ENOTDIR', path);
    const entries = [...(await this.#listings.of(path)).values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    return entries.map(({ name, kind, symlink }) => ({ name, kind, ...(symlink && { symlink }) }));
  }

  async mkdir(path: string, { recursive }: MkdirOptions): Promise<void> {
    const found = await this.#find(path);
    if (recursive && found?.kind === 'directory') return;
    if (found) throw new FsError('EEXIST', path);
    if (!recursive) await this.#existing(posix.dirname(path));
    this.#listings.addDirectory(path);
  }

  async unlink(path: string): Promise<void> {
    const { kind, symlink } = await this.#existing(path);
    if (kind === 'directory' && !symlink) throw new FsError('EISDIR', path);
    await this.#backend.remove(path);
    this.#appended.delete(path);
    this.#charge(path, 0);
    this.#listings.remove(path);
  }

  async rmdir(path: string): Promise<void> {
    if (path === '/' || this.#backend.routes.includes(path)) throw new FsError('EBUSY', path);
    if ((await this.#existing(path)).symlink) throw new FsError('ENOTDIR', path);
    // The backend's delete is recursive, so the listing must be fresh.
    await this.flush();
    if ((await this.#listings.of(path)).size > 0) throw new FsError('ENOTEMPTY', path);
    if ((await this.#listings.find(path))?.kind === 'file') throw new FsError('ENOTDIR', path);
    if (this.#backend.isOnDisk(path)) await this.#backend.remove(path).catch(unlessMissing);
    this.#listings.remove(path);
  }

  /** Stores the appends, and from here on sees what others did to the backend. */
  async flush(): Promise<void> {
    this.#listings.markStale();
    const failures: unknown[] = [];
    for (const [path, { chunks }] of this.#appended) {
      this.#appended.delete(path);
      if (chunks.length === 1) continue;
      await this.#backend.write(path, new Uint8Array(Buffer.concat(chunks))).catch((error) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  #charge(path: string, size: number): void {
    const total = this.#writtenBytes - (this.#sizesWritten.get(path) ?? 0) + size;
    if (total > MAX_WRITTEN_BYTES) throw new FsError('ENOSPC', path, { detail: 'one call may write 256 MiB' });
    this.#writtenBytes = total;
    this.#sizesWritten.set(path, size);
  }

  /** @throws FsError `ENOTDIR` if a file is in place of a parent. */
  async #find(path: string, mayBeStale: boolean = false): Promise<Entry | undefined> {
    const found = await this.#listings.find(path, mayBeStale);
    if (!found && (await this.#find(posix.dirname(path), mayBeStale))?.kind === 'file')
      throw new FsError('ENOTDIR', path);
    return found;
  }

  async #existing(path: string): Promise<Entry> {
    const found = await this.#find(path);
    if (!found) throw new FsError('ENOENT', path);
    return found;
  }
}

function unlessMissing(error: unknown): void {
  if (fsErrorCodeOf(error) !== 'ENOENT') throw error;
}
