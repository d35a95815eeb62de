import { FatalHostError } from '@monty-sdk/core';
import { fsErrorCodeOf, messageOf } from '@monty-sdk/runtime/adapter';
import { FsError, type FsErrorCode } from '@monty-sdk/vfs';
import type { BackendProtocolV2, FileInfo } from 'deepagents';
import { asText, sameBytes, toBase64, toContents, wrap } from './contents.ts';
import type { Changes, FilesState } from './sessions.ts';

/** Where deepagents keeps the function that follows symbolic links, on backends that have them. */
const REALPATH: unique symbol = Symbol.for('deepagents.realpath');

/** What `resolveBackend` passes on besides the protocol. */
export interface ResolvedBackend extends BackendProtocolV2 {
  backendKind?: string;
  routePrefixes?: string[];
  resolveBackendForPath?(path: string): [ResolvedBackend, string];
  execute?: unknown;
  [REALPATH]?(path: string): Promise<string>;
}

const CODES: [RegExp, FsErrorCode][] = [
  [/not.found|no such file|does not exist/i, 'ENOENT'],
  [/is.(a.)?directory/i, 'EISDIR'],
  [/permission|denied|not allowed|read.?only|outside root/i, 'EACCES'],
  [/invalid.path/i, 'EINVAL'],
];

/** A backend's words may hold a path of the host, but the agent's own file tools show them to the model too. */
function refusal(reason: string, path: string): FsError {
  const code = CODES.find(([pattern]) => pattern.test(reason))?.[1] ?? 'EIO';
  return new FsError(code, path, { detail: code === 'ENOENT' ? undefined : reason });
}

/** A backend reports refusals in `error`. One that throws is broken, which no retry by the model will mend. */
async function ask<T>(path: string, request: () => T | Promise<T>): Promise<T> {
  try {
    return await request();
  } catch (error) {
    if (error instanceof FatalHostError || fsErrorCodeOf(error)) throw error;
    // The first protocol's `readRaw` has no other way to say it.
    if (/^(Error: )?File .*not found/.test(messageOf(error))) throw new FsError('ENOENT', path);
    throw new FatalHostError(`The agent's backend failed: ${messageOf(error)}`, { cause: error });
  }
}

/** A deepagents backend as exact bytes, for the length of one tool call. */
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

  /** Makes the changes of the parallel calls that ran before this one. */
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

  /** A directory that is missing looks empty. */
  async list(directory: string): Promise<FileInfo[]> {
    const { files = [], error } = await ask(directory, () => this.#backend.ls(directory));
    const failure = error && !/not.a.directory/i.test(error) ? refusal(error, directory) : undefined;
    if (failure && failure.code !== 'ENOENT') throw failure;
    return files;
  }

  async read(path: string): Promise<Uint8Array> {
    const [owner, key] = this.#ownerOf(path);
    const [download] = (await ask(path, () => owner.downloadFiles?.([key]))) ?? [];
    if (download?.content) return toContents(download.content);
    if (download?.error) throw refusal(download.error, path);
    const { data, error } = await ask(path, () => this.#backend.readRaw(path));
    if (!data) throw refusal(error ?? 'not found', path);
    return toContents(data.content);
  }

  /**
   * `write` comes first, since it is what the agent's own tool calls, and so where a backend keeps its policy. It takes
   * text or base64, by rules about names that differ between backends, so only reading back tells which was wanted.
   */
  async write(path: string, bytes: Uint8Array): Promise<void> {
    const [owner, key] = this.#ownerOf(path);
    const isState = owner.backendKind === 'state';
    if (isState && !this.#state.files) {
      throw new FsError('EROFS', path, { detail: "a StateBackend needs the agent's file system middleware" });
    }
    const text = asText(bytes);
    const isStored = async (): Promise<boolean> => sameBytes(await this.read(path), bytes);
    const stored =
      (text !== undefined && (await this.#writeText(path, text)) && (text === '' || (await isStored()))) ||
      ((await this.#writeText(path, toBase64(bytes))) && (await isStored())) ||
      ((await this.#upload(path, owner, key, bytes)) && (await isStored()));
    // Text that the backend changes on the way in is better stored its way than wrapped.
    if (!stored) await this.#writeText(path, text ?? wrap(bytes));
    if (isState) this.#stateChanges.set(path, bytes);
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
  async #upload(path: string, owner: ResolvedBackend, key: string, bytes: Uint8Array): Promise<boolean> {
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
