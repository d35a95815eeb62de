import { toBytes } from '../bytes.ts';
import type { Quota } from '../capacity.ts';
import { type Driver, fromDriver, pathEntries } from '../driver.ts';
import type { FileData, FileSystem, FsOptions } from '../file-system.ts';
import { FsError } from '../fs-error.ts';
import { parentOf } from '../path.ts';
import { directoryNode, type FileNode, fileNode, listingOf, MemoryTree, statOf, type TreeNode } from './memory-tree.ts';

/**
 * A file that a `memoryFs` starts with. A function is called when the contents or the size are first needed,
 * and only called again if it failed.
 */
export type InitialFile = FileData | (() => FileData | Promise<FileData>);

interface LazyFile {
  load: () => FileData | Promise<FileData>;
  loading?: Promise<Uint8Array> | undefined;
}

/**
 * Files in memory.
 *
 * @param files The first files, by path. Their directories are made too.
 * @param quota The most that it holds. Default: 256 MiB and 100,000 entries.
 */
export function memoryFs(files: Readonly<Record<string, InitialFile>> = {}, quota: Quota = {}): FileSystem {
  const tree = new MemoryTree(quota);
  const lazyFiles = new WeakMap<TreeNode, LazyFile>();

  for (const [path, data] of pathEntries(files, 'The files of memoryFs')) {
    const isLazy = typeof data === 'function' || data instanceof Blob;
    const file = fileNode(isLazy ? undefined : (toBytes(data, path) as Uint8Array));
    if (isLazy) lazyFiles.set(file, { load: typeof data === 'function' ? data : () => data });
    tree.put(path, file);
  }
  const slashed = Object.keys(files).find((path) => path.endsWith('/'));
  if (slashed)
    throw new FsError('EISDIR', slashed, { detail: 'memoryFs takes files; make an empty directory with mkdir' });
  return treeFs(tree, lazyFiles);
}

/** The file system over a tree, for an owner that also reads or replaces the tree as a whole. */
export function treeFs(tree: MemoryTree, lazyFiles: WeakMap<TreeNode, LazyFile> = new WeakMap()): FileSystem {
  /** Runs `use` on whatever is at `path` once it is loaded, with no wait in between. */
  async function whenLoaded<T>(
    path: string,
    { signal }: FsOptions,
    use: (node: TreeNode | undefined) => T,
  ): Promise<T> {
    for (;;) {
      const node = tree.find(path);
      const lazy = node && lazyFiles.get(node);
      if (!lazy) return use(node);
      const bytes = await untilAborted((lazy.loading ??= load(lazy, path)), signal);
      // The file may have been replaced, moved or filled during the wait.
      if (tree.find(path) !== node || !lazyFiles.has(node)) continue;
      const { mtime } = node;
      lazy.loading = undefined;
      tree.append(path, node as FileNode, bytes);
      node.mtime = mtime;
      lazyFiles.delete(node);
    }
  }

  function create(path: string, node: TreeNode): void {
    tree.directory(parentOf(path));
    tree.put(path, node);
  }

  const driver: Driver = {
    stat: (path, options) => whenLoaded(path, options, (node) => statOf(node ?? tree.get(path))),
    readFile: (path, options) =>
      whenLoaded(path, options, (node) => {
        if (node?.kind !== 'file') throw new FsError(node ? 'EISDIR' : 'ENOENT', path);
        return node.contents.view().slice(options.range?.start, options.range?.end);
      }),
    writeFile: async (path, bytes) => create(path, fileNode(bytes)),
    appendFile: (path, bytes, options) =>
      whenLoaded(path, options, (node) => {
        if (node?.kind === 'file') tree.append(path, node, bytes);
        else create(path, fileNode(bytes));
      }),
    readdir: async (path) => listingOf(tree.directory(path)),
    async mkdir(path, { recursive }) {
      const node = tree.find(path);
      if (recursive && node?.kind === 'directory') return;
      if (node) throw new FsError('EEXIST', path);
      if (recursive) tree.put(path, directoryNode());
      else create(path, directoryNode());
    },
    async unlink(path) {
      if (tree.get(path).kind === 'directory') throw new FsError('EISDIR', path);
      tree.remove(path);
    },
    async rmdir(path) {
      tree.directory(path);
      tree.remove(path);
    },
    rename: async (from, to) => tree.rename(from, to),
  };
  return fromDriver(driver);
}

function load(lazy: LazyFile, path: string): Promise<Uint8Array> {
  return Promise.resolve()
    .then(lazy.load)
    .then((data) => toBytes(data, path))
    .catch((cause: unknown) => {
      lazy.loading = undefined;
      // Whatever code the cause has, the file itself exists.
      throw new FsError('EIO', path, { detail: 'its contents could not be loaded', cause });
    });
}

function untilAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort, { once: true });
    void promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
