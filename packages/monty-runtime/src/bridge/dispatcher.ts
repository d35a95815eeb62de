import { checkOptions, invalidArgument, logCallbackFailure, messageOf, PendingCallbacks } from '@monty-sdk/base';
import { defaultPlatform, MontyError, type MontyResult, ReplPlatform } from '@monty-sdk/core';
import {
  DEFAULT_SETTINGS,
  engineOf,
  execute,
  type Interrupt,
  mentionedNames,
  mergeSettings,
  openSession,
  type Pause,
  type Preamble,
  prepareScript,
  type Script,
  type Session,
  type SessionState,
  type Settings,
} from '@monty-sdk/core/internal';
import type { ExtensionCoordinator } from '../extension/coordinator.ts';
import type { AnyExtension } from '../extension/extension.ts';
import { LiveCatalog } from '../extension/live-catalog.ts';
import { nextRunId } from '../ids.ts';
import { STATELESS } from '../llm/format-result.ts';
import { hintFor } from '../llm/hints.ts';
import { limitHint } from '../llm/limit-hints.ts';
import { STUB_IMPORTS, writeStubs } from '../llm/stubs.ts';
import type { Mounts } from '../os-call/session-files.ts';
import { SessionOs } from '../os-call/session-os.ts';
import { DISPLAY_PREAMBLE } from '../outputs/preamble.ts';
import type { RunResult } from '../run-result.ts';
import { loadPlainValidator } from '../schema/compiled-schema.ts';
import type { Catalog, Tool } from '../tool/catalog.ts';
import { callsMade } from './call-log.ts';
import { type BridgeEvent, EventLog, preview } from './events.ts';
import { HostedRun, type RunRequest, type Shared } from './hosted-run.ts';
import { requestsOf } from './notes.ts';
import type { Observer } from './observer.ts';
import {
  EXECUTE_RULES,
  type ExecuteOptions,
  type ExecutionHandle,
  type Interceptor,
  type PlatformBridgeOptions,
  RESUME_RULES,
} from './options.ts';

/** What a runtime has and a plain bridge lacks. */
export interface RuntimeParts {
  coordinator: ExtensionCoordinator;
  preambles: readonly Preamble[];
  mounts: Mounts;
  keepsState: boolean;
}

const nothing = (): undefined => undefined;
/** A listener only watches, so its failure is no reason to fail the run. */
const LISTENING = new PendingCallbacks(logCallbackFailure);

/** The workings of a `PlatformBridge`: starts runs, and turns what they do into events and results. */
export class Dispatcher implements Shared {
  readonly catalogs: LiveCatalog;
  readonly options: PlatformBridgeOptions;
  readonly interceptors: readonly Interceptor[];
  readonly onApproval: PlatformBridgeOptions['onApproval'];
  readonly listeners: Set<(event: BridgeEvent) => unknown> = new Set();
  /** Each stops one piece of work that is under way, and resolves when it has ended. */
  readonly stoppers: Set<() => Promise<void> | void> = new Set();
  readonly os: SessionOs;
  /** Whether variables last from one run to the next. */
  readonly keepsState: boolean;
  observer: Observer | undefined;
  readonly #parts: RuntimeParts | undefined;
  readonly #extensions = new Map<string, AnyExtension>();
  #isDisposed = false;

  constructor(options: PlatformBridgeOptions, parts?: RuntimeParts) {
    if (options.fallback && options.platform && engineOf(options.platform)?.can.runAllPython !== false) {
      throw invalidArgument(
        'With a fallback, the platform must be a MontyNative or a MontyWasm. Leave one of the two out.',
      );
    }
    this.options = { ...options };
    this.interceptors = [...(options.interceptors ?? [])];
    this.onApproval = options.onApproval;
    this.os = new SessionOs(options.os, parts?.mounts);
    this.keepsState = parts?.keepsState || options.platform instanceof ReplPlatform;
    this.#parts = parts;
    const extensions = parts?.coordinator.extensions ?? [];
    this.catalogs = new LiveCatalog(options.functions ?? [], extensions);
    for (const extension of extensions) this.#extensions.set(extension.namespace, extension);
    this.settings(DEFAULT_SETTINGS, {});
  }

  get catalog(): Catalog {
    return this.catalogs.current;
  }

  stateOf({ namespace }: Tool): unknown {
    return namespace && this.#parts?.coordinator.stateOf(this.#extensions.get(namespace.name)!);
  }

