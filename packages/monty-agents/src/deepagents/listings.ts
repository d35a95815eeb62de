import { posix } from 'node:path';
import { fsErrorCodeOf } from '@monty-sdk/runtime/adapter';
import type { DirEntry } from '@monty-sdk/vfs';
import type { Backend } from './backend.ts';

export interface Entry extends DirEntry {
  kind: 'file' | 'directory';
  /** In bytes, where that is known. */
  size?: number | undefined;
  mtime: Date;
}

type Listing = Map<string, Entry>;

/** The oldest are forgotten past this. */
const MAX_REMEMBERED_DIRECTORIES = 10_000;

function directoryEntry(name: string): Entry {
  return { name, kind: 'directory', size: 0, mtime: new Date(0) };
}

/** The name in `directory` that leads to `path`. */
function nameTowards(directory: string, path: string): string | undefined {
  const prefix = posix.join(directory, '/');
  return path !== prefix && path.startsWith(prefix) ? path.slice(prefix.length).split('/')[0] : undefined;
}

/** `LocalShellBackend` lists paths relative to its root, and another backend may list them relative to the directory. */
function absolutePath(directory: string, listed: string): string {
  if (listed.startsWith('/')) return listed;
  const isFromRoot = directory.endsWith(`/${posix.dirname(listed)}`);
  return posix.join(directory, isFromRoot ? posix.basename(listed) : listed);
}

/** Caches the contents of a backend's directories, because the only way to stat a file is to list its directory. */
export class Listings {
  readonly #backend: Backend;
  readonly #remembered: Set<string>;
  readonly #known = new Map<string, Listing>();
  readonly #fresh = new Set<string>();

  /** @param remembered Directories that may be empty, which a backend can neither make nor keep. */
  constructor(backend: Backend, remembered: Set<string>) {
    this.#backend = backend;
    this.#remembered = remembered;
  }

  async of(directory: string, mayBeStale: boolean = false): Promise<Listing> {
    const known = this.#known.get(directory);
    if (known && (mayBeStale || this.#fresh.has(directory))) return known;
    const listing = await this.#load(directory);
    this.#known.set(directory, listing);
    this.#fresh.add(directory);
    return listing;
  }

  async find(path: string, mayBeStale: boolean = false): Promise<Entry | undefined> {
    return path === '/'
      ? directoryEntry('')
      : (await this.of(posix.dirname(path), mayBeStale)).get(posix.basename(path));
  }

  /** Checks whether a path exists though its directory's listing lacks it, since a listing can be incomplete. */
  async probe(path: string): Promise<Entry | undefined> {
    let entry: Entry;
    try {
      entry = {
        name: posix.basename(path),
        kind: 'file',
        size: (await this.#backend.read(path)).length,
        mtime: new Date(0),
      };
    } catch (error) {
      const code = fsErrorCodeOf(error);
      if (code !== 'ENOENT' && code !== 'EISDIR') throw error;
      // A store has no directories. One exists only if some path starts with it.
      if (code === 'ENOENT' && (await this.#backend.list(path)).length === 0) return undefined;
      entry = await this.#subdirectory(path);
    }
    this.#add(path, entry);
    return entry;
  }

  addFile(path: string, size: number | undefined): void {
    this.#add(path, { name: posix.basename(path), kind: 'file', size, mtime: new Date() });
  }

  addDirectory(path: string): void {
    this.#remember(path);
    this.#add(path, directoryEntry(posix.basename(path)));
  }

  remove(path: string): void {
    this.#remembered.delete(path);
    this.#known.delete(path);
    this.#known.get(posix.dirname(path))?.delete(posix.basename(path));
    // Most backends lose a directory when its last file is deleted, so we remember it.
    if (posix.dirname(path) !== '/') this.#remember(posix.dirname(path));
  }

  /** Call this when others may have changed the backend. */
  markStale(): void {
    this.#fresh.clear();
  }

  #add(path: string, entry: Entry): void {
    this.#known.get(posix.dirname(path))?.set(entry.name, entry);
    for (let parent = posix.dirname(path); parent !== '/'; parent = posix.dirname(parent)) {
      const above = this.#known.get(posix.dirname(parent));
      if (above && !above.has(posix.basename(parent)))
        above.set(posix.basename(parent), directoryEntry(posix.basename(parent)));
    }
  }

  #remember(directory: string): void {
    this.#remembered.add(directory);
    const [oldest = ''] = this.#remembered;
    if (this.#remembered.size > MAX_REMEMBERED_DIRECTORIES) this.#remembered.delete(oldest);
  }

  async #load(directory: string): Promise<Listing> {
    const listing: Listing = new Map();
    for (const info of await this.#backend.list(directory)) {
      const listed = absolutePath(directory, info.path);
      const name = nameTowards(directory, listed);
      // A store can hold both `/a` and `/a/b`. Taking `/a` for a file would let `unlink` delete both.
      if (!name || listing.get(name)?.kind === 'directory') continue;
      const path = posix.join(directory, name);
      const mtime = new Date(Date.parse(info.modified_at ?? '') || 0);
      if (info.is_dir || listed !== path) listing.set(name, { ...(await this.#subdirectory(path)), mtime });
      else listing.set(name, { name, kind: 'file', size: this.#backend.isOnDisk(path) ? info.size : undefined, mtime });
    }
    for (const path of [...this.#backend.routes, ...this.#remembered]) {
      const name = nameTowards(directory, path);
      if (name && !listing.has(name)) listing.set(name, directoryEntry(name));
    }
    return listing;
  }

  /** A link is marked, so that neither a walk nor a move goes through it. */
  async #subdirectory(path: string): Promise<Entry> {
    const entry = directoryEntry(posix.basename(path));
    const parent = await this.#backend.realPath(posix.dirname(path));
    const isLink = parent !== undefined && (await this.#backend.realPath(path)) !== posix.join(parent, entry.name);
    return isLink ? { ...entry, symlink: true } : entry;
  }
}
