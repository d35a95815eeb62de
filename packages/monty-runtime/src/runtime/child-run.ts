import { after, invalidArgument, is } from '@monty-sdk/base';
import { type JsonValue, PythonError, toJson } from '@monty-sdk/core';
import { decodeValue, encodeValue, Interrupt, snapshotInvalid } from '@monty-sdk/core/internal';
import { KEPT_CHILD_CALLS } from '../bridge/call-log.ts';
import type { Continuation, Delegate, Delegation } from '../bridge/delegate.ts';
import type { ExecutionHandle } from '../bridge/options.ts';
import { cleanCode } from '../llm/clean-code.ts';
import { formatResult } from '../llm/format-result.ts';
import type { CallSummary, RunResult } from '../run-result.ts';
import type { HostContext } from '../tool/host-function.ts';
import { type MontyRuntime, SESSIONS } from './runtime.ts';

export interface Budget {
  /** The most calls to `step`. Default: 20. */
  steps?: number;
  /** Time in steps and scripts, less any time spent paused. Default: what the parent has left. */
  wallMs?: number;
  /** The total for all the child's scripts, as is `hostCalls`. Each replaces the child's own limit of that name. */
  cpuMs?: number;
  hostCalls?: number;
}

/** A script that the child has run. */
interface Turn {
  code: string;
  /** Its result, as `formatResult` gives it. */
  text: string;
  memo?: JsonValue;
}

export interface Situation<Args> {
  args: Args;
  /** The child's `systemPrompt()`. */
  systemPrompt: string;
  /** Oldest first. */
  turns: readonly Turn[];
}

/** Either Python to run next, or the function's result. `memo` is any JSON, and is passed back to later steps. */
export type Move<Value> = { code: string; memo?: unknown } | { value: Value };

interface Agent {
  name: string;
  runtime(parent: Parent): MontyRuntime | PromiseLike<MontyRuntime>;
  step(situation: Situation<Record<string, unknown>>, context: HostContext): Move<unknown> | PromiseLike<Move<unknown>>;
  budget: Budget;
}

type Parent = Pick<HostContext, 'data' | 'fs'>;

/** It is kept in the parent's pause, so fields may only be added. */
interface Progress {
  /** The last turn has no text while its script is running or paused. */
  turns: Turn[];
  used: { wallMs: number; cpuMs: number; hostCalls: number };
  snapshot?: Uint8Array;
}

const PROGRESS = is.record({
  turns: is.list(is.record({ code: is.text, text: is.text })),
  used: is.record({ wallMs: is.amount, cpuMs: is.amount, hostCalls: is.amount }),
  snapshot: is.bytes,
});

const DEFAULT_STEPS = 20;
const MAX_DEPTH = 8;
/** The nesting depth of each child run in progress, by the run's id. */
const depths = new Map<string, number>();

/** One call to a sub-agent, from its start or a pause to its end or the next pause. */
export class ChildRun {
  readonly #agent: Agent;
  readonly #resumed: Continuation | undefined;
  readonly #progress: Progress;

  constructor(agent: Agent, resumed: Continuation | undefined) {
    this.#agent = agent;
    this.#resumed = resumed;
    const stored = resumed && decodeValue(resumed.state, { maxBytes: 2 ** 30 });
    if (resumed && !PROGRESS(stored)) throw snapshotInvalid('its sub-agent is malformed');
    this.#progress = (stored as Progress | undefined) ?? { turns: [], used: { wallMs: 0, cpuMs: 0, hostCalls: 0 } };
  }

  check(parent: Parent): Promise<void> {
    return this.#withChild(parent, (child) => SESSIONS.get(child)!.check(this.#resumed!.decisions, parent.data));
  }

