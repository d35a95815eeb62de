import { checkOptions, invalidArgument, type OptionRule, RULES } from '@monty-sdk/base';
import { MontyError } from '@monty-sdk/core';
import { DELEGATES } from '../bridge/delegate.ts';
import type { OutputOf, Schema } from '../schema/json-schema.ts';
import { hostFunction } from '../tool/definition.ts';
import type { HostContext, HostFunction, HostFunctionOptions, Result } from '../tool/host-function.ts';
import { type Budget, ChildRun, type Move, type Situation } from './child-run.ts';
import type { MontyRuntime } from './runtime.ts';

export interface SubAgentOptions<Input = undefined, Output = undefined, Data = unknown> extends Omit<
  HostFunctionOptions<Input, Output, Data, unknown>,
  'handler'
> {
  /**
   * Makes the child runtime, for each call and again after each pause. It is disposed for you. It must not have a
   * stored `session`.
   */
  runtime: (parent: Pick<HostContext<Data>, 'data' | 'fs'>) => MontyRuntime<Data> | PromiseLike<MontyRuntime<Data>>;
  /** Asks the child's model what to do next. No step is taken twice, however often the parent pauses. */
  step: (
    situation: Situation<OutputOf<NoInfer<Input>, Record<string, unknown>>>,
    context: HostContext<Data>,
  ) => Move<Result<NoInfer<Output>>> | PromiseLike<Move<Result<NoInfer<Output>>>>;
  /** What one call may use in all. */
  budget?: Budget;
}

const BUDGET_RULES: Record<keyof Budget, OptionRule> = {
  steps: RULES.wholeNumberFrom(1),
  wallMs: RULES.wholeNumberFrom(1),
  cpuMs: RULES.wholeNumberFrom(1),
  hostCalls: RULES.wholeNumberFrom(0),
};

/**
 * Makes a host function that runs an agent of its own, on a child runtime. If the child needs an approval or a value,
 * the parent pauses. You answer with the parent's `resume`, in any process.
 */
export function subAgent<
  Input extends Schema | undefined = undefined,
  Output extends Schema | undefined = undefined,
  Data = unknown,
>(options: SubAgentOptions<Input, Output, Data>): HostFunction<Data> {
  if (!RULES.object[1](options)) throw invalidArgument('subAgent needs an object of options.');
  const { runtime, step, budget = {}, ...declared } = options;
  if (typeof runtime !== 'function' || typeof step !== 'function') {
    throw invalidArgument('subAgent needs two functions: "runtime", which makes the child, and "step".');
  }
  checkOptions(budget, BUDGET_RULES, 'budget');
  if ('handler' in declared) throw invalidArgument('A sub-agent has no "handler". Its "step" gives the result.');
  const handler = (): never => {
    const remedy = 'Give the function to a runtime as it is, and use an interceptor to wrap it.';
    throw new MontyError('invalid-state', `The handler of a sub-agent cannot be called directly. ${remedy}`);
  };
  const agent = { name: declared.name, runtime, step, budget: { ...budget } } as ConstructorParameters<
    typeof ChildRun
  >[0];
  DELEGATES.set(handler, {
    run: (delegation) => new ChildRun(agent, delegation.resumed).run(delegation),
    check: (resumed, parent) => new ChildRun(agent, resumed).check(parent),
  });
  return hostFunction({ ...declared, handler }) as HostFunction<Data>;
}
