import type { Quota } from '../capacity.ts';
import type { Driver } from '../driver.ts';
import type { DirEntry, FileStat, FileSystem, FsOptions, MkdirOptions, ReadOptions } from '../file-system.ts';
import { FsError, ignoring } from '../fs-error.ts';
import { directoryNode, fileNode, listingOf, MemoryTree, statOf, type TreeNode } from '../memory/memory-tree.ts';
import { joinPath, parentOf, sortByName } from '../path.ts';
import { entriesToCopy, planMove } from '../rename.ts';
import { assertDirectory, missingDirectories, statIfExists } from '../tree.ts';

/**
 * One set of changes, seen on top of a base. Only one write may run at a time. Each does all its waiting first and then
 * changes the layer in one step, so reads need no lock.
 */
export class Layer implements Driver {
  readonly base: FileSystem;
  /** What was written, with the directories that lead to it. It is looked at before the base. */
  readonly upper: MemoryTree;
  /** Paths of the base that were deleted. Nothing of the base shows at or below one. */
  readonly deleted: Set<string> = new Set();

  constructor(base: FileSystem, quota: Quota) {
    this.base = base;
    this.upper = new MemoryTree(quota);
  }

  async stat(path: string, options: FsOptions): Promise<FileStat> {
    const node = this.upper.find(path);
    if (node?.kind === 'file') return statOf(node);
    if (node) {
      // A directory in the upper layer may be there only to hold a changed file, and really be a link in the base.
      return (await this.#statInBase(path, options))?.symlink ? { ...statOf(node), symlink: true } : statOf(node);
    }
    this.#assertBaseShows(path);
    return this.base.stat(path, options);
  }

  async readFile(path: string, options: ReadOptions): Promise<Uint8Array> {
    const node = this.upper.find(path);
    if (node?.kind === 'directory') throw new FsError('EISDIR', path);
    if (node) return node.contents.view().slice(options.range?.start, options.range?.end);
    this.#assertBaseShows(path);
    return this.base.readFile(path, options);
  }

  async readdir(path: string, options: FsOptions): Promise<DirEntry[]> {
    const node = this.upper.find(path);
    if (node?.kind === 'file') throw new FsError('ENOTDIR', path);
    if (!node) this.#assertBaseShows(path);
    const listing = this.#baseShows(path) ? this.base.readdir(path, options) : Promise.resolve([]);
    let lower = (await ignoring(node ? ['ENOENT', 'ENOTDIR'] : [], listing)) ?? [];
    if (this.deleted.size > 0) lower = lower.filter(({ name }) => !this.deleted.has(joinPath(path, name)));
    if (!node?.children.size) return lower;

    const links = new Set(lower.filter(({ symlink }) => symlink).map(({ name }) => name));
    const upper = listingOf(node);
    for (const entry of upper) if (entry.kind === 'directory' && links.has(entry.name)) entry.symlink = true;
    return sortByName(lower.filter(({ name }) => !node.children.has(name)).concat(upper));
  }

  async writeFile(path: string, bytes: Uint8Array, options: FsOptions): Promise<void> {
    await this.#fileToWrite(path, options);
    this.upper.put(path, fileNode(bytes));
  }

  async appendFile(path: string, bytes: Uint8Array, options: FsOptions): Promise<void> {
    const node = this.upper.find(path);
    if (node?.kind === 'file') return this.upper.append(path, node, bytes);
    const old = await this.#fileToWrite(path, options);
    // Opening a file to append to it changes nothing yet.
    if (old && bytes.length === 0) return;
    this.upper.capacity.assertFits(this.upper.growthOf(path, (old?.size ?? 0) + bytes.length), path);
    const file = fileNode(old && (await this.base.readFile(path, options)));
    file.contents.append(bytes);
    this.upper.put(path, file);
  }

  async mkdir(path: string, { recursive, signal }: MkdirOptions): Promise<void> {
    const missing = await missingDirectories(this, path, { signal });
    if (!recursive && missing.length !== 1) throw new FsError(missing.length === 0 ? 'EEXIST' : 'ENOENT', path);
    if (missing.length > 0) this.upper.put(path, directoryNode());
  }

  async unlink(path: string, options: FsOptions): Promise<void> {
    const { kind, symlink } = await this.stat(path, options);
    if (kind === 'directory' && !symlink) throw new FsError('EISDIR', path);
    await this.#remove(path, options);
  }

  async rmdir(path: string, options: FsOptions): Promise<void> {
    if (path === '/') throw new FsError('EBUSY', path);
    if ((await this.stat(path, options)).symlink) throw new FsError('ENOTDIR', path);
    if ((await this.readdir(path, options)).length > 0) throw new FsError('ENOTEMPTY', path);
    await this.#remove(path, options);
  }

  async rename(from: string, to: string, options: FsOptions): Promise<void> {
    const move = await planMove(this, from, to, options);
    if (!move) return;
    const toDelete = (await this.#statInBase(to, options)) ? [to] : [];
    const copies: [path: string, node: TreeNode][] = [];
    const growth = { bytes: -(this.upper.find(to) ? (move.target?.size ?? 0) : 0), entries: 0 };

    for (const entry of await entriesToCopy(this, move, options)) {
      const inBase = await this.#statInBase(entry.from, options);
      if (inBase) toDelete.push(entry.from);
      if (!inBase || this.upper.find(entry.from)) continue;
      growth.bytes += inBase.size;
      this.upper.capacity.assertFits(growth, from);
      const bytes = entry.kind === 'file' ? await this.base.readFile(entry.from, options) : undefined;
      copies.push([entry.to, bytes ? fileNode(bytes, inBase.mtime.getTime()) : directoryNode()]);
    }

    const written = this.upper.find(from);
    const replaced = this.upper.find(to);
    if (replaced?.kind === 'directory' && replaced.children.size > 0) throw new FsError('ENOTEMPTY', from);
    const parents = this.upper.growthOf(parentOf(to), 0).entries;
    growth.entries = copies.length + parents - (replaced ? 1 : 0);
    this.upper.capacity.assertFits(growth, from);

    if (parents > 0) this.upper.put(parentOf(to), directoryNode());
    if (replaced) this.upper.remove(to);
    if (written) this.upper.rename(from, to);
    for (const [path, node] of copies) this.upper.put(path, node);
    for (const path of toDelete) this.deleted.add(path);
  }

  /** Checks that a file can be written at `path`, and describes the one that is there. */
  async #fileToWrite(path: string, options: FsOptions): Promise<FileStat | undefined> {
    const old = await statIfExists(this, path, options);
    if (old?.kind === 'directory') throw new FsError('EISDIR', path);
    if (!old) await assertDirectory(this, parentOf(path), options);
    return old;
  }

  async #remove(path: string, options: FsOptions): Promise<void> {
    const inBase = await this.#statInBase(path, options);
    if (this.upper.find(path)) this.upper.remove(path);
    if (inBase) this.deleted.add(path);
  }

  async #statInBase(path: string, options: FsOptions): Promise<FileStat | undefined> {
    return this.#baseShows(path) ? ignoring(['ENOENT', 'ENOTDIR'], this.base.stat(path, options)) : undefined;
  }

  #baseShows(path: string): boolean {
    for (let current = path; current !== '/'; current = parentOf(current)) if (this.deleted.has(current)) return false;
    return true;
  }

  #assertBaseShows(path: string): void {
    if (!this.#baseShows(path)) throw new FsError('ENOENT', path);
  }
}
