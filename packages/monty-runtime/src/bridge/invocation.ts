import { isPlainObject, isThenable, setOwn } from '@monty-sdk/base';
import { MontyError, PythonError } from '@monty-sdk/core';
import { randomId } from '../ids.ts';
import type { ApprovalDecision, ApprovalRequest } from '../run-result.ts';
import { type Checked, issuesText } from '../schema/compiled-schema.ts';
import type { Issue } from '../schema/conform.ts';
import { ownValue } from '../schema/convert.ts';
import type { Tool } from '../tool/catalog.ts';
import type { HostContext } from '../tool/host-function.ts';
import { asApproved, copy, same } from './argument-values.ts';
import { checkResult } from './check-result.ts';
import type { Interceptor } from './options.ts';

type Args = Record<string, unknown>;

export const LATER: unique symbol = Symbol('later');

/** What differs between a call from Python and one from `invoke`. */
export interface Caller {
  interceptors: readonly Interceptor[];
  invalid(tool: Tool, issues: readonly Issue[]): Error;
  /** Gives a person's decision, or `LATER` if the run is to pause for it, or throws if there is nobody to ask. */
  ask(request: ApprovalRequest, context: HostContext, mayPause: boolean): Promise<ApprovalDecision | typeof LATER>;
  /** Tells of something that is wrong with a result that can still be used. */
  warn?: (message: string) => void;
  /** Throws, or rejects, if no handler may start any more. */
  checkOpen(): Promise<void> | undefined;
}

/** A decision that was made while the run was paused. */
export interface Decided {
  request: ApprovalRequest;
  decision: ApprovalDecision;
}

/** Goes on at once from a plain value, since most calls never need to wait and a promise costs as much as they do. */
export function andThen<T, U>(value: T | PromiseLike<T>, next: (value: T) => U): U | Promise<Awaited<U>> {
  return isThenable(value) ? (Promise.resolve(value).then(next) as Promise<Awaited<U>>) : next(value);
}

/** One call, by the only route to a handler: validate, interceptors, validate again, approval, handler. */
export class Invocation {
  stage: 'validating' | 'intercepting' | 'handled' = 'validating';
  /** Set once the call has to wait for a person. Whatever the interceptors then return or throw is ignored. */
  waitsFor: ApprovalRequest | undefined;
  readonly #tool: Tool;
  readonly #context: HostContext;
  readonly #caller: Caller;
  #decided: Decided | undefined;
  #isAnswered = false;

  constructor(tool: Tool, context: HostContext, caller: Caller, decided?: Decided) {
    this.#tool = tool;
    this.#context = context;
    this.#caller = caller;
    this.#decided = decided;
  }

  /**
   * Gives what `finish` does, or a promise of that.
   * @param finish Gets the validated result, or nothing if the call waits for a person.
   */
  run(given: Args, finish: (value: unknown) => unknown): unknown {
    const answer = andThen(this.#validate(given), (args) => {
      this.stage = 'intercepting';
      return this.#caller.interceptors.length > 0 ? this.#intercept(given, args) : this.#approve(args);
    });
    const succeed = (value: unknown): unknown => andThen(this.#checkResult(value), finish);
    if (!isThenable(answer)) return succeed(answer);
    return Promise.resolve(answer).then(succeed, (error: unknown) => {
      if (!this.waitsFor) throw error;
      return finish(undefined);
    });
  }

  #validate(given: unknown): Args | Promise<Args> {
    return andThen(this.#tool.definition.input.checkArguments(given), (checked: Checked) => {
      if (!checked.issues) return checked.value as Args;
      if (this.stage === 'validating') throw this.#caller.invalid(this.#tool, checked.issues);
      const text = issuesText(checked.issues, String);
      throw new Error(`An interceptor gave ${this.#tool.pythonName}() invalid arguments, so it did not run: ${text}`);
    });
  }

  /** Interceptors get a copy, so that a change made in place is noticed too. */
  async #intercept(given: Args, valid: Args): Promise<unknown> {
    const { interceptors } = this.#caller;
    const step = async (at: number, args: Args): Promise<unknown> => {
      if (at < interceptors.length) {
        const call = { name: this.#tool.name, args, context: this.#context };
        return interceptors[at]!(call, (changed = args) => {
          const answer = step(at + 1, changed);
          // An interceptor that drops this promise must not bring the process down.
          answer.catch(() => {});
          return answer;
        });
      }
      if (same(args, valid)) return this.#approve(valid);
      return this.#approve(await this.#validate(asGiven(copy(args), valid, given)));
    };
    try {
      return await step(0, copy(valid));
    } finally {
      this.#isAnswered = true;
    }
  }

  #approve(args: Args): unknown {
    const decided = this.#decided;
    // An interceptor may call `next` again, and one approval is good for one call.
    this.#decided = undefined;
    if (decided) return this.#handleIf(decided.decision, asApproved(decided.request.args, args) as Args);
    const { needsApproval = false } = this.#tool.definition.declared;
    const isNeeded =
      typeof needsApproval === 'function' ? needsApproval(args as never, this.#context as never) : needsApproval;
    return andThen(isNeeded, (needed) => (needed === false ? this.#handle(args) : this.#ask(args)));
  }

  async #ask(args: Args): Promise<unknown> {
    await this.#checkOpen();
    const request = { id: randomId(), name: this.#tool.name, args: copy(args) };
    // Resuming makes the whole call again, which it must not if a part of it has run.
    const decision = await this.#caller.ask(request, this.#context, this.stage !== 'handled');
    if (decision !== LATER) return this.#handleIf(decision, args);
    if (this.stage === 'handled') throw cannotAsk(this.#tool.pythonName);
    this.waitsFor ??= request;
    return this.#checkOpen();
  }

  #handleIf(decision: ApprovalDecision, args: Args): unknown {
    if (decision === true) return this.#handle(args);
    const reason: unknown = (decision as { deny?: unknown } | undefined)?.deny;
    const because = typeof reason === 'string' && reason ? `: ${reason}` : '.';
    throw new PythonError('PermissionError', `The call to ${this.#tool.pythonName}() was denied${because}`);
  }

  #handle(args: Args): unknown {
    const waiting = this.#checkOpen();
    if (waiting) return waiting.then(() => this.#handle(args));
    this.stage = 'handled';
    return this.#tool.definition.declared.handler(args as never, this.#context as never);
  }

  #checkOpen(): Promise<void> | undefined {
    const { name } = this.#tool;
    if (this.waitsFor) throw new MontyError('approval-required', `The call to ${name} is waiting for approval.`);
    if (this.#isAnswered) throw new MontyError('invalid-state', `The call to ${name} has been answered already.`);
    return this.#caller.checkOpen();
  }

  #checkResult(value: unknown): unknown {
    return this.waitsFor ? value : checkResult(this.#tool, value, this.#caller.warn);
  }
}

export function cannotAsk(name: string): PythonError {
  return new PythonError('PermissionError', `The call to ${name}() needs approval, and nobody can be asked here.`);
}

/** Puts back each argument that is unchanged as it first came, or a schema would transform it a second time. */
function asGiven(changed: Args, valid: Args, given: Args): unknown {
  if (!isPlainObject(changed)) return changed;
  for (const key of Object.keys(changed)) {
    if (!same(changed[key], ownValue(valid, key))) continue;
    if (Object.hasOwn(given, key)) setOwn(changed, key, given[key]);
    else delete changed[key];
  }
  return changed;
}
