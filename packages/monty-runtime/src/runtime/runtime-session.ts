import { MontyError, type MontyResult, unwrap } from '@monty-sdk/core';
import {
  assignment,
  execute,
  type Interrupt,
  type Pause,
  prepareScript,
  type Script,
  sealSnapshot,
  type Session,
  type SessionState,
  type Settings,
  snapshotInvalid,
} from '@monty-sdk/core/internal';
import type { Decisions } from '../bridge/answers.ts';
import { copy } from '../bridge/argument-values.ts';
import type { Dispatcher } from '../bridge/dispatcher.ts';
import { type Guard, HostedRun, type RunRequest } from '../bridge/hosted-run.ts';
import { requestsOf } from '../bridge/notes.ts';
import type { ExecuteOptions } from '../bridge/options.ts';
import type { ExtensionCoordinator } from '../extension/coordinator.ts';
import { hasRun } from '../llm/calls-text.ts';
import type { ApprovalRequest, Interruption, RunResult } from '../run-result.ts';
import { Contents, type PausedRun, withoutPause, withPauseDropped } from './contents.ts';
import { approvedNotes, checkDecisions, missingFunction } from './decisions.ts';
import { droppedRun, lastCalls, withEarlierRun } from './earlier-runs.ts';
import type { MontyRuntimeOptions, ResumeOptions } from './options.ts';
import { openRecord } from './record-bytes.ts';
import { type ResumedRun, unheardRuns, withResumedRun } from './resumed-runs.ts';
import { type Change, StoredSession } from './stored-session.ts';

type Options = Pick<MontyRuntimeOptions, 'session' | 'snapshotKey' | 'whenPaused'>;
type Work<T> = (state: SessionState, host: HostedRun, interrupt: Interrupt) => T | Promise<T>;

