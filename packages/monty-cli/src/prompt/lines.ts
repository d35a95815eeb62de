import { createInterface, type Interface } from 'node:readline';
import { endLine } from '../output.ts';
import { MAX_HISTORY_LINES } from './history.ts';

export const HAS_TERMINAL: boolean = Boolean(process.stdin.isTTY && process.stderr.isTTY);

/** Standard input, a line at a time, with editing and history at a terminal. Lines typed ahead are kept. */
export class Lines {
  readonly #readline: Interface;
  #queue: string[] = [];
  #taken = 0;
  #isClosed = false;
  #wake: (() => void) | undefined;

  /** @param history Newest first. */
  constructor(onInterrupt: () => void, history: string[] = []) {
    this.#readline = createInterface({
      input: process.stdin,
      crlfDelay: Infinity,
      prompt: '',
      ...(HAS_TERMINAL && { output: process.stderr, history, historySize: MAX_HISTORY_LINES }),
    });
    this.#readline.on('line', (line) => {
      this.#readline.setPrompt('');
      this.#queue.push(line);
      this.#wake?.();
    });
    this.#readline.on('close', () => {
      this.#isClosed = true;
      this.#wake?.();
    });
    this.#readline.on('SIGINT', () => {
      this.#discardTyping();
      onInterrupt();
    });
  }

  /** The next line, or nothing at the end of the input or once `signal` is aborted. */
  async read(prompt: string, signal: AbortSignal): Promise<string | undefined> {
    if (this.#taken === this.#queue.length && !this.#isClosed && !signal.aborted) {
      this.#clearQueue();
      // The prompt would overwrite what a script printed with no newline.
      endLine('stderr');
      this.#readline.setPrompt(prompt);
      if (HAS_TERMINAL) this.#readline.prompt(this.#readline.line !== '');
      await new Promise<void>((resolve) => signal.addEventListener('abort', (this.#wake = () => resolve())));
      signal.removeEventListener('abort', this.#wake!);
    }
    return signal.aborted || this.#taken === this.#queue.length ? undefined : this.#queue[this.#taken++];
  }

  /** As `read`, but only a line entered after the question counts. */
  async ask(question: string, signal: AbortSignal): Promise<string | undefined> {
    const typedAhead = this.#queue.slice(this.#taken);
    this.#clearQueue();
    const answer = await this.read(question, signal);
    if (!signal.aborted) this.#queue = [...typedAhead, ...this.#queue.slice(this.#taken)];
    this.#taken = 0;
    return answer;
  }

  /** The next line with anything on it, if one has been pasted or piped already. */
  peek(): string | undefined {
    for (let at = this.#taken; at < this.#queue.length; at++) if (this.#queue[at]!.trim()) return this.#queue[at];
    return undefined;
  }

  close(): void {
    this.#readline.close();
  }

  #clearQueue(): void {
    this.#queue = [];
    this.#taken = 0;
  }

  #discardTyping(): void {
    this.#clearQueue();
    this.#readline.write(null, { ctrl: true, name: 'e' });
    this.#readline.write(null, { ctrl: true, name: 'u' });
    this.#readline.setPrompt('');
    process.stderr.write('^C\n');
  }
}
