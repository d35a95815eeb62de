import { type Diagnostic, type MontyException, toJson } from '@monty-sdk/core';
import type { MontyRuntime, Output, RunResult } from '@monty-sdk/runtime';
import { messageOf, outputsText } from '@monty-sdk/runtime/adapter';
import { EXIT, exitCodeOfException } from './exit.ts';
import type { Script } from './files.ts';
import { write, writeJson, writeLine } from './output.ts';
import type { OutputFolder } from './save-outputs.ts';
import { stopped } from './stop.ts';

interface Presentation {
  json: boolean;
  signal: AbortSignal;
  inputs?: Record<string, unknown>;
  folder: OutputFolder | undefined;
}

/** Runs a script and shows how it went. Gives the exit code. */
export async function runAndShow(
  runtime: MontyRuntime,
  { name, code }: Script,
  { json, signal, inputs, folder }: Presentation,
): Promise<number> {
  const onPrint = json ? undefined : (text: string, stream: 'stdout' | 'stderr'): void => write(stream, text);
  const stopListening = runtime.subscribe((event) => {
    if (event.type === 'output' && !json) showOutput(event.output, folder !== undefined);
  });
  const result = await runtime
    .execute(code, { scriptName: name, signal, inputs, onPrint })
    .result.finally(stopListening);
  const hasSavedAll = !folder || (await saveOutputs(result.outputs, runtime, folder));
  if (json) writeJson(toJson(result));
  else if (stopped.reason !== EXIT.SIGPIPE) show(result, name);
  if (result.status === 'error') return exitCodeOfException(result.error);
  if (!hasSavedAll) return EXIT.hostFailed;
  // Exit with an error, so that a program reading the output does not take it for complete.
  return result.truncated ? EXIT.limit : EXIT.ok;
}

/** In the form that editors and CI logs turn into links. */
export function formatDiagnostic(file: string, { line, column, severity, message, rule }: Diagnostic): string {
  return `${file}:${line}:${column}: ${severity}: ${message} [${rule}]`;
}

function showOutput(output: Output, willBeSaved: boolean): void {
  if (output.type === 'text' || output.type === 'table') writeLine('stdout', outputsText([output]));
  else if (output.type === 'file') writeLine('stderr', outputsText([output]));
  else if (!willBeSaved) writeLine('stderr', `[${output.mediaType}] To save it, add --outputs FOLDER.`);
}

/** Returns whether all the outputs were saved. One that fails does not stop the rest. */
async function saveOutputs(outputs: Output[], { fs }: MontyRuntime, folder: OutputFolder): Promise<boolean> {
  let hasSavedAll = true;
  for (const output of outputs) {
    try {
      const isCut = output.type === 'table' && output.rows.length < output.totalRows;
      const note = isCut ? `, with the first ${output.rows.length} of ${output.totalRows} rows` : '';
      writeLine('stderr', `Saved ${await folder.save(output, fs)}${note}`);
    } catch (error) {
      hasSavedAll = false;
      writeLine('stderr', `monty-sdk: an output could not be saved: ${messageOf(error)}`);
    }
  }
  return hasSavedAll;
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
