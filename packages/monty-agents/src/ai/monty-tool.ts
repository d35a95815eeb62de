import {
  type ExecutionHandle,
  type MontyRuntime,
  pythonTool,
  type PythonToolInput,
  type RunResult,
} from '@monty-sdk/runtime';
import { checkOptions, Lock, type OptionRule, RULES } from '@monty-sdk/runtime/adapter';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import {
  assertRuntime,
  inTurn,
  type Outcome,
  runForModel,
  SHOW_RULES,
  type ShowOptions,
  STILL_PAUSED,
  TEXT_RULES,
} from '../model-run.ts';
import { type Activity, updatesThenResult, watchActivity } from './activity.ts';
import { type DescribedSchema, describedSchema } from './described-schema.ts';
import { failGeneration } from './host-failure.ts';
import { findPaused, type Message } from './messages.ts';
import {
  type ModelOutput,
  type MontyToolOutput,
  runningOutput,
  type RunningOutput,
  toModelOutput,
  toOutput,
} from './output.ts';
import { keepMessages } from './run-messages.ts';

export interface MontyToolOptions<Data = unknown> extends Pick<ShowOptions, 'images'> {
  /** Default: the runtime's `systemPrompt()`. */
  description?: string;
  /** The most text that the model gets from one call. Default: 10,000. */
  maxChars?: number;
  /**
   * What handlers get as `context.data`, if the AI SDK was given no context for this tool. Default: the runtime's
   * `data`.
   */
  data?: Data;
  /** Called with the whole `RunResult` of each script. */
  onResult?: (result: RunResult) => unknown;
}

/** What AI SDK 6 and 7 give a tool. */
interface CallOptions {
  toolCallId?: string;
  messages?: readonly Message[];
  abortSignal?: AbortSignal | undefined;
  experimental_context?: unknown;
  context?: unknown;
}

/** A tool for `generateText`, `streamText` and `ToolLoopAgent`. */
export interface MontyTool<Data = unknown> {
  readonly description: string;
  readonly inputSchema: DescribedSchema<PythonToolInput>;
  /** It accepts anything, and is there so that AI SDK 7 types this tool's entry in `toolsContext` as the `data`. */
  readonly contextSchema: DescribedSchema<Data | undefined>;
  readonly execute: (input: PythonToolInput, options: CallOptions) => Promise<MontyToolOutput>;
  readonly toModelOutput: (options: { output: MontyToolOutput }) => ModelOutput;
}

/** The tool with `live`. Its `execute` yields preliminary results, and then the real one. */
export interface LiveMontyTool<Data = unknown> extends Omit<MontyTool<Data>, 'execute' | 'toModelOutput'> {
  readonly execute: (input: PythonToolInput, options: CallOptions) => AsyncIterable<MontyToolOutput | RunningOutput>;
  readonly toModelOutput: (options: { output: MontyToolOutput | RunningOutput }) => ModelOutput;
}

/** The calls that a model asked for at once. */
interface Step {
  turns: Lock;
  hasPaused: boolean;
}

export const ANY_DATA: OptionRule = ['anything', () => true];

const TOOL_RULES = { ...TEXT_RULES, ...SHOW_RULES, data: ANY_DATA, onResult: RULES.function };

/**
 * Holds a host's error from `execute` until `toModelOutput` throws it, which also ends the generation. This is needed
 * when someone has wrapped `execute`, because `failGeneration` then cannot reach the tool.
 */
const failures = new WeakMap<object, unknown>();
/** Keyed by the `messages` array, which all the calls of one step share. */
const steps = new WeakMap<object, WeakMap<object, Step>>();

function stepOf(runtime: object, messages: object): Step {
  const byRuntime = steps.get(messages) ?? new WeakMap<object, Step>();
  const step = byRuntime.get(runtime) ?? { turns: new Lock(), hasPaused: false };
  steps.set(messages, byRuntime.set(runtime, step));
  return step;
}

function validateInput(input: unknown): StandardSchemaV1.Result<PythonToolInput> {
  const { code, restart } = (input ?? {}) as Partial<PythonToolInput>;
  if (typeof code !== 'string') return { issues: [{ message: '"code" must be a string of Python' }] };
  if (typeof (restart ?? false) !== 'boolean') return { issues: [{ message: '"restart" must be true or false' }] };
  return { value: input as PythonToolInput };
}

