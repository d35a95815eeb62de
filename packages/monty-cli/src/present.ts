import { type Diagnostic, type MontyException, toJson } from '@monty-sdk/core';
import type { MontyRuntime, RunResult } from '@monty-sdk/runtime';
import { EXIT, exitCodeOfException } from './exit.ts';
import type { Script } from './files.ts';
import { write, writeJson, writeLine } from './output.ts';
import { stopped } from './stop.ts';

interface Presentation {
  json: boolean;
  signal: AbortSignal;
  inputs?: Record<string, unknown>;
}

/** Runs a script and shows how it went. Gives the exit code. */
export async function runAndShow(
  runtime: MontyRuntime,
  { name, code }: Script,
  { json, signal, inputs }: Presentation,
): Promise<number> {
  const onPrint = json ? undefined : (text: string, stream: 'stdout' | 'stderr'): void => write(stream, text);
  const result = await runtime.execute(code, { scriptName: name, signal, inputs, onPrint }).result;
  if (json) writeJson(toJson(result));
  else if (stopped.reason !== EXIT.SIGPIPE) show(result, name);
  if (result.status === 'error') return exitCodeOfException(result.error);
  // Whatever reads the output must not take a part for the whole.
  return result.truncated ? EXIT.limit : EXIT.ok;
}

/** In the form that editors and CI logs turn into links. */
export function formatDiagnostic(file: string, { line, column, severity, message, rule }: Diagnostic): string {
  return `${file}:${line}:${column}: ${severity}: ${message} [${rule}]`;
}

function show(result: RunResult, file: string): void {
  for (const warning of result.warnings) writeLine('stderr', formatDiagnostic(file, warning));
  if (result.truncated) writeLine('stderr', 'The output was cut short. For all of it, add --limit outputBytes=none.');
  if (result.status === 'ok' && result.value !== null) writeLine('stdout', result.repr);
  if (result.status === 'error') for (const line of explain(result.error, file)) writeLine('stderr', line);
}

function explain({ kind, traceback, diagnostics, hint, limit }: MontyException, file: string): string[] {
  if (kind === 'cancelled') return ['Interrupted.'];
  const lines = diagnostics?.map((diagnostic) => formatDiagnostic(file, diagnostic)) ?? [traceback];
  if (hint) lines.push(`Hint: ${hint}`);
  if (limit) lines.push(`To allow more, add --limit ${limit}=VALUE.`);
  return lines;
}
