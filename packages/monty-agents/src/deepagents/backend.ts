import { FsError } from '@monty-sdk/vfs';
import type { BackendProtocolV2, FileInfo } from 'deepagents';
import { ask, ignoring, refusal } from './backend-errors.ts';
import { asText, sameBytes, toBase64, toContents, wrap } from './contents.ts';
import type { Changes, FilesState } from './sessions.ts';

/** Where deepagents keeps the function that follows symbolic links, on backends that have them. */
const REALPATH: unique symbol = Symbol.for('deepagents.realpath');

/** What `resolveBackend` passes on besides the protocol. */
export interface ResolvedBackend extends BackendProtocolV2 {
  backendKind?: string;
  routePrefixes?: string[];
  resolveBackendForPath?(path: string): [ResolvedBackend, string];
  execute?(command: string): Promise<{ output: string }> | { output: string };
  [REALPATH]?(path: string): Promise<string>;
}

/** Reads and writes a deepagents backend as exact bytes, during one tool call. */
export class Backend {
  /** What the tool must return to the graph as its update of `files`. */
  readonly filesUpdate: Map<string, unknown> = new Map();
  readonly #backend: ResolvedBackend;
  readonly #state: FilesState;
  readonly #stateChanges: Changes;

  /** @param stateChanges Collects the changes to files in the graph's state, which parallel calls cannot see. */
  constructor(backend: ResolvedBackend, state: FilesState, stateChanges: Changes) {
    this.#backend = backend;
    this.#state = state;
    this.#stateChanges = stateChanges;
  }

