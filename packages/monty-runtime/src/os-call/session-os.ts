import type { OsCall, OsHandler, OsSettings } from '@monty-sdk/core';
import type { FileSystem } from '@monty-sdk/vfs';
import { type Area, areasOf } from '@monty-sdk/vfs/internal';
import type { OsOptions } from './options.ts';
import { layoutOf, OsCallHandler } from './os-call-handler.ts';
import type { Scratch } from './scratch.ts';
import { type FileViews, type Mounts, SESSION_FILES, type SessionCall, SessionFiles } from './session-files.ts';

/** One session's view of the `os` option: the shared handler, with that session's scratch folder and mounts. */
export class SessionOs implements OsHandler {
  readonly settings: OsSettings | undefined;
  /** Everything that this session's scripts see. */
  readonly fs: FileSystem;
  /** Whether anything at all is mounted. */
  readonly hasFiles: boolean;
  /** Empty, unless it is mounted or was loaded. */
  readonly scratch: Scratch;
  readonly scratchPath: string | undefined;
  readonly files: SessionFiles;
  readonly #handler: OsHandler;

  /**
   * @param mounts Those of the extensions, or the files of a session that exists.
   * @throws MontyError `invalid-argument`
   */
  constructor(os: OsHandler | OsOptions = {}, mounts: Mounts | SessionFiles = {}) {
    this.#handler = isHandler(os) ? os : new OsCallHandler(os);
    this.files = mounts instanceof SessionFiles ? mounts : new SessionFiles(mounts);
    const layout = layoutOf(this.#handler) ?? { fs: undefined, scratch: undefined };
    layout.servesSessions = true;
    const { fs, isEmpty } = this.files.view(layout);
    this.settings = this.#handler.settings;
    this.fs = fs;
    this.hasFiles = !isEmpty;
    this.scratch = this.files.scratch;
    this.scratchPath = layout.scratch;
  }

  /** For telling a model. */
  get places(): { areas: readonly Area[]; scratchPath: string | undefined; cwd: string } {
    return {
      areas: this.hasFiles ? areasOf(this.fs) : [],
      scratchPath: this.scratchPath,
      cwd: this.settings?.cwd ?? '/',
    };
  }

  /** For a run with an `os` of its own. The scratch folder and the mounts stay the session's. */
  using(os: OsHandler | OsOptions): SessionOs {
    return new SessionOs(os, this.files);
  }

  handle(call: OsCall, views: FileViews = this.files): unknown {
    (call as SessionCall)[SESSION_FILES] = views;
    return this.#handler.handle(call);
  }

  /** For the end of a run: resolves once appends that a file system held back are stored. Rejects with an `FsError`. */
  async flush(): Promise<void> {
    await this.fs.flush?.();
  }
}

function isHandler(os: OsHandler | OsOptions): os is OsHandler {
  return typeof (os as OsHandler | null)?.handle === 'function';
}
