import { MontyError, type MontyResult, unwrap } from '@monty-sdk/core';
import {
  assignment,
  execute,
  type Interrupt,
  openSnapshot,
  type Pause,
  prepareScript,
  type Script,
  sealSnapshot,
  type Session,
  type SessionState,
  type Settings,
  snapshotInvalid,
} from '@monty-sdk/core/internal';
import type { Dispatcher } from '../bridge/dispatcher.ts';
import { HostedRun, type RunRequest } from '../bridge/hosted-run.ts';
import type { ExecuteOptions } from '../bridge/options.ts';
import type { ExtensionCoordinator } from '../extension/coordinator.ts';
import { hasRun } from '../llm/calls-text.ts';
import type { RunResult } from '../run-result.ts';
import { Contents, type PausedRun, withoutPause, withPauseDropped } from './contents.ts';
import { approvedNotes, type Decisions, missingFunction } from './decisions.ts';
import { droppedRun, lastCalls, withEarlierRun } from './earlier-runs.ts';
import type { MontyRuntimeOptions } from './options.ts';
import { type Change, StoredSession } from './stored-session.ts';

type Options = Pick<MontyRuntimeOptions, 'session' | 'snapshotKey' | 'whenPaused'>;
type Work<T> = (state: SessionState, host: HostedRun, interrupt: Interrupt) => T | Promise<T>;

/** The session of a stateful runtime. Its operations take effect in the order of their calls. */
export class RuntimeSession {
  readonly #dispatcher: Dispatcher;
  readonly #options: Options;
  readonly #contents: Contents;
  readonly #stored: StoredSession | undefined;
  #opened: Session | undefined;

  constructor(dispatcher: Dispatcher, coordinator: ExtensionCoordinator<never>, options: Options) {
    const { session, snapshotKey, whenPaused } = options;
    this.#dispatcher = dispatcher;
    this.#options = { snapshotKey, whenPaused };
    this.#contents = new Contents(dispatcher.os.scratch, coordinator);
    this.#stored = session && new StoredSession(session, snapshotKey, this.#contents);
  }

