import { batch, type Signal, signal } from '@preact/signals';
import {
  type ApprovalDecision,
  type ApprovalRequest,
  defaultPlatform,
  type Diagnostic,
  type ExecutionHandle,
  MontyError,
  type MontyRuntime,
  type RunResult,
  type VariableInfo,
} from 'monty-sdk';
import { type Example, sourceOf } from '../examples/index.ts';
import { formatCall, formatRequest, messageOf } from '../ui/format.ts';
import { whenReady } from './engine.ts';
import { addSamples, fs, refreshFiles } from './files.ts';
import { recall, recallJson, remember } from './preferences.ts';
import { RunLog, type SavedLog } from './run-log.ts';

/** A page that closed during a run keeps its claim on a stored session until the lease runs out. */
const CLAIM_WAIT_MS = 8000;
const CLAIM_POLL_MS = 250;

/** One example at work: its code, its runtime, and what came of the last run. */
export class Workbench {
  readonly example: Example;
  readonly runtime: MontyRuntime;
  readonly code: Signal<string>;
  readonly log = new RunLog();
  readonly isRunning = signal(false);
  readonly result = signal<RunResult | undefined>(undefined);
  /** Trouble on the host's side. Whatever the Python does is a result. */
  readonly failure = signal<string | undefined>(undefined);
  readonly approvals = signal<readonly ApprovalRequest[]>([]);
  readonly variables = signal<readonly VariableInfo[]>([]);
  readonly diagnostics = signal<readonly Diagnostic[] | undefined>(undefined);
  /** The calls that may have happened in a run that the page did not see to its end. They stay until dismissed. */
  readonly doubtful = signal<readonly string[] | undefined>(undefined);
  /** The calls of a paused run that the last action dropped. */
  readonly dropped = signal<{ waiting: string[]; done: string[] } | undefined>(undefined);
  readonly #hasFiles: Promise<void>;
  readonly #isLoaded: Promise<void>;
  #stopping = new AbortController();

  constructor(example: Example) {
    this.example = example;
    this.runtime = example.createRuntime(fs);
    this.runtime.subscribe((event) => this.log.hear(event));
    this.code = signal(recall(`code:${example.id}`) ?? sourceOf(example, 'main.py'));
    this.#hasFiles = addSamples(example.samples ?? {});
    this.doubtful.value = recallJson(`doubtful:${example.id}`);
    this.#isLoaded = whenReady.then(() => this.#load());
  }

  edit(code: string): void {
    this.code.value = code;
    remember(`code:${this.example.id}`, code === sourceOf(this.example, 'main.py') ? undefined : code);
  }

  /** Starts again if a run is paused. */
  async run(): Promise<void> {
    if (this.isRunning.value) return;
    const code = this.code.value;
    this.#noteDropped();
    this.log.clear();
    await this.#follow(async (signal) => {
      await Promise.all([this.#hasFiles, this.#onceFree(() => this.runtime.discardPaused(), signal)]);
      return this.runtime.execute(code, { signal });
    });
  }

  async resume(decisions: Record<string, ApprovalDecision>): Promise<void> {
    if (this.isRunning.value) return;
    const approved = this.approvals.value.filter(({ id }) => decisions[id] === true).map(formatRequest);
    // The session tells of an interruption only with the next run's result, which is too late to warn of running it.
    remember(`resuming:${this.example.id}`, JSON.stringify(approved));
    this.dropped.value = undefined;
    await this.#follow(async (signal) => this.runtime.resume(decisions, { signal }));
  }

  stop(): void {
    this.#stopping.abort();
  }

  async clear(): Promise<void> {
    if (this.isRunning.value) return;
    this.#noteDropped();
    if (this.dropped.value) this.result.value = undefined;
    const clearing = this.#onceFree(() => this.runtime.clearState());
    await clearing.catch((error: unknown) => void (this.failure.value = messageOf(error)));
    await this.#readSession();
  }