  /** Directories that exist because a backend is mounted there. */
  get routes(): string[] {
    return (this.#backend.routePrefixes ?? []).map((prefix) => prefix.replace(/\/$/, ''));
  }

  /** Applies the changes made by the parallel calls that ran before this one. */
  async catchUp(): Promise<void> {
    for (const [path, bytes] of new Map(this.#stateChanges)) {
      if (bytes) await this.write(path, bytes);
      else if ((await this.#backend.readRaw(path)).data) await this.remove(path);
    }
  }

  /** Only a real disk counts sizes in bytes: the other backends count characters, or nothing. */
  isOnDisk(path: string): boolean {
    const [owner] = this.#ownerOf(path);
    return owner[REALPATH] !== undefined || owner.execute !== undefined;
  }

  /** Undefined where a link leads out of the backend. */
  async realPath(path: string): Promise<string | undefined> {
    const follow = this.#backend[REALPATH];
    return follow ? follow(path).catch(() => undefined) : path;
  }

  /** What this leaves out may still exist: a listing can be cut short, and one that fails can look empty. */
  async list(directory: string): Promise<FileInfo[]> {
    const { files = [], error } = await ask(directory, () => this.#backend.ls(directory));
    if (error) ignoring('ENOENT', 'ENOTDIR')(refusal(error, directory));
    return files;
  }

  /**
   * Counts the entries of a sandbox's directory. This tells us if `ls` was cut short, which `ls` itself does not
   * report.
   */
  async countInShell(directory: string): Promise<number | undefined> {
    const [owner, key] = this.#ownerOf(directory);
    // A local backend does not list through its shell, and that shell may see different paths.
    if (!owner.execute || owner[REALPATH]) return undefined;
    const command = `find -L '${key.replaceAll("'", `'\\''`)}' -mindepth 1 -maxdepth 1 2>/dev/null | wc -l`;
    const { output } = await ask(directory, () => owner.execute!(command));
    return /^\s*\d+\s*$/.test(output) ? Number(output) : NaN;
  }

  /**
   * Deleting is recursive, so a listing alone is not enough. The directory is empty only if every way of looking
   * agrees.
   */
  async isEmpty(directory: string): Promise<boolean> {
    if ((await this.list(directory)).length > 0) return false;
    const count = await this.countInShell(directory);
    if (Number.isNaN(count)) throw new FsError('EIO', directory, { detail: 'the backend could not list it' });
    if (count !== undefined) return count === 0;
    const { files = [], error } = await ask(directory, () => this.#backend.glob('**/*', directory));
    if (error) ignoring('ENOENT')(refusal(error, directory));
    return files.length === 0;
  }

  /** @throws FsError `ENOENT` only if each way of reading says so. */
  async read(path: string): Promise<Uint8Array> {
    const [owner, key] = this.#ownerOf(path);
    const [download] = (await ask(path, () => owner.downloadFiles?.([key]))) ?? [];
    if (download?.content) return toContents(download.content);
    // `StoreBackend` reports any failure of its store as a missing file here, and throws it from `readRaw`.
    if (download?.error) ignoring('ENOENT')(refusal(download.error, path));
    return toContents(await this.#readRaw(path));
  }

  /** Returns whether the backend stored exactly these bytes. It may alter text, for example by redacting it. */
  async write(path: string, bytes: Uint8Array): Promise<boolean> {
    const isState = this.#ownerOf(path)[0].backendKind === 'state';
    if (isState && !this.#state.files) {
      throw new FsError('EROFS', path, { detail: "a StateBackend needs the agent's file system middleware" });
    }
    const text = asText(bytes);
    const isExact = await (text === undefined ? this.#storeBytes(path, bytes) : this.#storeText(path, text, bytes));
    if (isState) this.#stateChanges.set(path, bytes);
    return isExact;
  }

  assertCanDelete(path: string): void {
    if (!this.#ownerOf(path)[0].delete) throw new FsError('EACCES', path, { detail: 'this backend cannot delete' });
  }

  /** Recursive, as the protocol has it. */
  async remove(path: string): Promise<void> {
    const [owner, key] = this.#ownerOf(path);
    this.assertCanDelete(path);
    const result = await ask(path, () => this.#backend.delete!(path));
    if (result.error) throw refusal(result.error, path);
    if (owner.backendKind !== 'state') return this.applyUpdate(result.filesUpdate);
    // `CompositeBackend` reports the deletion under its route, but the state holds the file without it.
    this.applyUpdate(result.filesUpdate && { [key]: null });
    this.#stateChanges.set(path, null);
  }

  /**
   * Uses the backend's `write`, as the agent's own tool does, because that is where a backend applies its policy.
   * Whether `write` expects text or base64 depends on the file's name and on the backend, so we read the file back to
   * find out.
   */
  async #storeText(path: string, text: string, bytes: Uint8Array): Promise<boolean> {
    if (await this.#writeText(path, text)) {
      if (text === '' || (await this.#holds(path, bytes))) return true;
      if (await this.#isKeptAsText(path)) return false;
    }
    await this.#writeText(path, toBase64(bytes));
    return this.#holds(path, bytes);
  }

  async #storeBytes(path: string, bytes: Uint8Array): Promise<boolean> {
    if (await this.#writeText(path, toBase64(bytes))) {
      if (await this.#holds(path, bytes)) return true;
      if (!(await this.#isKeptAsText(path))) return false;
    }
    // The other ways to store bytes skip the backend's policy. So first write them as text, to let the policy see them.
    const readable = Buffer.from(bytes).toString();
    if ((await this.#writeText(path, readable)) && !(await this.#holds(path, toContents(readable)))) {
      throw new FsError('EACCES', path, {
        detail: 'the backend changed what was written, and so it was stored as text',
      });
    }
    if ((await this.#upload(path, bytes)) && (await this.#holds(path, bytes))) return true;
    return this.#writeText(path, wrap(bytes));
  }

  async #holds(path: string, bytes: Uint8Array): Promise<boolean> {
    return sameBytes(await this.read(path), bytes);
  }

  async #isKeptAsText(path: string): Promise<boolean> {
    return !ArrayBuffer.isView(await this.#readRaw(path));
  }

  async #readRaw(path: string): Promise<Uint8Array | string | string[]> {
    const { data, error } = await ask(path, () => this.#backend.readRaw(path));
    if (!data) throw refusal(error ?? 'not found', path);
    return data.content;
  }

  /** False if the backend wanted base64. */
  async #writeText(path: string, text: string): Promise<boolean> {
    const result = await ask(path, async () => {
      try {
        return await this.#backend.write(path, text);
      } catch (error) {
        if ((error as Error | null)?.name === 'InvalidCharacterError') return undefined;
        throw error;
      }
    });
    if (result?.error) throw refusal(result.error, path);
    this.applyUpdate(result?.filesUpdate);
    return result !== undefined;
  }

  /** Goes straight to the owner, since `CompositeBackend` drops the `filesUpdate` of an upload. */
  async #upload(path: string, bytes: Uint8Array): Promise<boolean> {
    const [owner, key] = this.#ownerOf(path);
    const responses = await ask(path, () => owner.uploadFiles?.([[key, bytes]]));
    if (!responses || responses[0]?.error) return false;
    this.applyUpdate((responses as { filesUpdate?: Record<string, unknown> }).filesUpdate);
    return true;
  }

  /** Also applies the update to the state that the backend reads, or it would not see its own writes. */
  applyUpdate(update: Record<string, unknown> | null | undefined): void {
    for (const [key, file] of Object.entries(update ?? {})) {
      this.filesUpdate.set(key, file);
      if (file === null) delete this.#state.files?.[key];
      else if (this.#state.files) this.#state.files[key] = file;
    }
  }

  #ownerOf(path: string): [owner: ResolvedBackend, key: string] {
    let [owner, key] = [this.#backend, path];
    while (owner.resolveBackendForPath) [owner, key] = owner.resolveBackendForPath(key);
    return [owner, key];
  }
}
