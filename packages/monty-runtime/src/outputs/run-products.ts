import { messageOf } from '@monty-sdk/base';
import type { Diagnostic, OsCall } from '@monty-sdk/core';
import type { Callee } from '@monty-sdk/core/internal';
import type { FileSystem } from '@monty-sdk/vfs';
import { count, sizeText } from '../llm/text.ts';
import type { FileViews } from '../os-call/session-files.ts';
import type { SessionOs } from '../os-call/session-os.ts';
import { patiently } from '../patience.ts';
import { type AskOs, displayCallee, outputsOf, picturesIn, showCallee } from './display.ts';
import { FileChanges, MAX_LISTED_FILES } from './file-changes.ts';
import { MAX_OUTPUT_BYTES, MAX_OUTPUTS, OutputLog } from './output-log.ts';
import type { Output, Produced } from './output.ts';
import { SHOW } from './preamble.ts';

/** These warnings are about the whole run, and no line of it. */
export const RUN_WARNINGS: readonly string[] = ['unstored-file', 'outputs-dropped', 'files-unlisted', 'result-cut'];

/** All that one run displays, and all that it changes in the files. */
export class RunProducts {
  readonly #os: SessionOs;
  readonly #log: OutputLog;
  readonly #changes: FileChanges;
  readonly #views: FileViews;
  #lostWrites: string | undefined;

  /** @param before What the run had produced when it paused. */
  constructor(os: SessionOs, onOutput: (output: Output) => void, before?: Produced) {
    this.#os = os;
    this.#log = new OutputLog(onOutput, before);
    this.#changes = new FileChanges(before);
    this.#views = {
      view: (layout) => {
        const view = os.files.view(layout);
        return { ...view, fs: this.#changes.watch(view.fs) };
      },
    };
  }

  /** The files, for the run's handlers. */
  get fs(): FileSystem {
    return this.#changes.watch(this.#os.fs);
  }

  get produced(): Produced {
    const { outputs, dropped } = this.#log;
    const { list, hasUnlisted } = this.#changes;
    return { outputs: [...outputs], outputsDropped: dropped, files: list, hasUnlistedFiles: hasUnlisted };
  }

  get warnings(): Diagnostic[] {
    const { dropped } = this.#log;
    const limits = `${MAX_OUTPUTS} outputs and ${sizeText(MAX_OUTPUT_BYTES)}`;
    const messages = [
      this.#lostWrites && `Some of what was written could not be stored: ${this.#lostWrites}`,
      dropped > 0 && `${count(dropped, 'output')} could not be shown: a run can display ${limits}.`,
      this.#changes.hasUnlisted && `Not all changed files are listed. The list holds at most ${MAX_LISTED_FILES}.`,
    ];
    const place = { line: 1, column: 1, endLine: 1, endColumn: 1 };
    return messages.flatMap((message, at) =>
      message ? [{ rule: RUN_WARNINGS[at]!, severity: 'warning' as const, message, ...place }] : [],
    );
  }

  handleOs(call: OsCall): unknown {
    return this.#os.handle(call, this.#views);
  }

  /** The functions behind Python's `display`. */
  find(name: string, ask: AskOs): Callee | undefined {
    if (name === SHOW) return showCallee(this.#log, ask);
    return name === 'display' ? displayCallee(this.#log, ask, this.#os.settings?.cwd ?? '/') : undefined;
  }

  /** For a handler, which may go on to change its own bytes. */
  display(value: unknown): void {
    for (const output of outputsOf(value)) {
      this.#log.add(output.type === 'image' ? { ...output, bytes: new Uint8Array(output.bytes) } : output);
    }
  }

  showPictures(lastValue: unknown): void {
    for (const output of picturesIn(lastValue)) this.#log.add(output);
  }

  /** Waits for writes that are under way, or that a file system has held back. */
  async flush(): Promise<void> {
    await this.#changes.settled();
    try {
      await patiently('the file system', () => this.#os.flush());
    } catch (error) {
      this.#lostWrites = messageOf(error);
    }
    await this.#changes.recheck(this.#os.fs);
  }
}
