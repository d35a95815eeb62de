import { ByteBuffer } from '../bytes.ts';
import { type Amount, Capacity, type Quota } from '../capacity.ts';
import type { DirEntry, FileStat } from '../file-system.ts';
import { FsError } from '../fs-error.ts';
import { joinPath, nameOf, normalizePath, parentOf, sortByName, splitPath } from '../path.ts';
import { assertRenamable } from '../rename.ts';
import { rangedIfLarge } from '../range.ts';

export const DEFAULT_QUOTA: Amount = { bytes: 256 * 1024 * 1024, entries: 100_000 };

export interface FileNode {
  kind: 'file';
  contents: ByteBuffer;
  mtime: number;
}

export interface DirectoryNode {
  kind: 'directory';
  children: Map<string, TreeNode>;
  /** The sorted listing, kept until the children change. */
  listing: DirEntry[] | undefined;
  mtime: number;
}

export type TreeNode = FileNode | DirectoryNode;

export function fileNode(bytes?: Uint8Array, mtime: number = Date.now()): FileNode {
  return { kind: 'file', contents: new ByteBuffer(bytes), mtime };
}

export function directoryNode(): DirectoryNode {
  return { kind: 'directory', children: new Map(), listing: undefined, mtime: Date.now() };
}

export function statOf(node: TreeNode): FileStat {
  return { kind: node.kind, size: sizeOf(node), mtime: new Date(node.mtime), ...rangedIfLarge(sizeOf(node)) };
}

export function listingOf(directory: DirectoryNode): DirEntry[] {
  directory.listing ??= sortByName(Array.from(directory.children, ([name, { kind }]) => ({ name, kind })));
  return directory.listing.map(({ name, kind }) => ({ name, kind }));
}

/** Everything inside `node`, which is at `path`, with each directory before its contents. */
export function* descendants(node: TreeNode, path: string): Generator<[path: string, node: TreeNode]> {
  if (node.kind === 'file') return;
  for (const [name, child] of node.children) {
    const childPath = joinPath(path, name);
    yield [childPath, child];
    yield* descendants(child, childPath);
  }
}

/** Files in memory, under a quota. Every method is synchronous and checks before it changes, so each one is atomic. */
export class MemoryTree {
  readonly root: DirectoryNode = directoryNode();
  readonly capacity: Capacity;

  constructor(quota: Quota) {
    this.capacity = new Capacity(quota, DEFAULT_QUOTA);
  }

  /** Undefined if nothing is at `path`. A file in place of a parent is `ENOTDIR`. */
  find(path: string): TreeNode | undefined {
    let node: TreeNode | undefined = this.root;
    for (const name of splitPath(path)) {
      if (node.kind === 'file') throw new FsError('ENOTDIR', path);
      node = node.children.get(name);
      if (!node) return undefined;
    }
    return node;
  }

  get(path: string): TreeNode {
    const node = this.find(path);
    if (!node) throw new FsError('ENOENT', path);
    return node;
  }

  directory(path: string): DirectoryNode {
    const node = this.get(path);
    if (node.kind === 'file') throw new FsError('ENOTDIR', path);
    return node;
  }

  /** How much more the tree would hold after `put`, given a node of this size. */
  growthOf(path: string, size: number): Amount {
    let entries = 0;
    for (let current = path; !this.find(current); current = parentOf(current)) entries++;
    return { bytes: size - sizeOf(this.find(path)), entries };
  }

  /** Places a file or an empty directory, with any missing parents. It replaces a file. */
  put(path: string, node: TreeNode): void {
    if (this.find(path)?.kind === 'directory') throw new FsError('EISDIR', path);
    this.#grow(this.growthOf(path, sizeOf(node)), path);
    let parent = this.root;
    for (const name of splitPath(parentOf(path))) {
      if (!parent.children.has(name)) setChild(parent, name, directoryNode());
      parent = parent.children.get(name) as DirectoryNode;
    }
    setChild(parent, nameOf(path), node);
  }

  append(path: string, file: FileNode, bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    this.#grow({ bytes: bytes.length, entries: 0 }, path);
    file.contents.append(bytes);
    file.mtime = Date.now();
  }

  /** Deletes a file or an empty directory. */
  remove(path: string): void {
    if (path === '/') throw new FsError('EBUSY', path);
    const node = this.get(path);
    if (node.kind === 'directory' && node.children.size > 0) throw new FsError('ENOTEMPTY', path);
    setChild(this.directory(parentOf(path)), nameOf(path), undefined);
    this.capacity.add({ bytes: -sizeOf(node), entries: -1 });
  }

  rename(from: string, to: string): void {
    const oldParent = this.directory(parentOf(from));
    const newParent = this.directory(parentOf(to));
    const node = this.find(from);
    const target = this.find(to);
    assertRenamable(from, to, node, target?.kind);
    if (from === to) return;
    // Past the limits on paths, an entry could be neither read nor deleted.
    for (const [path] of descendants(node, to)) normalizePath(path);
    if (target) this.remove(to);
    setChild(oldParent, nameOf(from), undefined);
    setChild(newParent, nameOf(to), node);
  }

  /** Takes the contents of `other`, which must not be used again, in place of its own. */
  adopt(other: MemoryTree): void {
    Object.assign(this.root, other.root);
    this.capacity.used = other.capacity.used;
  }

  #grow(change: Amount, path: string): void {
    this.capacity.assertFits(change, path);
    this.capacity.add(change);
  }
}

function sizeOf(node: TreeNode | undefined): number {
  return node?.kind === 'file' ? node.contents.length : 0;
}

function setChild(directory: DirectoryNode, name: string, node: TreeNode | undefined): void {
  const previous = directory.children.get(name);
  if (node) directory.children.set(name, node);
  else directory.children.delete(name);
  if (previous?.kind === node?.kind) return;
  directory.listing = undefined;
  directory.mtime = Date.now();
}
