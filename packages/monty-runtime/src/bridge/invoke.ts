import { checkOptions, invalidArgument, isPlainObject } from '@monty-sdk/base';
import { MontyError } from '@monty-sdk/core';
import { nextRunId } from '../ids.ts';
import { issuesText } from '../schema/compiled-schema.ts';
import { admitsNone } from '../schema/types.ts';
import type { Tool } from '../tool/catalog.ts';
import type { HostContext } from '../tool/host-function.ts';
import { providerKey } from '../tool/names.ts';
import { askInTime } from './answers.ts';
import { copy } from './argument-values.ts';
import type { Dispatcher } from './dispatcher.ts';
import { type Caller, Invocation, needOf } from './invocation.ts';
import { INVOKE_RULES, type InvokeOptions } from './options.ts';

/**
 * Calls a function with no Python.
 * @param prepare Is awaited once the call is known to be sound, and before it is made.
 */
export async function invoke(
  dispatcher: Dispatcher,
  name: string,
  args: unknown,
  options: InvokeOptions,
  prepare?: () => Promise<void>,
): Promise<unknown> {
  dispatcher.checkNotDisposed();
  checkOptions(options, INVOKE_RULES, 'invoke');
  const tool = dispatcher.catalog.find(name);
  if (!tool) throw invalidArgument(`There is no host function called ${JSON.stringify(name)}.`);
  // Copy the arguments, so that the caller cannot change them while a person is looking at them.
  const own = copy(byKey(tool, args));

  const controller = new AbortController();
  const { signal } = controller;
  const outer = [dispatcher.options.signal, options.signal].filter((given) => given !== undefined);
  const follow = (): void => controller.abort(outer.find(({ aborted }) => aborted)?.reason);
  const stop = (): void => controller.abort(new MontyError('disposed', `The call to ${name} was ended by dispose().`));
  for (const given of outer) given.throwIfAborted();
  for (const given of outer) given.addEventListener('abort', follow);
  dispatcher.stoppers.add(stop);
  const call = async (): Promise<unknown> => {
    await prepare?.();
    const runId = nextRunId();
    const data = options.data === undefined ? dispatcher.options.data : options.data;
    const state = dispatcher.stateOf(tool);
    const callId = `${runId}.1`;
    const context = { signal, runId, callId, progress: () => {}, display: () => {}, fs: dispatcher.os.fs, data, state };
    const work = (): unknown => new Invocation(tool, callerOf(dispatcher, context)).run(own, (value) => value);
    const { description } = tool.definition.declared;
    return dispatcher.observer
      ? dispatcher.observer.aroundCall({ callId, name: tool.name, description, args: own }, work)
      : work();
  };
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      call().then(resolve, reject);
    });
  } finally {
    dispatcher.stoppers.delete(stop);
    for (const given of outer) given.removeEventListener('abort', follow);
  }
}

/** The arguments under the schema's keys. A misspelt one must not leave the function to run on its default. */
function byKey({ name, definition }: Tool, args: unknown): Record<string, unknown> {
  if (!isPlainObject(args)) throw invalidArgument(`The arguments of ${name} must be a plain object.`);
  const { parameters, byKeyword, rest } = definition;
  const entries = Object.entries(args).flatMap(([given, value]): [string, unknown][] => {
    const named = byKeyword.get(given);
    const parameter = named?.key === given ? named : parameters.find((each) => providerKey(each) === given);
    // A strict model sends null for all that it leaves out, such as the keys of a union's other members.
    if (parameter && value === null && !parameter.required && !admitsNone(parameter.type)) return [];
    if (parameter || rest || value === undefined) return [[parameter?.key ?? given, value]];
    const known = parameters.map(({ key }) => key).join(', ') || 'none';
    throw invalidArgument(`${name} has no parameter ${JSON.stringify(given)}. It takes: ${known}.`);
  });
  return Object.fromEntries(entries);
}

function callerOf({ interceptors, onApproval, options }: Dispatcher, parts: Omit<HostContext, 'defer'>): Caller {
  return {
    interceptors,
    pauseTtlMs: options.pauseTtlMs,
    contextWith: (defer) => ({ ...parts, defer }),
    onChildCall() {},
    invalid: ({ name }, issues) => invalidArgument(`${name} got an invalid argument: ${issuesText(issues, String)}`),
    async ask(request, context) {
      if (onApproval) return askInTime(onApproval, request, context);
      throw new MontyError(
        'approval-required',
        `${request.name} needs ${needOf(request)}, and there is no onApproval to ask.`,
      );
    },
    checkWanted: () => parts.signal.throwIfAborted(),
    checkOpen() {
      parts.signal.throwIfAborted();
      return undefined;
    },
  };
}
