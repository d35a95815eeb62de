import { is, messageOf, type Shape } from '@monty-sdk/base';
import { snapshotInvalid } from '@monty-sdk/core/internal';
import type { FileSystem } from '@monty-sdk/vfs';
import { descendants, directoryNode, fileNode, MemoryTree, normalizePath, treeFs } from '@monty-sdk/vfs/internal';

/** All of it goes into every snapshot. Stored ones may be this large, so it can never be lowered. */
const QUOTA = { bytes: 64 * 1024 * 1024, entries: 10_000 };

/** Each directory before its contents, and with no `bytes`. Stored snapshots hold this, so the shape is fixed. */
export type SavedScratch = { path: string; mtime: number; bytes?: Uint8Array }[];

const SAVED_SCRATCH: Shape = is.list(is.record({ path: is.text, mtime: is.amount, bytes: is.optional(is.bytes) }));

/** A session's own in-memory folder. `fs` stays the same object when a snapshot is loaded. */
export class Scratch {
  readonly #tree = new MemoryTree(QUOTA);
  readonly fs: FileSystem = treeFs(this.#tree);

  /** A copy of the contents, as plain data that `encodeValue` takes. */
  save(): SavedScratch {
    return Array.from(descendants(this.#tree.root, '/'), ([path, node]) =>
      node.kind === 'file'
        ? { path, mtime: node.mtime, bytes: node.contents.view().slice() }
        : { path, mtime: node.mtime },
    );
  }

  /**
   * Checks what `save` gave, and gives a function that puts it in place of the contents and cannot fail. A restore can
   * so check all its parts before it changes any. Undefined is an empty folder.
   *
   * @throws MontyError `snapshot-invalid`
   */
  prepareLoad(saved: unknown = []): () => void {
    if (!SAVED_SCRATCH(saved)) throw snapshotInvalid('its scratch folder is malformed');
    const tree = new MemoryTree(QUOTA);
    try {
      const entries = (saved as SavedScratch).map((entry) => ({ ...entry, path: normalizePath(entry.path) }));
      for (const { path, bytes } of entries) tree.put(path, bytes ? fileNode(bytes) : directoryNode());
      // Set the times last, since adding an entry changes the time of its directory.
      for (const { path, mtime } of entries) tree.get(path).mtime = mtime;
    } catch (error) {
      throw snapshotInvalid(`its scratch folder is malformed (${messageOf(error)})`);
    }
    return () => this.#tree.adopt(tree);
  }
}
