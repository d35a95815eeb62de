import { MontyError } from '@monty-sdk/core';
import { type ApprovalDecision, formatResult, type MontyRuntime, type RunResult } from '@monty-sdk/runtime';
import { checkOptions, invalidArgument, type OptionRule, RULES } from '@monty-sdk/runtime/adapter';
import { assertRuntime, TEXT_RULES } from '../model-run.ts';
import { watchActivity } from './activity.ts';
import { findPaused, type Message, withOutput } from './messages.ts';
import { ANY_DATA } from './monty-tool.ts';
import { type MontyToolOutput, runningOutput, type RunningOutput, toOutput, waitingIds } from './output.ts';
import { keepMessages } from './run-messages.ts';

export interface ResumeToolOptions<M, Data = unknown> {
  /** The conversation with the paused result in it, as `ModelMessage`s or as `UIMessage`s. */
  messages: readonly M[];
  /** A decision for each call that waits, keyed by the request's id. */
  decisions: Readonly<Record<string, ApprovalDecision>>;
  /** What handlers get as `context.data`. Default: the runtime's `data`. */
  data?: Data;
  signal?: AbortSignal | undefined;
  /** The most text that the model gets. Default: 10,000. */
  maxChars?: number;
  /** Whether to send the model the images that the script displays. Default: true. */
  images?: boolean;
  /**
   * Called with each preliminary result while the script runs. Pass the chunk to the `write` of a UI message stream.
   */
  live?: (chunk: {
    type: 'tool-output-available';
    toolCallId: string;
    output: RunningOutput;
    preliminary: true;
  }) => unknown;
}

export interface ResumeToolResult<M> {
  /** A copy of the messages, with the script's result in place of the paused one. */
  messages: M[];
  /** The id of the tool call whose result was replaced. */
  toolCallId: string;
  /** The new result. If it is `'paused'` again, ask the user and do not call the model yet. */
  output: MontyToolOutput;
  result: RunResult;
}

const RESUME_RULES: Record<keyof ResumeToolOptions<Message>, OptionRule> = {
  messages: ['an array of messages', Array.isArray],
  decisions: RULES.record,
  data: ANY_DATA,
  signal: RULES.signal,
  maxChars: TEXT_RULES.maxChars,
  images: RULES.boolean,
  live: RULES.function,
};

/**
 * A `stopWhen` condition that ends the generation when a script has paused, for approval or for a value.
 *
 * @example stopWhen: [stepCountIs(10), pausedForApproval]
 */
export function pausedForApproval(options: {
  steps: readonly { toolResults: readonly { output: unknown }[] }[];
}): boolean {
  if (!Array.isArray(options?.steps)) throw invalidArgument('Pass pausedForApproval to stopWhen without calling it.');
  return (
    options.steps.at(-1)?.toolResults.some(({ output }: { output: unknown }) => waitingIds(output).length > 0) ?? false
  );
}

/**
 * Finishes a paused script with a person's decisions. The script comes from the session, so editing `messages` cannot
 * change it. If it has already been resumed, nothing runs, and you get the result of that earlier resume.
 */
export async function resumeTool<M extends Message, Data>(
  runtime: MontyRuntime<Data>,
  options: ResumeToolOptions<M, NoInfer<Data>>,
): Promise<ResumeToolResult<M>> {
  assertRuntime(runtime, 'resumeTool needs');
  checkOptions(options, RESUME_RULES, 'resumeTool');
  const { messages, decisions, data, signal, maxChars, images, live } = options;
  if (!messages || !decisions) throw invalidArgument('resumeTool needs "messages" and "decisions".');
  const place = findPaused(messages, Object.keys(decisions));
  if (!place) {
    const problem = 'No paused result among the messages is waiting for these decisions. Nothing ran.';
    throw new MontyError('invalid-argument', problem);
  }
  const run = runtime.resume(decisions, { data, signal, forModel: true });
  const before = messages.slice(0, place.message);
  // Tools expect `ModelMessage`s, and only the AI SDK can convert `UIMessage`s. So with those, tools get no messages.
  keepMessages(run, before.some(({ parts }) => parts) ? [] : before);
  const { toolCallId } = place;
  const activity =
    live &&
    (await watchActivity(run, (now) =>
      live({ type: 'tool-output-available', toolCallId, output: runningOutput(now), preliminary: true }),
    ));
  const result = await run.result;
  const output = {
    ...toOutput({ result, text: formatResult(result, { maxChars }) }, images),
    ...(activity && { activity }),
  };
  return { messages: withOutput(messages, place, output), toolCallId, output, result };
}
