import type { BridgeEvent, RunResult } from 'monty-sdk';
import { outputsText } from 'monty-sdk/adapter';

const [BOLD, DIM] = [1, 2];

function styled(style: number, text: string): string {
  return process.stdout.isTTY && !process.env.NO_COLOR ? `\x1b[${style}m${text}\x1b[0m` : text;
}

/** A script's text must not drive the terminal. */
function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

function note(text: string): void {
  console.log(styled(DIM, plain(text)));
}

export function showSection(title: string, text: string = ''): void {
  console.log(`\n${styled(BOLD, `── ${plain(title)} ──`)}`);
  if (text) console.log(plain(text).trimEnd());
}

export function showEvent(event: BridgeEvent): void {
  if (event.type === 'print') process[event.stream].write(plain(event.text));
  else if (event.type === 'output') console.log(plain(outputsText([event.output])));
  else if (event.type === 'call-start') note(`→ ${event.name}(${event.args})`);
  else if (event.type === 'call-end') note(`← ${event.name}: ${event.outcome} after ${event.durationMs.toFixed(0)} ms`);
  else if (event.type === 'os-call') note(`· ${event.operation} ${event.path ?? ''}`);
  else if (event.type === 'events-dropped') note(`… ${event.count} events left out`);
}

export function showResult(result: RunResult): void {
  if (result.status === 'ok') showSection('Value', result.repr);
  if (result.status === 'error') showSection('Error', `${result.error.traceback}\n${result.error.hint ?? ''}`);
  for (const { line, message } of result.warnings) note(`Warning, line ${line}: ${message}`);
  const { hostCalls, cpuMs, wallMs } = result.usage;
  note(`\n${hostCalls} host calls, ${cpuMs.toFixed(1)} ms in Python, ${wallMs.toFixed(0)} ms in all`);
}
