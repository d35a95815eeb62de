import { type Continuation, MontyRepl } from '@monty-sdk/core';
import { MontyRuntime } from '@monty-sdk/runtime';
import type { Flags } from '../arguments.ts';
import { EXIT } from '../exit.ts';
import { STDIN } from '../files.ts';
import { endLine, showFailure, write, writeJson, writeLine } from '../output.ts';
import { runAndShow } from '../present.ts';
import { approveBy, denyAll } from '../prompt/approvals.ts';
import { readEntry } from '../prompt/entry.ts';
import { addToHistory, loadHistory } from '../prompt/history.ts';
import { HAS_TERMINAL, Lines } from '../prompt/lines.ts';
import { type Setup, setUp } from '../setup.ts';
import { stop, stopOn, stopped } from '../stop.ts';

const BANNER = 'Python in a sandbox. Ctrl-C cancels, Ctrl-D leaves, and .help says more.';
const COMMANDS = `.vars    List the variables
.reset   Forget the variables, and set the inputs again
.exit    Leave, as Ctrl-D does
help()   List the functions of the extensions
A blank line ends a block. Ctrl-C cancels a run, and puts the variables back as they were before it.`;
const LEAVE = /^(\.exit|(exit|quit)\(\))$/;

export async function repl(flags: Flags): Promise<number> {
  const session = new Session(await setUp(flags, [STDIN]), flags.json);
  try {
    await session.converse();
    return EXIT.ok;
  } finally {
    await session.dispose();
  }
}

class Session {
  readonly #lines: Lines;
  readonly #runtime: MontyRuntime;
  /** Used only to ask whether an entry is complete. */
  readonly #parser: MontyRepl;
  readonly #inputs: Setup['inputs'];
  readonly #folder: Setup['folder'];
  readonly #json: boolean;
  /** The entry that is being typed or run. Ctrl-C ends it. */
  #turn = new AbortController();
  #isAnswering = false;

  constructor({ options, inputs, folder }: Setup, json: boolean) {
    const onApproval = HAS_TERMINAL ? approveBy((question, signal) => this.#lines.ask(question, signal)) : denyAll;
    this.#runtime = new MontyRuntime({ ...options, onApproval });
    this.#parser = new MontyRepl({ platform: options.platform });
    this.#lines = new Lines(() => this.#turn.abort(), HAS_TERMINAL ? loadHistory() : []);
    this.#inputs = inputs;
    this.#folder = folder;
    this.#json = json;
  }

  async converse(): Promise<void> {
    stopOn('SIGTERM');
    // At a terminal Ctrl-C comes as a key. From a pipe it is a signal, and the only way out of waiting for input.
    process.on('SIGINT', () => (this.#isAnswering || HAS_TERMINAL ? this.#turn.abort() : stop('SIGINT')));
    stopped.addEventListener('abort', () => this.#turn.abort());
    await this.#setInputs();
    if (HAS_TERMINAL) writeLine('stderr', BANNER);
    while (!stopped.aborted) {
      const { signal } = (this.#turn = new AbortController());
      const entry = await readEntry(this.#lines, (code) => this.#detect(code), signal);
      if (signal.aborted) continue;
      if (entry === undefined && HAS_TERMINAL) write('stderr', '\n');
      if (entry === undefined || (await this.#meansLeave(entry.trim()))) return;
      if (HAS_TERMINAL) addToHistory(entry);
      this.#isAnswering = true;
      await this.#answer(entry, signal);
      this.#isAnswering = false;
      endLine('stdout');
    }
  }

  async dispose(): Promise<void> {
    this.#lines.close();
    await Promise.all([this.#runtime.dispose(), this.#parser.dispose()]);
  }

  async #answer(code: string, signal: AbortSignal): Promise<void> {
    const command = code.trim();
    try {
      if (command === '.help') writeLine('stderr', COMMANDS);
      else if (command === '.vars') await this.#listVariables();
      else if (command === '.reset') await this.#runtime.clearState().then(() => this.#setInputs());
      else
        await runAndShow(this.#runtime, { name: '<repl>', code }, { json: this.#json, signal, folder: this.#folder });
    } catch (error) {
      // The run has been rolled back, so the variables are still worth keeping.
      showFailure(error, this.#json);
    }
  }

  async #meansLeave(entry: string): Promise<boolean> {
    if (entry !== 'exit' && entry !== 'quit') return LEAVE.test(entry);
    return !(await this.#runtime.variables()).some(({ name }) => name === entry);
  }

  /**
   * If the check fails, for example because the code is too long, we run the code anyway. The run then reports the
   * problem.
   */
  #detect(code: string): Promise<Continuation> {
    return this.#parser.detectContinuation(code).catch(() => 'complete');
  }

  async #setInputs(): Promise<void> {
    for (const [name, value] of Object.entries(this.#inputs)) await this.#runtime.setVar(name, value);
  }

  async #listVariables(): Promise<void> {
    const variables = await this.#runtime.variables();
    if (this.#json) writeJson({ status: 'ok', variables });
    else for (const { name, type, preview } of variables) writeLine('stdout', `${name}: ${type} = ${preview}`);
  }
}
