import { type HostCall, reprValue } from '@monty-sdk/core/internal';
import type { CallOutcome, CallSummary } from '../run-result.ts';
import type { Tool } from '../tool/catalog.ts';
import { type BridgeEvent, KEPT_FIRST, KEPT_LAST, preview, PREVIEW_CHARS } from './events.ts';
import type { Invocation } from './invocation.ts';
import { namedArguments } from './named-arguments.ts';

export const KEPT_CHILD_CALLS = 100;

const MAX_EXACT_BYTES = 256 * 1024;

/** A call that has started and not ended. */
export interface OpenEntry {
  /** How many calls the run made before it. */
  index: number;
  summary: CallSummary;
  startedAt: number;
  /** An external function has none. */
  invocation?: Invocation;
  value?: unknown;
}

/** Lists the first and the latest calls of a run, and any between that are still open. Emits the events of all. */
export class CallLog {
  readonly #calls: Map<number, CallSummary>;
  #count: number;
  readonly #runId: string;
  readonly #firstRunId: string;
  readonly #emit: (event: BridgeEvent) => void;
  readonly #open = new Map<HostCall, OpenEntry>();

  /** @param before The calls that the run had made when it paused. */
  constructor(runId: string, emit: (event: BridgeEvent) => void, before?: { id: string; calls: CallSummary[] }) {
    this.#calls = new Map(before?.calls.map((summary) => [indexOfCall(summary), { ...summary }]));
    this.#count = callsMade(before?.calls ?? []);
    this.#runId = runId;
    this.#firstRunId = before?.id ?? runId;
    this.#emit = emit;
  }

  get calls(): CallSummary[] {
    return Array.from(this.#calls.values(), (summary) => ({ ...summary }));
  }

  /**
   * @param tool Undefined for an external function.
   * @param index The index of its existing entry, if the call is being made again after a pause.
   */
  start(call: HostCall, tool: Tool | undefined, index: number = this.#count++): OpenEntry {
    const { name } = tool ?? call;
    const id = `${this.#firstRunId}.${index + 1}`;
    const summary = this.#calls.get(index) ?? {
      id,
      name,
      args: argumentsText(call),
      outcome: 'waiting',
      durationMs: 0,
    };
    this.#calls.set(index, summary);
    this.#dropIfOld(index - KEPT_LAST);
    const entry: OpenEntry = { index, summary, startedAt: performance.now(), invocation: undefined, value: undefined };
    this.#open.set(call, entry);
    const namedArgs = namedArguments(call, tool);
    this.#emit({ type: 'call-start', runId: this.#runId, callId: id, name, args: summary.args, namedArgs });
    return entry;
  }

  progress(call: HostCall, text: unknown): void {
    const summary = this.#open.get(call)?.summary;
    if (!summary) return;
    const { id: callId, name } = summary;
    this.#emit({ type: 'call-progress', runId: this.#runId, callId, name, text: preview(String(text)) });
  }

  /** Adds a call of the sub-agent that this call runs, or brings it up to date. */
  noteChildCall(call: HostCall, made: CallSummary): void {
    const summary = this.#open.get(call)?.summary;
    if (!summary) return;
    const { calls = [] } = summary;
    const at = calls.findIndex(({ id }) => id === made.id);
    summary.calls = at < 0 ? [...calls, made].slice(-KEPT_CHILD_CALLS) : calls.with(at, made);
  }

  /** Ends the call's entry with the value or the exception that Python got. */
  ended(call: HostCall, raised: { type: string; message: string } | undefined): void {
    const entry = this.#open.get(call);
    if (!entry) return;
    if (!raised) return this.end(call, 'ok', { result: reprValue(entry.value, PREVIEW_CHARS) });
    const outcome = ({ validating: 'invalid', intercepting: 'denied', handled: 'error' } as const)[stageOf(entry)];
    this.end(call, outcome, { error: { type: preview(raised.type), message: preview(raised.message) } });
  }

  end(call: HostCall, outcome: CallOutcome, details?: object): void {
    const entry = this.#open.get(call);
    if (!entry) return;
    const { summary } = entry;
    this.#open.delete(call);
    summary.outcome = outcome;
    this.#dropIfOld(entry.index);
    summary.durationMs += performance.now() - entry.startedAt;
    const { id: callId, name, durationMs } = summary;
    this.#emit({ type: 'call-end', runId: this.#runId, callId, name, outcome, durationMs, ...details });
  }

  isOpen(call: HostCall): boolean {
    return this.#open.has(call);
  }

  /**
   * Ends a call that Python will get no answer to.
   * @param index The index of its entry, if it was waiting.
   */
  abandon(call: HostCall, tool?: Tool, index?: number): void {
    const entry = this.#open.get(call);
    const hasRun = entry ? stageOf(entry) === 'handled' : this.start(call, tool, index).summary.deferred;
    this.end(call, hasRun ? 'aborted' : 'skipped');
  }

  close(isPaused: boolean): void {
    for (const call of this.#open.keys()) this.abandon(call);
    if (isPaused) return;
    for (const summary of this.#calls.values()) Object.assign(summary, givenUp(summary));
  }

  #dropIfOld(index: number): void {
    const isOld = index >= KEPT_FIRST && index < this.#count - KEPT_LAST;
    if (isOld && this.#calls.get(index)?.outcome !== 'waiting') this.#calls.delete(index);
  }
}

function stageOf({ invocation, summary }: OpenEntry): Invocation['stage'] {
  return summary.deferred ? 'handled' : (invocation?.stage ?? 'handled');
}

/** A call as it stands once its run will not go on. */
export function givenUp(call: CallSummary): CallSummary {
  const outcome = call.outcome !== 'waiting' ? call.outcome : call.deferred ? 'aborted' : 'skipped';
  return { ...call, outcome, ...(call.calls && { calls: call.calls.map(givenUp) }) };
}

export function indexOfCall({ id }: CallSummary): number {
  return Number(id.slice(id.lastIndexOf('.') + 1)) - 1;
}

/** How many calls the run made, including those that the list leaves out. The list always has the last call. */
export function callsMade(calls: readonly CallSummary[]): number {
  return calls.length > 0 ? indexOfCall(calls.at(-1)!) + 1 : 0;
}

function argumentsText(call: HostCall): string {
  // Reading large arguments a second time would double the host's work, only to show `1.0` for `1`.
  const { args, kwargs } =
    call.byteLength > MAX_EXACT_BYTES ? { args: call.args, kwargs: Object.entries(call.kwargs) } : call.exact();
  let text = '';
  const add = (label: string, value: unknown): void => {
    if (text.length <= PREVIEW_CHARS) text += `${text && ', '}${label}${reprValue(value, PREVIEW_CHARS)}`;
  };
  for (const value of args) add('', value);
  for (const [name, value] of kwargs) add(`${name}=`, value);
  return preview(text);
}
