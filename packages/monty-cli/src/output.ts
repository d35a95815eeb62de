import { Console } from 'node:console';
import { describeError } from './exit.ts';

export type StreamName = 'stdout' | 'stderr';

/** With these a script could rewrite the screen, disguise a question or set the clipboard. */
const TERMINAL_CONTROL = /(?![\t\n\r])\p{Cc}/gu;

/** Whether the last text lacked a newline, on each stream that goes to a file or a pipe, and on the terminal. */
const isMidLine = { stdout: false, stderr: false, terminal: false };

/** A terminal is shown control characters as escapes. A pipe or a file gets the exact text. */
export function write(name: StreamName, text: string): void {
  const stream = process[name];
  if (!text) return;
  isMidLine[placeOf(name)] = !text.endsWith('\n');
  stream.write(stream.isTTY ? text.replace(TERMINAL_CONTROL, asEscape) : text);
}

/** Writes on a line of its own. */
export function writeLine(name: StreamName, text: string): void {
  endLine(name);
  write(name, `${text}\n`);
}

export function endLine(name: StreamName): void {
  if (isMidLine[placeOf(name)]) write(name, '\n');
}

export function writeJson(value: unknown): void {
  writeLine('stdout', JSON.stringify(value));
}

/** For trouble that is not the script's. It never shows a stack. */
export function showFailure(error: unknown, json: boolean): void {
  const { code, message } = describeError(error);
  writeLine('stderr', `monty-sdk: ${message}`);
  if (json) writeJson({ status: 'failed', error: { code, message } });
}

/** An extension's `console.log` must not end up among the results, or in the MCP stream. */
export function sendConsoleToStderr(): void {
  Object.assign(console, new Console(process.stderr));
}

export async function flushOutput(): Promise<void> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
}

function asEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function placeOf(name: StreamName): keyof typeof isMidLine {
  return process[name].isTTY ? 'terminal' : name;
}
