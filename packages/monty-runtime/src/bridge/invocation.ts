import { isPlainObject, isThenable, setOwn } from '@monty-sdk/base';
import { MontyError, PythonError, toJson } from '@monty-sdk/core';
import { andThen } from '../and-then.ts';
import { randomId } from '../ids.ts';
import type { ApprovalDecision, ApprovalRequest, CallSummary } from '../run-result.ts';
import { type Breaks, type Checked, issuesText } from '../schema/compiled-schema.ts';
import type { Issue } from '../schema/conform.ts';
import { ownValue } from '../schema/convert.ts';
import type { Tool } from '../tool/catalog.ts';
import type { HostContext } from '../tool/host-function.ts';
import { type Decisions, denial, valueOf } from './answers.ts';
import { asApproved, copy, same } from './argument-values.ts';
import { checkResult } from './check-result.ts';
import { type Continuation, type Delegate, DELEGATES } from './delegate.ts';
import type { Wait } from './notes.ts';
import type { Interceptor } from './options.ts';

type Args = Record<string, unknown>;

export const LATER: unique symbol = Symbol('later');

/** What differs between a call from Python and one from `invoke`. */
export interface Caller {
  interceptors: readonly Interceptor[];
  pauseTtlMs: number | undefined;
  contextWith(defer: HostContext['defer']): HostContext;
  invalid(tool: Tool, issues: readonly Issue[]): Error;
  /** Gives a person's decision, or `LATER` if the run is to pause for it, or throws if there is nobody to ask. */
  ask(
    request: ApprovalRequest,
    context: HostContext,
    mayPause: boolean,
  ): Promise<ApprovalDecision | undefined | typeof LATER>;
  /** Reports a problem with a result that can still be used. */
  warn?: (message: string) => void;
  /** Called with each call that a sub-agent makes. */
  onChildCall(call: CallSummary): void;
  /** Throws if nobody waits for the call any more. */
  checkWanted: Breaks;
  /** If the arguments are large: keeps later calls back while this one is validated, with breaks. */
  holdRun?: ((ready: Promise<unknown>) => void) | undefined;
  /** Throws, or rejects, if no handler may start any more. */
  checkOpen(): Promise<void> | undefined;
}

/** What a call waited for while the run was paused, and the answers. */
export interface Decided extends Wait {
  decisions: Decisions;
}

/** One call, by the only route to a handler: validate, interceptors, validate again, approval, handler, deferral. */
export class Invocation {
  stage: 'validating' | 'intercepting' | 'handled' = 'validating';
  /** Set once the call has to wait. Whatever the interceptors then return or throw is ignored. */
  waitsFor: Wait | undefined;
  readonly #tool: Tool;
  readonly #context: HostContext;
  readonly #caller: Caller;
  #decided: Decided | undefined;
  #isAnswered = false;
  /** Set while the handler is running. */
  #handling: { deferral?: Pick<ApprovalRequest, 'note'> } | undefined;

  constructor(tool: Tool, caller: Caller, decided?: Decided) {
    this.#tool = tool;
    this.#context = caller.contextWith((note) => this.#defer(note) as never);
    this.#caller = caller;
    this.#decided = decided;
  }

  /**
   * Gives what `finish` does, or a promise of that.
   * @param finish Gets the validated result, or nothing if the call waits for a person.
   */
  run(given: Args, finish: (value: unknown) => unknown): unknown {
    const valid = this.#validate(given);
    const answer = andThen(valid, (args) => {
      this.stage = 'intercepting';
      return this.#caller.interceptors.length > 0 ? this.#intercept(given, args) : this.#approve(args);
    });
    this.#caller.holdRun?.(Promise.resolve(valid));
    const succeed = (value: unknown): unknown =>
      this.waitsFor ? finish(value) : checkResult(this.#tool, value, this.#caller, finish);
    if (!isThenable(answer)) return succeed(answer);
    return Promise.resolve(answer).then(succeed, (error: unknown) => {
      if (!this.waitsFor) throw error;
      return finish(undefined);
    });
  }

  #validate(given: unknown): Args | Promise<Args> {
    const breaks = this.#caller.holdRun && this.#caller.checkWanted;
    return andThen(this.#tool.definition.input.checkArguments(given, breaks), (checked: Checked) => {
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
    const request = decided?.requests[0];
    const decision = request && decided.decisions.get(request.id);
    if (request?.kind === 'value' && !decided?.child) {
      this.stage = 'handled';
      return valueOf(this.#tool.pythonName, decision);
    }
    // An interceptor may call `next` again, and one approval is good for one call.
    this.#decided = undefined;
    if (decided?.child) return this.#handle(args, { state: decided.child.state, decisions: decided.decisions });
    if (request) return this.#handleIf(decision, asApproved(request.args, args) as Args);
    const { needsApproval = false } = this.#tool.definition.declared;
    const isNeeded =
      typeof needsApproval === 'function' ? needsApproval(args as never, this.#context as never) : needsApproval;
    return andThen(isNeeded, (needed) => (needed === false ? this.#handle(args) : this.#ask(args)));
  }

  async #ask(args: Args): Promise<unknown> {
    await this.#checkOpen();
    const request = this.#request('approval', args);
    // A resume repeats the whole call, so the call may pause only if its handler has not run yet.
    const decision = await this.#caller.ask(request, this.#context, this.stage !== 'handled');
    if (decision !== LATER) return this.#handleIf(decision, args);
    if (this.stage === 'handled') throw cannotAsk(request);
    return this.#wait({ requests: [request] });
  }

  #request(kind: ApprovalRequest['kind'], args: Args): ApprovalRequest {
    const { callId } = this.#context;
    return this.#expiring({
      id: randomId(),
      kind,
      name: this.#tool.name,
      args: copy(args),
      callId,
      createdAt: Date.now(),
    });
  }

  #expiring(request: ApprovalRequest): ApprovalRequest {
    const expiresAt = Math.min(
      request.expiresAt ?? Infinity,
      request.createdAt + (this.#caller.pauseTtlMs ?? Infinity),
    );
    return expiresAt < Infinity ? { ...request, expiresAt } : request;
  }

  /** Throws, so that interceptors do not mistake the pause for a result. */
  #wait(wait: Wait): unknown {
    this.waitsFor ??= wait;
    return this.#checkOpen();
  }