  async run(delegation: Delegation): ReturnType<Delegate['run']> {
    const { context, onCall } = delegation;
    const { used } = this.#progress;
    const depth = (depths.get(context.runId) ?? 0) + 1;
    if (depth > MAX_DEPTH) throw new PythonError('RecursionError', `sub-agents can be nested only ${MAX_DEPTH} deep`);
    const startedAt = performance.now();
    const timeUp = new AbortController();
    const { wallMs = Infinity } = this.#agent.budget;
    const cancelTimer = after(wallMs - used.wallMs, () => timeUp.abort(this.#usedUp('wallMs')));
    const signal = AbortSignal.any([context.signal, timeUp.signal]);
    try {
      return await this.#withChild(context, async (child) => {
        reportCalls(child, onCall);
        const ended = await this.#drive(child, { ...delegation, context: { ...context, signal } }, depth);
        if ('value' in ended) return ended;
        used.wallMs += performance.now() - startedAt;
        const progress = { ...this.#progress, snapshot: await child.snapshot() };
        return { requests: ended.approvals, state: encodeValue(progress, 'a sub-agent') };
      });
    } finally {
      cancelTimer();
    }
  }

  async #withChild<T>({ data, fs }: Parent, work: (child: MontyRuntime) => Promise<T>): Promise<T> {
    const child = await this.#agent.runtime({ data, fs });
    if (!SESSIONS.has(child) || child.sessionId !== undefined) {
      const demand = 'must give a new MontyRuntime that is not stateless and has no stored session';
      throw invalidArgument(`The "runtime" of the sub-agent ${this.#agent.name} ${demand}.`);
    }
    try {
      if (this.#progress.snapshot) await child.restore(this.#progress.snapshot);
      return await work(child);
    } finally {
      await child.dispose();
    }
  }

  async #drive(
    child: MontyRuntime,
    { args, context, onCall }: Delegation,
    depth: number,
  ): Promise<{ value: unknown } | Extract<RunResult, { status: 'paused' }>> {
    const { data, signal } = context;
    const { turns, used } = this.#progress;
    const decisions =
      this.#resumed && Array.from(this.#resumed.decisions, ([id, made]) => [id, made ?? false] as const);
    let run: ExecutionHandle | undefined = decisions && child.resume(Object.fromEntries(decisions), { data, signal });
    for (; ; run = undefined) {
      if (!run) {
        const move = await this.#step(
          { args, turns: structuredClone(turns), systemPrompt: child.systemPrompt() },
          context,
        );
        if (!('code' in move)) return { value: move.value };
        turns.push({ code: move.code, text: '', ...(move.memo !== undefined && { memo: toJson(move.memo) }) });
        run = child.execute(cleanCode(move.code), { data, signal, limits: this.#left() });
      }
      const { id } = run;
      depths.set(id, depth);
      const result = await run.result.finally(() => depths.delete(id));
      for (const call of result.calls.slice(-KEPT_CHILD_CALLS)) onCall(call);
      signal.throwIfAborted();
      if (result.status === 'paused') return result;
      const limit = result.status === 'error' && result.error.limit;
      if ((limit === 'cpuMs' || limit === 'hostCalls') && this.#agent.budget[limit] !== undefined)
        throw this.#usedUp(limit);
      used.cpuMs += result.usage.cpuMs;
      used.hostCalls += result.usage.hostCalls;
      turns.at(-1)!.text = formatResult(result);
    }
  }

  async #step(situation: Situation<Record<string, unknown>>, context: HostContext): Promise<Move<unknown>> {
    const { name, budget } = this.#agent;
    context.signal.throwIfAborted();
    if (situation.turns.length >= (budget.steps ?? DEFAULT_STEPS)) throw this.#usedUp('steps');
    // A step that ignores its signal must not outlast the budget.
    const interrupt = new Interrupt([context.signal]);
    const stepping = (async () => this.#agent.step(situation, context))();
    const move: unknown = await interrupt.race(stepping).finally(() => {
      interrupt.close();
      context.signal.throwIfAborted();
    });
    const { code } = (move ?? {}) as { code?: unknown };
    if (typeof code === 'string') return move as Move<unknown>;
    if (move instanceof Object && 'value' in move) return { value: move.value };
    throw invalidArgument(`The "step" of the sub-agent ${name} must give { code } or { value }.`);
  }

  #left(): { cpuMs: number | undefined; hostCalls: number | undefined } {
    const { cpuMs, hostCalls } = this.#agent.budget;
    const { used } = this.#progress;
    if (cpuMs !== undefined && cpuMs - used.cpuMs < 1) throw this.#usedUp('cpuMs');
    return { cpuMs: cpuMs && cpuMs - used.cpuMs, hostCalls: hostCalls && hostCalls - used.hostCalls };
  }

  #usedUp(part: keyof Budget): PythonError {
    const { name, budget } = this.#agent;
    const message = `${name}() used up its budget (${part} is ${budget[part] ?? DEFAULT_STEPS}) before it finished`;
    return new PythonError(part === 'wallMs' ? 'TimeoutError' : 'RuntimeError', message);
  }
}

/** Reports the child's calls as they happen, since a parent that is stopped never sees the child's result. */
function reportCalls(child: MontyRuntime, onCall: Delegation['onCall']): void {
  const open = new Map<string, CallSummary>();
  child.subscribe((event) => {
    if (event.type === 'call-start') {
      const call: CallSummary = {
        id: event.callId,
        name: event.name,
        args: event.args,
        outcome: 'aborted',
        durationMs: 0,
      };
      open.set(call.id, call);
      onCall(call);
    } else if (event.type === 'call-end') {
      onCall({ ...open.get(event.callId)!, outcome: event.outcome, durationMs: event.durationMs });
      open.delete(event.callId);
    }
  });
}
