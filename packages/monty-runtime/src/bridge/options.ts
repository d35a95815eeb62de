import { type OptionRule, RULES } from '@monty-sdk/base';
import type { MontyPlatform, OsHandler, RunOptions } from '@monty-sdk/core';
import { engineOf, PLATFORM_RULE, RUN_RULES } from '@monty-sdk/core/internal';
import type { OsOptions } from '../os-call/options.ts';
import type { ApprovalDecision, ApprovalRequest, RunResult } from '../run-result.ts';
import type { HostContext, HostFunction } from '../tool/host-function.ts';
import type { BridgeEvent } from './events.ts';

/** A call on its way to its handler. */
export interface InterceptedCall<Data = unknown> {
  /** As declared, after its extension's namespace and an underscore. */
  readonly name: string;
  /** Validated, with defaults filled in. */
  readonly args: Record<string, unknown>;
  readonly context: HostContext<Data>;
}

/**
 * Wraps every call, from Python or from `invoke`. Call `next()` to go on, or `next(args)` to change the arguments.
 * Throw to refuse the call, or return a value without calling `next` to answer it.
 */
export type Interceptor<Data = unknown> = (
  call: InterceptedCall<Data>,
  next: (args?: Record<string, unknown>) => Promise<unknown>,
) => unknown;

/** How to run some Python. Given to a constructor, these are the defaults of its runs. */
export interface ExecuteOptions<Data = unknown> extends Omit<RunOptions, 'os'> {
  /** Files, environment and clock. Without it there are no files and no environment, and the clock reads UTC. */
  os?: OsHandler | OsOptions;
  /** For handlers, as `context.data`: the current user, say. It is never stored, and Python never sees it. */
  data?: Data;
}

export type InvokeOptions<Data = unknown> = Pick<ExecuteOptions<Data>, 'data' | 'signal'>;

export interface PlatformBridgeOptions<Data = unknown> extends ExecuteOptions<Data> {
  /** Default: `defaultPlatform()`. */
  platform?: MontyPlatform;
  /**
   * A `cpython()` platform. The session moves to it when a script imports something that only CPython has. You dispose
   * it yourself.
   */
  fallback?: MontyPlatform;
  functions?: readonly HostFunction<Data, undefined>[];
  /** The first is the outermost. */
  interceptors?: readonly Interceptor<Data>[];
  /** Answers a call that needs approval or is deferred, while the run waits. The wait counts against no limit. */
  onApproval?: (
    request: ApprovalRequest,
    context: HostContext<Data>,
  ) => ApprovalDecision | PromiseLike<ApprovalDecision>;
  /** A request that has waited this long can only be denied. Default: it waits for ever. */
  pauseTtlMs?: number;
  /** Makes `systemPrompt()` list namespaces only, and leaves the model to find functions with `help()`. Default: false. */
  discovery?: boolean;
}

/** A run that has been started. It is not a promise, so await its `result`. */
export interface ExecutionHandle {
  /** The `runId` of its events. */
  readonly id: string;
  /** Resolves even if the script fails, and rejects only for trouble on your side. It is safe to ignore. */
  readonly result: Promise<RunResult>;
  /**
   * Every event from the start of the run to `run-end`, however late you begin reading. Leaving the loop does not
   * cancel the run.
   */
  readonly events: AsyncIterable<BridgeEvent>;
  /** Stops the run, queued or running. Its result is then a `cancelled` error. */
  readonly cancel: () => void;
}

export const LIST_RULE: OptionRule = ['an array', Array.isArray];
const ANYTHING: OptionRule = ['anything', () => true];

export const INVOKE_RULES: Record<keyof InvokeOptions, OptionRule> = { data: ANYTHING, signal: RULES.signal };

export const EXECUTE_RULES: Record<keyof ExecuteOptions, OptionRule> = {
  ...RUN_RULES,
  os: ['an OsCallHandler, or its options', RULES.object[1]],
  data: ANYTHING,
};

export const RESUME_RULES: Record<string, OptionRule> = { ...EXECUTE_RULES, forModel: RULES.boolean };

export const BRIDGE_RULES: Record<keyof PlatformBridgeOptions, OptionRule> = {
  ...EXECUTE_RULES,
  platform: PLATFORM_RULE,
  fallback: ["cpython(), from 'monty-sdk/cpython'", (value) => engineOf(value)?.behind !== undefined],
  functions: LIST_RULE,
  interceptors: ['an array of functions', (list) => Array.isArray(list) && list.every(RULES.function[1])],
  onApproval: RULES.function,
  pauseTtlMs: RULES.wholeNumberFrom(1),
  discovery: RULES.boolean,
};