  setDoubtful(calls: readonly string[] | undefined): void {
    this.doubtful.value = calls && [...new Set([...(this.doubtful.value ?? []), ...calls])];
    remember(`doubtful:${this.example.id}`, calls && JSON.stringify(this.doubtful.value));
  }

  /** Against the tools' stubs, and the names that the session has. */
  async check(code: string): Promise<readonly Diagnostic[]> {
    if (this.example.usesPackages) return [];
    await this.#isLoaded;
    const names = ['display', 'help', ...this.variables.value.map(({ name }) => name)];
    const inputs = Object.fromEntries(names.map((name) => [name, null]));
    const checked = defaultPlatform().typeCheck(code, { stubs: this.runtime.stubs(), inputs });
    // If the checker gives up, the footnote says that nothing was checked, and a run says why.
    return (this.diagnostics.value = await checked.catch(() => undefined)) ?? [];
  }

  async #load(): Promise<void> {
    // Reading would wait behind a run, which reads when it ends.
    if (this.isRunning.value) return;
    await this.#readSession();
    if (this.isRunning.value) return;
    const { id } = this.example;
    const [log, approved] = [recallJson<SavedLog>(`log:${id}`), recallJson<string[]>(`resuming:${id}`)];
    remember(`resuming:${id}`, undefined);
    // If the pause is still there, the resume never began.
    if (this.approvals.value.length > 0) return log && this.log.restore(log);
    if (approved) this.setDoubtful(approved);
  }

  #saveLog(isPaused: boolean): void {
    const [key, log] = [`log:${this.example.id}`, this.log.save()];
    if (remember(key, isPaused ? JSON.stringify(log) : undefined)) return;
    // Images may not fit.
    remember(key, JSON.stringify({ ...log, pieces: log.pieces.filter((piece) => 'text' in piece) }));
  }

  #noteDropped(): void {
    const waiting = this.approvals.value.map(formatRequest);
    const done = this.log.timeline.value.calls.filter(({ state }) => state === 'ok').map(formatCall);
    this.dropped.value = waiting.length > 0 ? { waiting, done } : undefined;
  }

  async #onceFree(change: () => Promise<void>, signal?: AbortSignal): Promise<void> {
    for (const giveUpAt = performance.now() + CLAIM_WAIT_MS; !signal?.aborted;) {
      try {
        return await change();
      } catch (error) {
        if (!(error instanceof MontyError && error.code === 'conflict')) throw error;
        if (performance.now() > giveUpAt) throw new Error('This example is running in another tab. Let it end first.');
        await new Promise((resolve) => setTimeout(resolve, CLAIM_POLL_MS));
      }
    }
  }

  async #follow(start: (signal: AbortSignal) => Promise<ExecutionHandle>): Promise<void> {
    this.#stopping = new AbortController();
    batch(() => {
      this.isRunning.value = true;
      this.result.value = this.failure.value = undefined;
      this.approvals.value = [];
    });
    let result: RunResult | undefined;
    try {
      result = await (await start(this.#stopping.signal)).result;
      this.log.settle(result);
      const { interrupted } = result;
      if (interrupted) this.setDoubtful(interrupted.approved.map(formatRequest));
      this.#saveLog(result.status === 'paused');
    } catch (error) {
      this.failure.value = messageOf(error);
    }
    remember(`resuming:${this.example.id}`, undefined);
    await Promise.all([this.#readSession(), refreshFiles()]);
    batch(() => {
      this.result.value = result;
      this.isRunning.value = false;
    });
  }

  async #readSession(): Promise<void> {
    try {
      this.approvals.value = await this.runtime.pendingApprovals();
      // A paused session cannot be looked into.
      if (this.approvals.value.length === 0) this.variables.value = await this.runtime.variables();
    } catch (error) {
      this.failure.value ??= messageOf(error);
    }
  }
}
