import { FatalHostError, type OsCall, type OsHandler, type OsSettings } from '@monty-sdk/core';
import { BARE_OS } from '@monty-sdk/core/internal';
import type { FileSystem } from '@monty-sdk/vfs';
import { clockReader, isClockCall } from './clock.ts';
import { isFileCall, serveFileCall } from './files.ts';
import { type Layout, type OsOptions, readOptions } from './options.ts';
import { type FileView, SESSION_FILES, type SessionCall, SessionFiles } from './session-files.ts';

/**
 * Keyed by `settings`, which a wrapper passes on. So a runtime can find a handler's files even if the handler is
 * wrapped.
 */
const LAYOUTS = new WeakMap<OsSettings, Layout>();

export function layoutOf({ settings }: OsHandler): Layout | undefined {
  return settings && LAYOUTS.get(settings);
}

/**
 * Serves a script's files, environment, clock, sleep and randomness, and refuses whatever it was not given.
 * Many runtimes may share one: each has a `scratch` folder of its own.
 *
 * @example
 * class NoDeletes extends OsCallHandler {
 *   override handle(call: OsCall): unknown {
 *     if (call.name === 'Path.unlink') throw new PythonError('PermissionError', 'deleting is not allowed');
 *     return super.handle(call);
 *   }
 * }
 */
export class OsCallHandler implements OsHandler {
  /** Settings that the interpreter applies without calling the host. A wrapper must pass this same object on. */
  readonly settings: OsSettings;
  readonly #layout: Layout;
  readonly #env: ReadonlyMap<string, string>;
  readonly #readClock: (call: OsCall) => Promise<unknown>;
  /** For calls that come from no runtime. */
  readonly #ownFiles = new SessionFiles();

  constructor(options: OsOptions = {}) {
    const { layout, env, settings } = readOptions(options);
    const { clock, timezone } = options;
    this.settings = settings;
    this.#layout = layout;
    this.#env = env;
    this.#readClock = clockReader(typeof clock === 'function' ? clock : () => settings.clock ?? Date.now(), timezone);
    LAYOUTS.set(settings, layout);
  }

  /** The files as a `Monty` or a `MontyRepl` sees them, with `scratch` mounted. A runtime's are `runtime.fs`. */
  get fs(): FileSystem {
    return this.#ownFiles.view(this.#layout).fs;
  }

  /** Answers one operation, or throws a `PythonError`. Override it to audit, refuse or answer some yourself. */
  handle(call: OsCall): unknown {
    const { name, args } = call;
    if (isFileCall(name)) {
      const { fs, isEmpty } = this.#view(call);
      if (!isEmpty) return serveFileCall(fs, call);
    }
    if (isClockCall(name)) return this.#readClock(call);
    if (name === 'os.environ') return this.#env;
    if (name === 'os.getenv' && this.#env.has(args[0] as string)) return this.#env.get(args[0] as string);
    return BARE_OS.handle(call);
  }

  /** The files of the session that made this call, its own `scratch` and its extensions' mounts included. */
  protected fsOf(call: OsCall): FileSystem {
    return this.#view(call).fs;
  }

  #view(call: SessionCall): FileView {
    const files = call[SESSION_FILES];
    // Only core's own calls have `exact`. A call that a wrapper rebuilt has lost its session, so all sessions would
    // share one scratch folder.
    if (!files && this.#layout.servesSessions && this.#layout.scratch && !('exact' in call)) {
      throw new FatalHostError(
        'This OS call belongs to no session. Pass on the call that handle() got, or a spread of it.',
      );
    }
    return (files ?? this.#ownFiles).view(this.#layout);
  }
}
