import { MontyError, type MontyValue, type VariableInfo } from '@monty-sdk/core';
import { listVariables, readVariable, snapshotBytes } from '@monty-sdk/core/internal';
import type { FileSystem } from '@monty-sdk/vfs';
import { Dispatcher } from '../bridge/dispatcher.ts';
import type { ExecuteOptions, ExecutionHandle, InvokeOptions, PlatformBridgeOptions } from '../bridge/options.ts';
import { invoke } from '../bridge/invoke.ts';
import { PlatformBridge } from '../bridge/platform-bridge.ts';
import { ExtensionCoordinator } from '../extension/coordinator.ts';
import type { MontyExtension } from '../extension/extension.ts';
import { type StateView, stateView } from '../extension/state-view.ts';
import { lazyFs } from '../lazy-fs.ts';
import { DISPLAY_FUNCTION } from '../outputs/preamble.ts';
import type { ApprovalDecision, ApprovalRequest } from '../run-result.ts';
import { readDecisions } from './decisions.ts';
import { mountsOf, preamblesOf } from './extension-parts.ts';
import { bridgeOptions, type MontyRuntimeOptions, type ResumeOptions } from './options.ts';
import { RuntimeSession } from './runtime-session.ts';

/** Lets a parent check the answers to its sub-agent's requests before it resumes. */
export const SESSIONS: WeakMap<object, RuntimeSession> = new WeakMap();

/**
 * A Python session with tools, extensions and files. Variables last from one run to the next, runs queue in order, and
 * one that is cancelled, hits a limit or crashes leaves the variables as they were.
 *
 * @example
 * const runtime = new MontyRuntime({ functions: [search] });
 * const result = await runtime.execute('len(search("ann"))').result;
 */
export class MontyRuntime<Data = unknown> extends PlatformBridge<Data> {
  /** The files that scripts see, with the scratch folder and the mounts of extensions. */
  readonly fs: FileSystem;
  /** Whether each run gets new globals. Only such runs may overlap, and none of them can pause. */
  readonly stateless: boolean;
  /** The id of its stored session, if it has one. */
  readonly sessionId: string | undefined;
  /** The `whenPaused` option, or undefined if it was not given. Adapters follow it. */
  readonly whenPaused: MontyRuntimeOptions['whenPaused'];
  readonly #dispatcher: Dispatcher;
  readonly #coordinator: ExtensionCoordinator<Data>;
  /** A stateless runtime has none. */
  readonly #own: RuntimeSession | undefined;

  constructor(options: MontyRuntimeOptions<Data> = {}) {
    const shared = bridgeOptions(options) as PlatformBridgeOptions;
    const coordinator = new ExtensionCoordinator(options.extensions ?? []);
    const dispatcher = new Dispatcher(shared, {
      coordinator: coordinator as ExtensionCoordinator,
      preambles: preamblesOf(coordinator, options),
      mounts: mountsOf(coordinator),
      keepsState: !options.stateless,
    });
    super(dispatcher as PlatformBridgeOptions<Data>);
    this.#dispatcher = dispatcher;
    this.#coordinator = coordinator;
    this.stateless = options.stateless ?? false;
    this.sessionId = options.session?.id;
    this.whenPaused = options.whenPaused;
    this.#own = options.stateless ? undefined : new RuntimeSession(dispatcher, coordinator, options);
    if (this.#own) SESSIONS.set(this, this.#own);
    this.fs = lazyFs(async () => {
      await this.#loaded();
      return dispatcher.os.fs;
    });
  }

  override execute(code: string, options: ExecuteOptions<Data> = {}): ExecutionHandle {
    const own = this.#own;
    if (!own) return super.execute(code, options);
    return this.#dispatcher.launch('execute', code, options, (requestOn) =>
      own.execute(code, requestOn(own.session), options.limits),
    );
  }

  override invoke(
    name: string,
    args: Record<string, unknown> = {},
    options: InvokeOptions<Data> = {},
  ): Promise<unknown> {
    return invoke(this.#dispatcher, name, args, options, () => this.#loaded());
  }

  /** Goes on with the paused run. It takes one decision for each call that waits, by its id, and no others. */
  resume(decisions: Readonly<Record<string, ApprovalDecision>>, options: ResumeOptions<Data> = {}): ExecutionHandle {
    return this.#dispatcher.launch('resume', undefined, options, (requestOn) => {
      const own = this.#session('resume');
      return own.resume(readDecisions(decisions), requestOn(own.session), options as ResumeOptions<never>);
    });
  }

  /** The calls that the paused run waits for. There are none if no run is paused. */
  async pendingApprovals(): Promise<ApprovalRequest[]> {
    return (await this.#own?.pendingApprovals()) ?? [];
  }

  /** Rolls the paused run back, if there is one. The calls that it has made stay done, and the next result lists them. */
  async discardPaused(): Promise<void> {
    await this.#own?.discardPaused();
  }

  /** Forgets every variable, and any paused run. Files, extensions and interceptors stay, and the preambles run again. */
  async clearState(): Promise<void> {
    await this.#own?.clear();
  }

  /** A copy of a global, or `undefined` if there is no such name. */
  async getVar(name: string): Promise<MontyValue | undefined> {
    return this.#session('getVar').read((state, host, stop) => readVariable(state, name, host.settings, host, stop));
  }

  async setVar(name: string, value: unknown): Promise<void> {
    return this.#session('setVar').setVar(name, value);
  }

  async variables(): Promise<VariableInfo[]> {
    const session = this.#session('variables');
    const all = await session.read((state, host, stop) => listVariables(state, host.settings, host, stop));
    return all.filter(({ name, preview }) => name !== 'display' || !preview.includes(DISPLAY_FUNCTION));
  }

  /**
   * The state that the extension's `onAttach` returned for this runtime. It attaches the extensions if need be, and
   * does not wait for runs. You can read an object's members without `await`, once `onAttach` has finished and any
   * stored session has been read.
   */
  stateOf<State>(extension: MontyExtension<State, Data>): StateView<State> {
    const coordinator = this.#coordinator;
    const promise = this.#loaded().then(() => coordinator.stateOf(extension));
    const isReady = coordinator.isAttached && coordinator.extensions.includes(extension) && !this.#own?.isUnread;
    return stateView(promise, isReady ? [coordinator.stateOf(extension)] : undefined);
  }

  /**
   * The session as bytes, idle or paused, for `restore` on any platform. They hold the scratch folder and the states of
   * extensions, and no other files. They are not encrypted.
   */
  async snapshot(): Promise<Uint8Array> {
    return this.#session('snapshot').snapshot();
  }

  /** Replaces the session. If the bytes are refused, with `snapshot-invalid`, it stays as it was. */
  async restore(snapshot: Uint8Array): Promise<void> {
    return this.#session('restore').restore(snapshotBytes(snapshot));
  }

  #session(method: string): RuntimeSession {
    if (this.#own) return this.#own;
    throw new MontyError('invalid-state', `${method}() needs a session, and a stateless runtime has none.`);
  }

  async #loaded(): Promise<void> {
    await this.#dispatcher.attached();
    await this.#own?.loaded();
  }
}