  #handleIf(decision: ApprovalDecision | undefined, args: Args): unknown {
    if (decision !== true) throw denial(this.#tool.pythonName, decision);
    return this.#handle(args);
  }

  #handle(args: Args, resumed?: Continuation): unknown {
    const waiting = this.#checkOpen();
    if (waiting) return waiting.then(() => this.#handle(args, resumed));
    this.stage = 'handled';
    const { declared } = this.#tool.definition;
    const delegate = DELEGATES.get(declared.handler);
    if (delegate) return this.#delegate(delegate, args, resumed);
    const handling: { deferral?: object } = (this.#handling = {});
    return andThen(declared.handler(args as never, this.#context as never), (value) => {
      if (this.#handling === handling) this.#handling = undefined;
      return handling.deferral ? this.#awaitValue(args, handling.deferral) : value;
    });
  }

  /** Calling `defer` is enough, whatever the handler returns. So a forgotten `return` cannot give the script `None`. */
  #defer(note: unknown): void {
    if (!this.#handling)
      throw new MontyError('invalid-state', 'Only a handler can call defer(), and before it returns.');
    this.#handling.deferral = note === undefined ? {} : { note: toJson(note) };
  }

  async #awaitValue(args: Args, deferral: Pick<ApprovalRequest, 'note'>): Promise<unknown> {
    await this.#checkOpen();
    const schema = this.#tool.definition.output?.side('input').json;
    const request = { ...this.#request('value', args), ...deferral, ...(schema && { schema: copy(schema) }) };
    const decision = await this.#caller.ask(request, this.#context, true);
    return decision === LATER ? this.#wait({ requests: [request] }) : valueOf(this.#tool.pythonName, decision);
  }

  async #delegate(delegate: Delegate, args: Args, resumed: Continuation | undefined): Promise<unknown> {
    const { name } = this.#tool;
    const context = this.#context;
    const ended = await delegate.run({ args, context, resumed, onCall: (call) => this.#caller.onChildCall(call) });
    if ('value' in ended) return ended.value;
    const { state } = ended;
    const requests = ended.requests.map((request) =>
      this.#expiring({ ...request, via: [name, ...(request.via ?? [])] }),
    );
    const decisions = new Map<string, ApprovalDecision | undefined>();
    for (const request of requests) {
      await this.#checkOpen();
      const decision = await this.#caller.ask(request, context, true);
      if (decision === LATER) return this.#wait({ requests, child: { name, state } });
      decisions.set(request.id, decision);
    }
    return this.#handle(args, { state, decisions });
  }

  #checkOpen(): Promise<void> | undefined {
    const { name } = this.#tool;
    if (this.waitsFor) throw new MontyError('approval-required', `The call to ${name} is waiting for an answer.`);
    if (this.#isAnswered) throw new MontyError('invalid-state', `The call to ${name} has been answered already.`);
    return this.#caller.checkOpen();
  }
}

export function needOf({ kind }: ApprovalRequest): string {
  return kind === 'value' ? 'an answer' : 'approval';
}

export function cannotAsk(request: ApprovalRequest, why: string = 'nobody can be asked here'): PythonError {
  return new PythonError('PermissionError', `The call to ${request.name}() needs ${needOf(request)}, and ${why}.`);
}

/**
 * Restores the original form of each argument that no interceptor changed. Otherwise the schema would transform it
 * twice.
 */
function asGiven(changed: Args, valid: Args, given: Args): unknown {
  if (!isPlainObject(changed)) return changed;
  for (const key of Object.keys(changed)) {
    if (!same(changed[key], ownValue(valid, key))) continue;
    if (Object.hasOwn(given, key)) setOwn(changed, key, given[key]);
    else delete changed[key];
  }
  return changed;
}
