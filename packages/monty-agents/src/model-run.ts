import { MontyError } from '@monty-sdk/core';
import {
  type ApprovalDecision,
  type ApprovalRequest,
  type InvokeOptions,
  formatResult,
  MontyRuntime,
  pythonTool,
  type PythonToolInput,
  type PythonToolOptions,
  type RunResult,
} from '@monty-sdk/runtime';
import { invalidArgument, type Lock, type OptionRule, RULES } from '@monty-sdk/runtime/adapter';

/** The outcome of a model's tool call. There is no `result` if nothing ran. */
export interface Outcome {
  text: string;
  result?: RunResult | undefined;
  /** Why decisions could not be used. */
  problem?: string;
}

/** What every adapter can be told about showing a run. */
export interface ShowOptions {
  /** Sends the model the images that a script displays. Turn it off for a model that takes only text. Default: true. */
  images?: boolean;
  /** Streams calls, their progress and printed text while the script runs. The model gets none of it. Default: false. */
  live?: boolean;
}

export const SHOW_RULES: Record<keyof ShowOptions, OptionRule> = { images: RULES.boolean, live: RULES.boolean };

export const TEXT_RULES: Record<'description' | 'maxChars', OptionRule> = {
  description: RULES.string,
  maxChars: RULES.wholeNumberFrom(1),
};

/** While a run is paused, even `restart` is refused, since it would throw away the question that a person was asked. */
export const STILL_PAUSED: Outcome = {
  text: 'Nothing ran: an earlier script is waiting for a person. Stop, and wait for their answer.',
};

export function nobodyToAsk({ kind }: ApprovalRequest): ApprovalDecision {
  return { deny: `it needs ${kind === 'value' ? 'an answer' : 'approval'}, and nobody can be asked here` };
}

export function assertRuntime(runtime: unknown, demand: string): void {
  if (!(runtime instanceof MontyRuntime)) throw invalidArgument(`${demand} a MontyRuntime.`);
}

/** `pythonTool`'s `execute`, with the result beside its text. */
export async function runForModel<Data>(
  runtime: MontyRuntime<Data>,
  input: PythonToolInput,
  { signal, data, onResult, ...options }: InvokeOptions<Data> & PythonToolOptions,
): Promise<Outcome> {
  let result: RunResult | undefined;
  const tool = pythonTool(runtime, {
    ...options,
    onResult(ended) {
      result = ended;
      return onResult?.(ended);
    },
  });
  const text = await tool.execute(input, { signal, data });
  return { text, result };
}

/**
 * Like `runForModel`, for a paused script. If the decisions cannot be used, it gives the reason, and the script stays
 * paused.
 */
export async function resumeForModel<Data>(
  runtime: MontyRuntime<Data>,
  decisions: Record<string, ApprovalDecision>,
  { signal, data, onStart, maxChars, stateless }: InvokeOptions<Data> & PythonToolOptions,
): Promise<Outcome> {
  const run = runtime.resume(decisions, { signal, data, forModel: true });
  onStart?.(run);
  try {
    const result = await run.result;
    return { text: formatResult(result, { maxChars, stateless }), result };
  } catch (error) {
    if (!(error instanceof MontyError && ['invalid-argument', 'invalid-state'].includes(error.code))) throw error;
    return { text: error.message, problem: error.message };
  }
}

/** Lets a call see whether the one before it paused. A stateless runtime never pauses, so its calls may overlap. */
export function inTurn<Data, T>(runtime: MontyRuntime<Data>, turns: Lock, call: () => Promise<T>): Promise<T> {
  return runtime.stateless ? call() : turns.exclusive({}, call);
}
