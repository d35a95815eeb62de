import { checkOptions, Resource, RULES } from '@monty-sdk/base';
import { defaultPlatform } from '../platform/default-platform.ts';
import { type MontyPlatform, openSession, PLATFORM_RULE } from '../platform/platform.ts';
import type { MontyResult } from '../run/results.ts';
import { prepareScript } from '../run/script.ts';
import { DEFAULT_SETTINGS, mergeSettings, RUN_RULES, type RunOptions, type Settings } from '../run/settings.ts';
import { unwrap } from '../run/unwrap.ts';
import { runToEnd } from '../session/execute.ts';
import { imageFromSection, imageToSection } from '../session/image.ts';
import {
  assignment,
  type Continuation,
  detectContinuation,
  listVariables,
  readVariable,
  type VariableInfo,
} from '../session/inspect.ts';
import { ManualRun, type MontyCallStep, type MontyProgress } from '../session/progress.ts';
import type { Session } from '../session/session.ts';
import { openSnapshot, sealSnapshot, snapshotBytes, snapshotInvalid } from '../snapshot/envelope.ts';
import { SNAPSHOT_KEY_RULE, type SnapshotKey } from '../snapshot/signing.ts';
import type { MontyValue } from '../values/types.ts';

export interface MontyReplOptions extends RunOptions {
  /** Default: `defaultPlatform()`. */
  platform?: MontyPlatform;
  /** Python that runs once before anything else, and again after `clearState()`. Its output is dropped. */
  preamble?: string;
  /** Signs snapshots, and refuses those that it did not sign. */
  snapshotKey?: SnapshotKey;
}

const REPL_RULES = { ...RUN_RULES, platform: PLATFORM_RULE, preamble: RULES.string, snapshotKey: SNAPSHOT_KEY_RULE };

/** What `ReplPlatform` needs of a REPL. */
export interface ReplParts {
  platform: MontyPlatform;
  session: Session;
  defaults: Settings;
}

let partsOf: (repl: MontyRepl) => ReplParts;

/**
 * A session whose variables last from one run to the next. Its methods take effect in the order of their calls.
 * A run that is cancelled, hits a limit or crashes leaves it as it was.
 */
export class MontyRepl extends Resource {
  readonly #options: MontyReplOptions;
  #opened: ReplParts | undefined;

  constructor(options: MontyReplOptions = {}) {
    super();
    checkOptions(options, REPL_RULES, 'MontyRepl');
    mergeSettings(DEFAULT_SETTINGS, options);
    this.#options = { ...options };
  }

  /** Runs code to its end. This resolves even if the script fails. */
  async feedRun(code: string, options: RunOptions = {}): Promise<MontyResult> {
    const script = prepareScript(code, this.#settings(options, 'feedRun'));
    return runToEnd(this.#parts.session, script);
  }

  /** Starts code, for the caller to drive call by call. No other run can start until it is done. */
  async feedStart(code: string, options: RunOptions = {}): Promise<MontyProgress> {
    return new ManualRun(this.#parts.session, this.#settings(options, 'feedStart')).start(code);
  }

  /** The step at which a run is waiting, for example after a restore. The rest of the run uses these options. */
  pending(options: RunOptions = {}): MontyCallStep | undefined {
    const { session } = this.#parts;
    const { pause } = session;
    return pause && new ManualRun(session, this.#settings(options, 'pending')).stepAt(pause);
  }

  /** A copy of a global, or `undefined` if there is no such name. */
  async getVar(name: string): Promise<MontyValue | undefined> {
    const { session, defaults } = this.#parts;
    return session.use((state, stop) => readVariable(state, name, defaults, undefined, stop), defaults);
  }

  async setVar(name: string, value: unknown): Promise<void> {
    const { session, defaults } = this.#parts;
    unwrap(await runToEnd(session, assignment(name, value, defaults)));
  }

  async variables(): Promise<VariableInfo[]> {
    const { session, defaults } = this.#parts;
    return session.use((state, stop) => listVariables(state, defaults, undefined, stop), defaults);
  }

  /** Whether an interactive prompt should ask for another line. It does not wait for runs. */
  async detectContinuation(code: string): Promise<Continuation> {
    const { session, defaults } = this.#parts;
    return detectContinuation(session, prepareScript(code, { ...defaults, inputs: undefined }));
  }

  /** Forgets every variable, and any paused run. */
  async clearState(): Promise<void> {
    await this.#parts.session.use((state) => state.clear());
  }

  /** The session as bytes, idle or paused, for `restore` on any platform. They are not encrypted. */
  async snapshot(): Promise<Uint8Array> {
    return this.#parts.session.use(async (state, stop) => {
      return sealSnapshot({ session: imageToSection(await state.save(stop)) }, { key: this.#options.snapshotKey });
    });
  }

  /** Replaces the session. If the bytes are refused, with `snapshot-invalid`, it stays as it was. */
  async restore(snapshot: Uint8Array): Promise<void> {
    const bytes = snapshotBytes(snapshot);
    await this.#parts.session.use(async (state, stop) => {
      const { session, ...others } = await openSnapshot(bytes, { key: this.#options.snapshotKey });
      if (Object.keys(others).length > 0)
        throw snapshotInvalid('it is of a MontyRuntime, and only one can restore it whole');
      await state.load(imageFromSection(session), stop);
    });
  }

  async dispose(): Promise<void> {
    await this.#parts.session.dispose();
  }

  get #parts(): ReplParts {
    if (this.#opened) return this.#opened;
    const { platform = defaultPlatform(), preamble, inputs } = this.#options;
    const session = openSession(platform, 'lasting');
    const merged = mergeSettings(session.defaults, this.#options);
    const own = preamble ? [{ name: 'preamble.py', code: preamble, inputs }] : [];
    return (this.#opened = { platform, session, defaults: { ...merged, preambles: [...merged.preambles, ...own] } });
  }

  #settings(options: RunOptions, owner: string): Settings {
    checkOptions(options, RUN_RULES, owner);
    return mergeSettings(this.#parts.defaults, options);
  }

  static {
    partsOf = (repl) => repl.#parts;
  }
}

export function replParts(repl: MontyRepl): ReplParts {
  return partsOf(repl);
}
