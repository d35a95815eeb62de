import { posix } from 'node:path';
import { type Driver, fsErrorCodeOf } from '@monty-sdk/runtime/adapter';
import { type DirEntry, type FileStat, FsError, type MkdirOptions } from '@monty-sdk/vfs';
import { ignoring } from './backend-errors.ts';
import type { Backend } from './backend.ts';
import { type Entry, Listings } from './listings.ts';

/** What one call may write, since most backends keep it in the host's memory. */
const MAX_WRITTEN_BYTES = 256 * 1024 * 1024;

interface Appended {
  chunks: Uint8Array[];
  size: number;
}

/**
 * Presents a backend as a tree of files, though backends have no stat, append or directories. Writing a file makes its
 * directories, as the agent's `write_file` does. Appends are buffered until `flush`, since each would rewrite the whole
 * file.
 */
export class BackendTree implements Omit<Driver, 'rename'> {
  readonly #backend: Backend;
  readonly #listings: Listings;
  readonly #appended = new Map<string, Appended>();
  /** Files that the script has just emptied, so that the first append need not read them. */
  readonly #emptied = new Set<string>();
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
    // Store the appends and read the file back, because the backend may alter what is written.
    await this.#storeAppends(path);
    try {
      return await this.#backend.read(path);
    } catch (error) {
      if (fsErrorCodeOf(error) !== 'ENOENT') throw error;
      this.#listings.markStale();
      // Make sure that the file really is missing. A script that is told so may well overwrite it.
      if (!(await this.#listings.find(path))) throw error;
      throw new FsError('EIO', path, { detail: 'the backend lists this file, and failed to read it' });
    }
  }

  async writeFile(path: string, bytes: Uint8Array): Promise<void> {
    // A stale listing is good enough. Otherwise a loop that calls the host and writes a file would list the folder each
    // time.
    if ((await this.#findListed(path, true))?.kind === 'directory') throw new FsError('EISDIR', path);
    this.#charge(path, bytes.length);
    await this.#store(path, bytes.slice());
    if (bytes.length === 0) this.#emptied.add(path);
  }

  async appendFile(path: string, bytes: Uint8Array): Promise<void> {
    const appended = this.#appended.get(path);
    if (!appended) {
      // The first append is written at once, so that the script gets the error if the backend refuses it.
      const isNew = this.#emptied.has(path) || !(await this.#find(path));
      const before = isNew ? new Uint8Array() : await this.readFile(path);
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
    if (((await this.#backend.countInShell(path)) ?? 0) > entries.length) {
      throw new FsError('EIO', path, {
        detail: 'the backend cut its listing short. Its files can still be opened by name',
      });
    }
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
    // A store can hold both `/a` and `/a/b`, and would delete both.
    if (!this.#backend.isOnDisk(path) && (await this.#backend.list(path)).length > 0) throw new FsError('EISDIR', path);
    await this.#backend.remove(path);
    this.#appended.delete(path);
    this.#emptied.delete(path);
    this.#charge(path, 0);
    this.#listings.remove(path);
  }

  async rmdir(path: string): Promise<void> {
    if (path === '/' || this.#backend.routes.includes(path)) throw new FsError('EBUSY', path);
    // The backend deletes recursively, so we must not rely on a stale listing.
    await this.flush();
    const { kind, symlink } = await this.#existing(path);
    if (kind === 'file' || symlink) throw new FsError('ENOTDIR', path);
    const isEmpty = (await this.#listings.of(path)).size === 0 && (await this.#backend.isEmpty(path));
    if (!isEmpty) throw new FsError('ENOTEMPTY', path);
    if (this.#backend.isOnDisk(path)) await this.#backend.remove(path).catch(ignoring('ENOENT'));
    this.#listings.remove(path);
  }

  /** Stores the buffered appends, and forgets the listings so that changes made by others are seen. */
  async flush(): Promise<void> {
    this.#listings.markStale();
    this.#emptied.clear();
    const failures: unknown[] = [];
    for (const path of this.#appended.keys()) await this.#storeAppends(path).catch((error) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  async #storeAppends(path: string): Promise<void> {
    const chunks = this.#appended.get(path)?.chunks ?? [];
    this.#appended.delete(path);
    if (chunks.length > 1) await this.#store(path, new Uint8Array(Buffer.concat(chunks)));
  }

  async #store(path: string, bytes: Uint8Array): Promise<void> {
    const isExact = await this.#backend.write(path, bytes);
    this.#appended.delete(path);
    this.#emptied.delete(path);
    this.#listings.addFile(path, isExact ? bytes.length : undefined);
  }

  #charge(path: string, size: number): void {
    const total = this.#writtenBytes - (this.#sizesWritten.get(path) ?? 0) + size;
    if (total > MAX_WRITTEN_BYTES) throw new FsError('ENOSPC', path, { detail: 'one call may write 256 MiB' });
    this.#writtenBytes = total;
    this.#sizesWritten.set(path, size);
  }

  /** Returns undefined only if the backend, when asked for this exact path, says that it is missing. */
  async #find(path: string): Promise<Entry | undefined> {
    return (await this.#findListed(path, false)) ?? this.#listings.probe(path);
  }

  /** @throws FsError `ENOTDIR` if a file is in place of a parent. */
  async #findListed(path: string, mayBeStale: boolean): Promise<Entry | undefined> {
    const found = await this.#listings.find(path, mayBeStale);
    const parent = found ? undefined : await this.#findListed(posix.dirname(path), mayBeStale);
    if (parent?.kind === 'file') throw new FsError('ENOTDIR', path);
    return found;
  }

  async #existing(path: string): Promise<Entry> {
    const found = await this.#find(path);
    if (!found) throw new FsError('ENOENT', path);
    return found;
  }
}