/**
 * Whether the user has written again since the pause, or removed it from the conversation. The model cannot do either.
 */
function userHasMovedOn(messages: readonly Message[], waiting: readonly string[]): boolean {
  const place = findPaused(messages, waiting);
  return !place || messages.slice(place.message + 1).some(({ role }) => role === 'user');
}

/**
 * Makes a runtime into a tool for the AI SDK.
 *
 * @example generateText({ model, prompt, tools: { python: montyTool(runtime) }, stopWhen: stepCountIs(10) })
 */
export function montyTool<Data>(
  runtime: MontyRuntime<Data>,
  options: MontyToolOptions<NoInfer<Data>> & { live: true },
): LiveMontyTool<Data>;
export function montyTool<Data>(
  runtime: MontyRuntime<Data>,
  options?: MontyToolOptions<NoInfer<Data>> & { live?: false },
): MontyTool<Data>;
export function montyTool<Data>(
  runtime: MontyRuntime<Data>,
  options: MontyToolOptions<Data> & ShowOptions = {},
): MontyTool<Data> | LiveMontyTool<Data> {
  assertRuntime(runtime, 'montyTool needs');
  checkOptions(options, TOOL_RULES, 'montyTool');
  const { description, maxChars, onResult, images, live } = options;
  const tool = pythonTool(runtime, { description });

  async function run(
    input: PythonToolInput,
    call: CallOptions,
    step: Step,
    watch: (run: ExecutionHandle) => void,
  ): Promise<Outcome> {
    const { messages = [], abortSignal: signal } = call;
    const waiting = runtime.whenPaused === 'aside' ? [] : (await runtime.pendingApprovals()).map(({ id }) => id);
    if (waiting.length > 0) {
      const hasMovedOn = !step.hasPaused && call.messages && userHasMovedOn(messages, waiting);
      if (!hasMovedOn || runtime.whenPaused === 'reject') return STILL_PAUSED;
      await runtime.discardPaused();
    }
    const data = (call.context ?? call.experimental_context ?? options.data) as Data | undefined;
    const outcome = await runForModel(runtime, input, {
      signal,
      data,
      maxChars,
      onResult,
      onStart(handle) {
        keepMessages(handle, messages, call);
        watch(handle);
      },
    });
    step.hasPaused = outcome.result?.status === 'paused';
    return outcome;
  }

  async function answer(
    caller: object | undefined,
    input: PythonToolInput,
    call: CallOptions,
    report?: (output: RunningOutput) => void,
  ): Promise<MontyToolOutput> {
    const step = stepOf(runtime, call.messages ?? {});
    let watching: Promise<Activity> | undefined;
    const watch = (handle: ExecutionHandle): void => {
      if (report) watching = watchActivity(handle, (activity) => report(runningOutput(activity)));
    };
    try {
      const output = toOutput(await inTurn(runtime, step.turns, () => run(input, call, step, watch)), images);
      return watching ? { ...output, activity: await watching } : output;
    } catch (error) {
      await watching;
      // Let pending updates reach the UI first, or one of them would set off `failGeneration` in the wrong place.
      if (report) await new Promise((resolve) => setTimeout(resolve));
      if (caller && call.toolCallId !== undefined) failGeneration(caller, error);
      if (report) throw error;
      const output: MontyToolOutput = { status: 'error', text: 'The host failed, through no fault of the code.' };
      failures.set(output, error);
      return output;
    }
  }

  return {
    get description() {
      return tool.description;
    },
    inputSchema: describedSchema(tool.inputSchema, validateInput),
    contextSchema: describedSchema({}, (value) => ({ value: value as Data | undefined })),
    execute(this: object | undefined, input: PythonToolInput, call: CallOptions = {}) {
      if (!live) return answer(this, input, call);
      return updatesThenResult<MontyToolOutput | RunningOutput>((report) => answer(this, input, call, report));
    },
    toModelOutput({ output }: { output: MontyToolOutput | RunningOutput }) {
      if (!failures.has(output)) return toModelOutput(output);
      const error = failures.get(output);
      // Throw only once. The output may stay in a chat's history, and converting that later must not fail.
      failures.delete(output);
      throw error;
    },
  } as MontyTool<Data> | LiveMontyTool<Data>;
}
