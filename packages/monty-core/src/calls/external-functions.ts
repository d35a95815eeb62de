import { invalidArgument } from '@monty-sdk/base';
import type { Callee, ExternalCall, HostCall } from './calls.ts';

/**
 * A function that Python can call. Arguments are spread, and keywords, if there are any, come as one last object.
 * One that returns a promise is awaited in Python.
 */
// oxlint-disable-next-line typescript/no-explicit-any -- the host knows its script, and should need no casts.
export type ExternalFunction = (...args: any[]) => unknown;

const wantsCall = new WeakSet<ExternalFunction>();

/**
 * Makes an external function that gets the exact call, with its abort signal.
 *
 * @example withCall(({ args, signal }) => fetch(String(args[0]), { signal }))
 */
export function withCall(handler: (call: ExternalCall) => unknown): ExternalFunction {
  if (typeof handler !== 'function') throw invalidArgument('withCall needs a function.');
  const marked: ExternalFunction = (call: ExternalCall) => handler(call);
  wantsCall.add(marked);
  return marked;
}

/** Whether `withCall` made it, so that it gets keywords by name. */
export function takesCall(external: ExternalFunction): boolean {
  return wantsCall.has(external);
}

export function externalCallee(external: ExternalFunction): Callee {
  if (takesCall(external)) return { call: external };
  return {
    call: ({ args, kwargs }: HostCall) =>
      Object.keys(kwargs).length > 0 ? external(...args, kwargs) : external(...args),
  };
}