  /** Gives a promise unless the extensions are attached. */
  attached(): Promise<void> | undefined {
    const coordinator = this.#parts?.coordinator;
    return coordinator?.isAttached === false ? coordinator.attach(this.options.data) : undefined;
  }

  checkNotDisposed(): void {
    if (this.#isDisposed) throw new MontyError('disposed', 'The runtime or bridge has been disposed. Make a new one.');
  }

  async dispose(): Promise<void> {
    this.#isDisposed = true;
    await Promise.all(Array.from(this.stoppers, async (stop) => stop()));
    await this.#parts?.coordinator.dispose();
  }

  /** A session that lasts until this is disposed. */
  openLastingSession(): Session {
    const session = this.#openSession('lasting');
    this.stoppers.add(() => session.dispose());
    return session;
  }

  #openSession(lifetime: 'lasting' | 'one-run'): Session {
    return openSession(this.options.platform ?? defaultPlatform(), lifetime, engineOf(this.options.fallback));
  }

  /** The platform's defaults, then the constructor's, then the run's. `os` is left as the platform's. */
  settings(base: Settings, options: ExecuteOptions): Settings {
    const merged = [this.options, options].reduce<Settings>(
      (settings, layer) => mergeSettings(settings, { ...layer, os: undefined }),
      base,
    );
    for (const name in merged.externalFunctions) {
      if (!this.catalog.findInPython(name)) continue;
      throw invalidArgument(`${name} is both a host function and an external function. Rename one.`);
    }
    return { ...merged, preambles: [...merged.preambles, ...(this.#parts?.preambles ?? [])] };
  }

  /** For Python that is the host's own doing, such as a preamble. Its events go to nobody. */
  request(session: Session, options: ExecuteOptions = {}): RunRequest {
    const settings = this.settings(session.defaults, options);
    const other = options.os ?? (this.options.os ? undefined : settings.os);
    const data = options.data === undefined ? this.options.data : options.data;
    return { id: nextRunId(), emit: () => {}, data, os: other ? this.os.using(other) : this.os, settings };
  }

  /** Gives a handle at once. Whatever goes wrong, bad options included, is a rejection of its `result`. */
  launch(
    owner: 'execute' | 'resume',
    code: unknown,
    options: ExecuteOptions,
    start: (requestOn: (session: Session) => RunRequest) => Promise<RunResult | MontyResult>,
  ): ExecutionHandle {
    const runId = nextRunId();
    const events = new EventLog(runId);
    const controller = new AbortController();
    const emit = (event: BridgeEvent): void => {
      events.add(event);
      for (const listener of this.listeners) LISTENING.call(() => listener(event));
    };
    const run = async (): Promise<RunResult> => {
      emit({ type: 'run-start', runId, ...(typeof code === 'string' && { code: preview(code) }) });
      try {
        this.checkNotDisposed();
        checkOptions(options, owner === 'resume' ? RESUME_RULES : EXECUTE_RULES, owner);
        let used: Session | undefined;
        const ended = await start((session) => {
          used = session;
          const { settings, ...request } = this.request(session, options);
          const signals = [...settings.signals, controller.signal];
          return { ...request, id: runId, emit, settings: { ...settings, signals } };
        });
        // A run that is stopped before its turn comes has no list of calls yet.
        const result: RunResult =
          'calls' in ended
            ? ended
            : Object.assign(ended, { outputs: [], files: [], engine: used!.engineName, calls: [] });
        const error = result.status === 'error' && errorPreview(result.error.type, result.error);
        emit({ type: 'run-end', runId, status: result.status, usage: result.usage, ...(error && { error }) });
        return result;
      } catch (error) {
        const type = error instanceof Error ? error.name : 'Error';
        emit({ type: 'run-end', runId, status: 'rejected', error: errorPreview(type, error) });
        throw error;
      }
    };
    const result = run();
    result.catch(() => {});
    return {
      id: runId,
      result,
      events: { [Symbol.asyncIterator]: () => events[Symbol.asyncIterator]() },
      cancel: () => controller.abort(),
    };
  }

  /** Runs code in a session of its own. */
  executeAlone(code: string, options: ExecuteOptions): ExecutionHandle {
    return this.launch('execute', code, options, async (requestOn) => {
      const session = this.#openSession('one-run');
      const stop = (): Promise<void> => session.dispose();
      this.stoppers.add(stop);
      try {
        const request = requestOn(session);
        const script = prepareScript(code, request.settings);
        const result = await session.perform(request.settings, async (state, interrupt) => {
          await this.ready(interrupt);
          return this.run(state, script, new HostedRun(this, request, { interrupt }), interrupt);
        });
        if (!(this.options.platform instanceof ReplPlatform)) STATELESS.add(result);
        return result;
      } finally {
        this.stoppers.delete(stop);
        void stop();
      }
    });
  }

  ready(interrupt: Interrupt): Promise<void> | undefined {
    const refresh = (): Promise<void> | undefined =>
      this.catalogs.refresh((extension) => this.#parts!.coordinator.stateOf(extension))?.then(nothing);
    const attaching = this.attached()?.then(refresh) ?? refresh();
    // Load it before the run, or later calls would overtake one that waits for it. If loading fails, the call that
    // needs it says so.
    const loading = this.catalog.hasPlainSchemas ? loadPlainValidator()?.catch(nothing) : undefined;
    const waiting = loading ? Promise.all([attaching, loading]).then(nothing) : attaching;
    return waiting && interrupt.race(waiting);
  }

  /** @param script Left out to resume. */
  async run(state: SessionState, script: Script | undefined, host: HostedRun, stop: Interrupt): Promise<RunResult> {
    const { settings } = host;
    const keptBytes = script ? state.interpreter.heapBytes : 0;
    let ended: MontyResult | Pause | undefined;
    try {
      ended = await (script
        ? execute(state, { ...script, settings: this.#settingsFor(settings, script.source) }, host, stop)
        : state.resume(settings, host, stop));
    } finally {
      host.close(ended?.status === 'paused', ended?.status === 'ok' ? ended.value : undefined);
    }
    const flushing = host.flush();
    if (flushing) await flushing;
    const { id, calls, produced } = host.progress;
    const made = { outputs: produced.outputs, files: produced.files, engine: state.interpreter.engine.name, calls };
    const result: RunResult =
      ended.status === 'paused'
        ? { status: 'paused', approvals: requestsOf(ended, id), ...ended.report(settings), ...made }
        : Object.assign(ended, made);
    result.warnings = [...result.warnings, ...host.warnings];
    const dropped = callsMade(calls) - calls.length;
    if (dropped > 0) result.callsDropped = dropped;
    if (result.status === 'error') {
      const memory = { keptBytes, largestRead: host.largestRead };
      const hint =
        hintFor(result.error, script?.source ?? '', this.catalog, host.os.places) ??
        limitHint(result.error, settings.limits, memory);
      if (hint) result.error.hint = hint;
    }
    return result;
  }

  #settingsFor(settings: Settings, source: string): Settings {
    return this.#withStubs(this.#withDisplay(settings, source), source);
  }

  /** Whether `display` is ours, and no function or input of the host's. */
  givesDisplay({ externalFunctions, inputs }: Pick<Settings, 'externalFunctions' | 'inputs'>): boolean {
    return !this.catalog.findInPython('display') && !externalFunctions?.display && !(inputs && 'display' in inputs);
  }

  /** A preamble costs a run of its own, so a session gets this one only when a script may need it. */
  #withDisplay(settings: Settings, source: string): Settings {
    if (!/\bdisplay\b/.test(source) || !this.givesDisplay(settings)) return settings;
    return { ...settings, preambles: [...settings.preambles, DISPLAY_PREAMBLE] };
  }

  /** Only the functions that the source mentions are declared, so a check costs the same among 10,000. */
  #withStubs(settings: Settings, source: string): Settings {
    if (!settings.typeCheck) return settings;
    const tools = mentionedNames(source).flatMap((name) => this.catalog.findInPython(name) ?? []);
    return tools.length > 0 ? { ...settings, stubs: stubsFile(tools, settings.stubs, true) } : settings;
  }
}

/** The user's stubs come first, so that an error in them has the right line number. */
export function stubsFile(tools: readonly Tool[], own: string | undefined, isExact?: boolean): string {
  const parts = [own?.trimEnd(), ...(tools.length > 0 ? [STUB_IMPORTS, writeStubs(tools, isExact)] : [])].filter(
    Boolean,
  );
  return parts.map((part) => `${part}\n`).join('\n');
}

function errorPreview(type: string, error: unknown): { type: string; message: string } {
  return { type: preview(type), message: preview(messageOf(error)) };
}
