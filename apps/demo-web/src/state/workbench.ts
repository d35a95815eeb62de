import { batch, type Signal, signal } from '@preact/signals';
import {
  type ApprovalDecision,
  type ApprovalRequest,
  defaultPlatform,
  type Diagnostic,
  type ExecutionHandle,
  type MontyRuntime,
  type RunResult,
  type VariableInfo,
} from 'monty-sdk';
import { type Example, sourceOf } from '../examples/index.ts';
import { messageOf } from '../ui/format.ts';
import { whenReady } from './engine.ts';
import { addSamples, fs, refreshFiles } from './files.ts';
import { recall, remember } from './preferences.ts';
import { RunLog } from './run-log.ts';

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
  readonly #hasFiles: Promise<void>;
  readonly #isLoaded: Promise<void>;
  #stopping = new AbortController();

  constructor(example: Example) {
    this.example = example;
    this.runtime = example.createRuntime(fs);
    this.runtime.subscribe((event) => this.log.hear(event));
    this.code = signal(recall(`code:${example.id}`) ?? sourceOf(example, 'main.py'));
    this.#hasFiles = addSamples(example.samples ?? {});
    // Reading would wait behind a run, which reads when it ends.
    this.#isLoaded = whenReady.then(() => (this.isRunning.value ? undefined : this.#readSession()));
  }

  edit(code: string): void {
    this.code.value = code;
    remember(`code:${this.example.id}`, code === sourceOf(this.example, 'main.py') ? undefined : code);
  }

  /** Starts again if a run is paused. */
  async run(): Promise<void> {
    if (this.isRunning.value) return;
    const code = this.code.value;
    this.log.clear();
    await this.#follow(async (signal) => {
      await Promise.all([this.#hasFiles, this.runtime.discardPaused()]);
      return this.runtime.execute(code, { signal });
    });
  }

  async resume(decisions: Record<string, ApprovalDecision>): Promise<void> {
    if (!this.isRunning.value) await this.#follow(async (signal) => this.runtime.resume(decisions, { signal }));
  }

  stop(): void {
    this.#stopping.abort();
  }

  async clear(): Promise<void> {
    if (this.isRunning.value) return;
    await this.runtime.clearState().catch((error: unknown) => void (this.failure.value = messageOf(error)));
    await this.#readSession();
  }

  /** Against the tools' stubs, and the variables that the session has. */
  async check(code: string): Promise<readonly Diagnostic[]> {
    await this.#isLoaded;
    const inputs = Object.fromEntries(this.variables.value.map(({ name }) => [name, null]));
    const checked = defaultPlatform().typeCheck(code, { stubs: this.runtime.stubs(), inputs });
    // If the checker gives up, the footnote says that nothing was checked, and a run says why.
    return (this.diagnostics.value = await checked.catch(() => undefined)) ?? [];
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
    } catch (error) {
      this.failure.value = messageOf(error);
    }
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