const unchanged = <T>(value: T): T => value;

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

  /**
   * Returns a promise if the stored session has not been read yet. It does not queue behind a run, since that run may
   * be the caller.
   */
  loaded(): Promise<void> | undefined {
    return this.isUnread ? Promise.race([this.#stored!.firstLoad, this.read(() => {})]) : undefined;
  }

  execute(code: string, request: RunRequest, limits: ExecuteOptions['limits']): Promise<RunResult | MontyResult> {
    const script = prepareScript(code, request.settings);
    const own = { ...limits };
    const { whenPaused = 'reject' } = this.#options;
    const isAside = whenPaused === 'aside';
    return this.session.perform(request.settings, (state, interrupt) =>
      this.#change(state, interrupt, {
        plan: () => {
          if (state.pause && whenPaused === 'reject') throw stillPaused();
          interrupt.throwIfStopped();
          return { run: { runId: request.id, approved: [] }, fallback: isAside ? unchanged : withPauseDropped };
        },
        work: async (guard, interrupted) => {
          if (state.pause && isAside) {
            return Object.assign(
              await this.#runAside(state, script, request, interrupt, guard),
              this.#takeNews(interrupted),
            );
          }
          this.#dropPause(state, request.settings);
          const host = new HostedRun(this.#dispatcher, request, { interrupt, guard, mayPause: true });
          const result = await this.#run(state, script, host, interrupt);
          const news = this.#takeNews(interrupted);
          if (result.status === 'paused') this.#notePause(host, request.id, { limits: own, news: copy(news) });
          return Object.assign(result, news);
        },
      }),
    );
  }

  async #runAside(
    state: SessionState,
    script: Script,
    request: RunRequest,
    interrupt: Interrupt,
    guard?: Guard,
  ): Promise<RunResult> {
    const aside = await state.copyBeforePause(interrupt);
    try {
      const host = new HostedRun(this.#dispatcher, request, { interrupt, guard, isAside: true });
      const result = await this.#run(aside, script, host, interrupt);
      return Object.assign(result, { stillWaiting: this.#requests(state) });
    } finally {
      aside.clear();
    }
  }

  /** Takes what the model has not yet been told about other runs, so that each thing is reported once. */
  #takeNews(interrupted: Interruption | undefined): PausedRun['news'] {
    const contents = this.#contents;
    const earlier = [...unheardRuns(contents.resumed), ...contents.earlier];
    if (earlier.length === 0 && !interrupted) return undefined;
    contents.earlier = [];
    contents.resumed = contents.resumed.map((run) => ({ ...run, isHeard: true }));
    return { ...(earlier.length > 0 && { earlier }), ...(interrupted && { interrupted }) };
  }

  resume(decisions: Decisions, request: RunRequest, options: ResumeOptions<never>): Promise<RunResult | MontyResult> {
    return this.session.perform(request.settings, async (state, interrupt) => {
      // Yield first, so that the caller has the handle, and can cancel, before any approved handler runs.
      await Promise.resolve();
      let goOn: (guard?: Guard, interrupted?: Interruption) => RunResult | Promise<RunResult>;
      return this.#change(state, interrupt, {
        plan: async () => {
          const before = options.forModel && this.#resumedBy(decisions, state);
          if (before) {
            goOn = (_, interrupted) => Object.assign(this.#recall(before, state), interrupted && { interrupted });
            return { run: { runId: request.id, approved: [] }, fallback: unchanged };
          }
          const { paused, settings } = await interrupt.race(this.#check(state, decisions, request, options.limits));
          const approved = [...paused.approved, ...approvedNotes(state.pause!, decisions, paused.id)];
          goOn = async (guard, interrupted) => {
            const turn = {
              interrupt,
              guard,
              mayPause: true,
              resumed: { progress: { ...paused, approved }, decisions },
            };
            const host = new HostedRun(this.#dispatcher, { ...request, settings }, turn);
            if (paused.trace) this.#dispatcher.observer?.resumed(request.id, paused.trace);
            const result = await this.#run(state, undefined, host, interrupt);
            if (result.status === 'paused')
              this.#notePause(host, request.id, { limits: paused.limits, news: paused.news });
            if (interrupted) result.interrupted = interrupted;
            this.#noteResumed(paused.id, decisions, result, options.forModel);
            return options.forModel ? Object.assign(result, copy(paused.news), interrupted && { interrupted }) : result;
          };
          return { run: { runId: request.id, approved: [...approved], calls: paused.calls }, fallback: withoutPause };
        },
        work: (guard, interrupted) => goOn(guard, interrupted),
      });
    });
  }

  /** Rejects as `resume` would, and changes nothing. */
  async check(decisions: Decisions, data: unknown): Promise<void> {
    const request = this.#dispatcher.request(this.session, { data });
    await this.read((state) => this.#check(state, decisions, request, undefined));
  }

  /** Gives the paused run, and the settings with which it goes on. */
  async #check(
    { pause }: SessionState,
    decisions: Decisions,
    { settings, data, os }: RunRequest,
    changes: ExecuteOptions['limits'],
  ): Promise<{ paused: PausedRun; settings: Settings }> {
    const { paused } = this.#contents;
    if (!pause || !paused) throw this.#nothingPaused();
    const own = { ...paused.limits, ...defined(changes) };
    const { limits } = this.#dispatcher.settings(this.#opened!.defaults, { limits: own });
    const { catalog } = this.#dispatcher;
    await checkDecisions(pause, decisions, { catalog, data, fs: os.fs, valueBytes: limits.valueBytes });
    return { paused: { ...paused, limits: own }, settings: { ...settings, limits } };
  }

  #noteResumed(runId: string, decisions: Decisions, result: RunResult, forModel: boolean | undefined): void {
    // In any other session, the only owner resumed the run and already has its result.
    const isShared = this.#stored !== undefined || this.#options.whenPaused === 'aside';
    const run = { runId, answered: [...decisions.keys()], result, isHeard: forModel || !isShared };
    this.#contents.resumed = withResumedRun(this.#contents.resumed, run);
  }

  #resumedBy(decisions: Decisions, state: SessionState): ResumedRun | undefined {
    const { resumed, paused } = this.#contents;
    const run = resumed.find(({ answered }) => answered.some((id) => decisions.has(id)));
    // If the run paused again, that pause may since have been dropped or have failed.
    return run?.result.status !== 'paused' || (state.pause && paused?.id === run.runId) ? run : undefined;
  }

  #recall(run: ResumedRun, state: SessionState): RunResult {
    this.#contents.resumed = this.#contents.resumed.map((each) => (each === run ? { ...run, isHeard: true } : each));
    const result = { ...copy(run.result), alreadyResumed: true };
    return result.status === 'paused' ? { ...result, approvals: this.#requests(state) } : result;
  }

  pendingApprovals(): Promise<ApprovalRequest[]> {
    return this.read((state) => this.#requests(state));
  }

  #requests(state: SessionState): ApprovalRequest[] {
    return requestsOf(state.pause, this.#contents.paused?.id);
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
      const { sections } = await openRecord(bytes, { key: this.#options.snapshotKey });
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
    const planning = change.plan?.();
    if (planning instanceof Promise) await planning;
    return change.work();
  }

  /** @param script Left out to resume. */
  async #run(
    state: SessionState,
    script: Script | undefined,
    host: HostedRun,
    interrupt: Interrupt,
  ): Promise<RunResult> {
    const contents = this.#contents;
    try {
      return await this.#dispatcher.run(state, script, host, interrupt);
    } catch (error) {
      const { id: runId, calls } = host.progress;
      if (calls.some(hasRun)) {
        contents.earlier = withEarlierRun(contents.earlier, { runId, fate: 'rejected', ...lastCalls(calls) });
      }
      throw error;
    }
  }

  #notePause(host: HostedRun, runId: string, kept: Pick<PausedRun, 'limits' | 'news'>): void {
    const trace = this.#dispatcher.observer?.markOf(runId);
    this.#contents.paused = { ...host.progress, ...kept, since: Date.now(), trace };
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
  const remedy = "Call resume() or discardPaused() first, or set whenPaused to 'aside' or 'discard'.";
  return new MontyError('invalid-state', `A run of this session is paused for approval. ${remedy}`);
}

function defined<T extends object>(values: T | undefined): Partial<T> {
  return Object.fromEntries(Object.entries(values ?? {}).filter(([, value]) => value !== undefined)) as Partial<T>;
}
