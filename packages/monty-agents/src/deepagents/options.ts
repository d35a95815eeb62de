import type { ExternalFunction, MontyPlatform } from '@monty-sdk/core';
import type { HostFunction, MontyRuntimeOptions } from '@monty-sdk/runtime';
import { type OptionRule, PLATFORM_RULE, RULES } from '@monty-sdk/runtime/adapter';
import { SHOW_RULES, type ShowOptions } from '../model-run.ts';
import type { Permission } from './permissions.ts';

/** @ts-ignore Plain LangChain does not need this package. */
type AgentBackend = Parameters<typeof import('deepagents').resolveBackend>[0];

export interface ExecutePythonOptions<Data = unknown> extends ShowOptions {
  /**
   * The same `backend`, or backend factory, that the agent has. The middleware's default is files in the graph's state.
   */
  backend?: AgentBackend;
  /**
   * The same `permissions` that the agent has. deepagents applies them only to its file tools, so Python needs them
   * too.
   */
  permissions?: readonly Permission[];
  /** Plain functions that Python can call with positional arguments. Python must await those that are `async`. */
  externalFunctions?: Readonly<Record<string, ExternalFunction>>;
  /** Functions with schemas. Their `context.data` is the agent's `context`. */
  functions?: readonly HostFunction<Data, undefined>[];
  /** Python declarations for the type check and the model. Each replaces the permissive stub of the same name. */
  typeCheckStubs?: string;
  /** Checks code before any of it runs. Default: true. */
  typeCheck?: boolean;
  /** Wall-clock time for each call, functions and sleeps included. Default: 10. */
  maxDurationSecs?: number;
  /** Answers a function that `needsApproval`, while the script waits. Without it such calls are denied. */
  onApproval?: MontyRuntimeOptions<Data>['onApproval'];
  /** Default: `defaultPlatform()`. */
  platform?: MontyPlatform;
}

export const EXECUTE_PYTHON_RULES: Record<keyof ExecutePythonOptions, OptionRule> = {
  ...SHOW_RULES,
  backend: ['a backend, or a function that makes one', (value) => RULES.object[1](value) || RULES.function[1](value)],
  permissions: ['an array of rules', Array.isArray],
  externalFunctions: [
    'an object of functions, by name',
    (functions) => RULES.object[1](functions) && Object.values(functions as object).every(RULES.function[1]),
  ],
  functions: ['an array of host functions', Array.isArray],
  typeCheckStubs: RULES.string,
  typeCheck: RULES.boolean,
  maxDurationSecs: ['a number of seconds above 0', (seconds) => typeof seconds === 'number' && seconds >= 0.001],
  onApproval: RULES.function,
  platform: PLATFORM_RULE,
};