  get session(): Session {
    this.#dispatcher.checkNotDisposed();
    return (this.#opened ??= this.#dispatcher.openLastingSession());
  }

  get isUnread(): boolean {
    return this.#stored?.isLoaded === false;
  }

  /** Gives a promise until a stored session has first been read. It waits for no run, which may be waiting for it. */
  loaded(): Promise<void> | undefined {
    return this.isUnread ? Promise.race([this.#stored!.firstLoad, this.read(() => {})]) : undefined;
  }

  execute(code: string, request: RunRequest, limits: ExecuteOptions['limits']): Promise<RunResult | MontyResult> {
    const script = prepareScript(code, request.settings);
    const own = { ...limits };
    return this.session.perform(request.settings, (state, interrupt) =>
      this.#change(state, interrupt, {
        plan: () => {
          if (state.pause && this.#options.whenPaused !== 'discard') throw stillPaused();
          interrupt.throwIfStopped();
          return { run: { runId: request.id, approved: [] }, fallback: withPauseDropped };
        },
        work: async (guard) => {
          this.#dropPause(state, request.settings);
          const host = new HostedRun(this.#dispatcher, request, { interrupt, guard, mayPause: true });
          const result = await this.#run(state, script, host, interrupt, own);
          if (this.#contents.earlier.length > 0) result.earlier = this.#contents.earlier;
          this.#contents.earlier = [];
          return result;
        },
      }),
    );
  }

  resume(
    decisions: Decisions,
    request: RunRequest,
    limits: ExecuteOptions['limits'],
  ): Promise<RunResult | MontyResult> {
    let progress: PausedRun;
    return this.session.perform(request.settings, async (state, interrupt) => {
      // Or approved handlers would run before the caller has the handle with which to cancel them.
      await Promise.resolve();
      return this.#change(state, interrupt, {
        plan: () => {
          const { pause } = state;
          const { paused } = this.#contents;
          if (!pause || !paused) throw this.#nothingPaused();
          const reason = missingFunction(pause, this.#dispatcher.catalog);
          if (reason) throw new MontyError('invalid-state', `The session cannot be resumed: ${reason}.`);
          const approved = [...paused.approved, ...approvedNotes(pause, decisions)];
          interrupt.throwIfStopped();
          progress = { ...paused, approved, limits: { ...paused.limits, ...defined(limits) } };
          return { run: { runId: request.id, approved: [...approved], calls: paused.calls }, fallback: withoutPause };
        },
        work: async (guard) => {
          const merged = this.#dispatcher.settings(this.#opened!.defaults, { limits: progress.limits });
          const resumed = { ...request, settings: { ...request.settings, limits: merged.limits } };
          const turn = { interrupt, guard, mayPause: true, resumed: { progress, decisions } };
          const host = new HostedRun(this.#dispatcher, resumed, turn);
          return this.#run(state, undefined, host, interrupt, progress.limits);
        },
      });
    });
  }

  discardPaused(): Promise<void> {
    return this.write((state, { settings }) => this.#dropPause(state, settings));
  }

  clear(): Promise<void> {
    return this.write((state, { settings }) => {
      this.#dropPause(state, settings);
      state.clear();
    });
  }

  async setVar(name: string, value: unknown): Promise<void> {
    const script = assignment(name, value, this.#dispatcher.request(this.session).settings);
    const result = await this.write((state, host, interrupt) => {
      if (state.pause) throw stillPaused();
      const { os } = host.settings;
      return execute(state, { ...script, settings: { ...script.settings, os } }, host, interrupt);
    });
    unwrap(result);
  }

  snapshot(): Promise<Uint8Array> {
    return this.read(async (state, _, interrupt) => {
      return sealSnapshot(await this.#contents.save(state, interrupt), { key: this.#options.snapshotKey });
    });
  }

  restore(bytes: Uint8Array): Promise<void> {
    const checkPause = (pause: Pause): void => {
      const reason = missingFunction(pause, this.#dispatcher.catalog);
      if (reason) throw snapshotInvalid(reason);
    };
    return this.write(async (state, _, interrupt) => {
      const sections = await openSnapshot(bytes, { key: this.#options.snapshotKey });
      await this.#contents.load(sections, state, interrupt, checkPause);
    });
  }

  /** For work that changes nothing, and so needs no claim. */
  async read<T>(work: Work<T>): Promise<T> {
    const request = this.#dispatcher.request(this.session);
    return this.session.use(async (state, interrupt) => {
      await this.#dispatcher.ready(interrupt);
      await this.#stored?.refresh(state, interrupt);
      return this.#hosted(work, state, new HostedRun(this.#dispatcher, request, { interrupt }), interrupt);
    }, request.settings);
  }

  async write<T>(work: Work<T>): Promise<T> {
    const request = this.#dispatcher.request(this.session);
    return this.session.use(
      (state, interrupt) =>
        this.#change(state, interrupt, {
          work: (guard) =>
            this.#hosted(work, state, new HostedRun(this.#dispatcher, request, { interrupt, guard }), interrupt),
        }),
      request.settings,
    );
  }

  async #hosted<T>(work: Work<T>, state: SessionState, host: HostedRun, interrupt: Interrupt): Promise<T> {
    try {
      return await work(state, host, interrupt);
    } finally {
      host.close(false);
    }
  }

  async #change<T>(state: SessionState, interrupt: Interrupt, change: Change<T>): Promise<T> {
    const attaching = this.#dispatcher.ready(interrupt);
    if (attaching) await attaching;
    if (this.#stored) return this.#stored.change(state, interrupt, change);
    change.plan?.();
    return change.work(undefined);
  }

  /** @param script Left out to resume. */
  async #run(
    state: SessionState,
    script: Script | undefined,
    host: HostedRun,
    interrupt: Interrupt,
    limits: PausedRun['limits'],
  ): Promise<RunResult> {
    const contents = this.#contents;
    contents.paused = undefined;
    try {
      const result = await this.#dispatcher.run(state, script, host, interrupt);
      if (result.status === 'paused') contents.paused = { ...host.progress, limits, since: Date.now() };
      return result;
    } catch (error) {
      const { id: runId, calls } = host.progress;
      if (calls.some(hasRun)) {
        contents.earlier = withEarlierRun(contents.earlier, { runId, fate: 'rejected', ...lastCalls(calls) });
      }
      throw error;
    }
  }

  #dropPause(state: SessionState, settings: Settings): void {
    const contents = this.#contents;
    if (!state.pause) return;
    state.discardPaused(settings);
    if (contents.paused) contents.earlier = withEarlierRun(contents.earlier, droppedRun(contents.paused));
  }

  #nothingPaused(): MontyError {
    const why = this.#stored?.wasInterrupted
      ? 'An earlier run was interrupted, and the next result of execute() says which approved calls may have happened.'
      : 'It may have been resumed or discarded already.';
    return new MontyError('invalid-state', `No run of this session is paused. ${why}`);
  }
}

function stillPaused(): MontyError {
  const remedy = "Call resume() or discardPaused() first, or set whenPaused: 'discard'.";
  return new MontyError('invalid-state', `A run of this session is paused for approval. ${remedy}`);
}

function defined<T extends object>(values: T | undefined): Partial<T> {
  return Object.fromEntries(Object.entries(values ?? {}).filter(([, value]) => value !== undefined)) as Partial<T>;
}
