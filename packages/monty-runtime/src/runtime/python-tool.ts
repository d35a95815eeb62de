import { checkOptions, invalidArgument, PendingCallbacks, RULES } from '@monty-sdk/base';
import type { ExecutionHandle, InvokeOptions } from '../bridge/options.ts';
import { cleanCode } from '../llm/clean-code.ts';
import { type FormatOptions, formatResult } from '../llm/format-result.ts';
import type { RunResult } from '../run-result.ts';
import { MontyRuntime } from './runtime.ts';

export interface PythonToolOptions extends FormatOptions {
  /** Default: `python`. */
  name?: string;
  /** Default: the runtime's `systemPrompt()`. */
  description?: string;
  /** Gets each run's handle as it starts, for its `id` and its live `events`. */
  onStart?: (run: ExecutionHandle) => unknown;
  /** Called with the whole `RunResult` of each script, since `execute` gives only its text. */
  onResult?: (result: RunResult) => unknown;
}

export interface PythonToolInput {
  code: string;
  /** Clears all variables first. */
  restart?: boolean | null;
}

/** A tool that runs Python, and that fits any framework. */
export interface PythonTool<Data = unknown> {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: { type: 'object'; [keyword: string]: unknown };
  /** Resolves with text for the model, even if the input was bad or the script failed. */
  readonly execute: (input: PythonToolInput, options?: InvokeOptions<Data>) => Promise<string>;
}

const TOOL_RULES = {
  name: RULES.string,
  description: RULES.string,
  maxChars: RULES.wholeNumberFrom(1),
  stateless: RULES.boolean,
  onStart: RULES.function,
  onResult: RULES.function,
};

/** Makes a runtime into a tool for a model. Code fences and common indentation are taken off the code. */
export function pythonTool<Data>(runtime: MontyRuntime<Data>, options: PythonToolOptions = {}): PythonTool<Data> {
  if (!(runtime instanceof MontyRuntime)) throw invalidArgument('pythonTool needs a MontyRuntime.');
  checkOptions(options, TOOL_RULES, 'pythonTool');
  const { name = 'python', description, maxChars, stateless, onStart, onResult } = options;
  return {
    name,
    get description() {
      return description ?? runtime.systemPrompt({ stateless });
    },
    inputSchema: {
      type: 'object',
      properties: {
        code: { type: 'string', description: 'The Python to run.' },
        restart: { type: 'boolean', description: 'Clear all variables first.' },
      },
      required: ['code'],
      additionalProperties: false,
    },
    async execute(input, { signal, data } = {}) {
      if (typeof input?.code !== 'string') return 'Error: "code" must be a string of Python. Nothing ran.';
      let restart = input.restart === true && !signal?.aborted;
      // Clearing would drop a pause that the host has asked to keep.
      const keepsPause = runtime.whenPaused !== undefined && runtime.whenPaused !== 'discard';
      if (restart && keepsPause) restart = (await runtime.pendingApprovals()).length === 0;
      // Both are queued at once, so that no other run comes between them.
      const clearing = restart ? runtime.clearState() : undefined;
      const run = runtime.execute(cleanCode(input.code), { signal, data });
      clearing?.catch(run.cancel);
      const failures: unknown[] = [];
      const callbacks = new PendingCallbacks((error) => {
        failures.push(error);
        // Nobody will hear the result, so no more of the script should run.
        run.cancel();
      });
      let result: RunResult;
      try {
        callbacks.call(() => onStart?.(run));
        [, result] = await Promise.all([clearing, run.result]);
        if (failures.length === 0) callbacks.call(() => onResult?.(result));
        await callbacks.grace();
      } finally {
        callbacks.close();
      }
      if (failures.length > 0) throw failures[0];
      return formatResult(result, { maxChars, stateless });
    },
  };
}
