// What a session remembers of runs whose end the model did not see. Stored sessions hold this, so fields may only be added.
import { is, isPlainObject, type Shape } from '@monty-sdk/base';
import { callsMade, givenUp } from '../bridge/call-log.ts';
import type { CallSummary, EarlierRun } from '../run-result.ts';

/** These are written with each save and each renewal, until they have been reported. */
const KEPT_CALLS = 100;
const KEPT_RUNS = 10;

export const CALLS: Shape = is.list(
  is.record({
    id: is.text,
    name: is.text,
    args: is.text,
    outcome: is.text,
    durationMs: is.amount,
    calls: is.optional((calls) => CALLS(calls)),
  }),
);

export const RESULT: Shape = is.record({
  status: is.text,
  stdout: is.text,
  stderr: is.text,
  warnings: is.list(isPlainObject),
  calls: CALLS,
});

export const EARLIER_RUNS: Shape = is.list(
  is.record({
    runId: is.text,
    fate: is.text,
    calls: CALLS,
    callsDropped: is.optional(is.amount),
    result: is.optional(RESULT),
  }),
);

/** The latest calls of a run that will not go on, and how many came before them. */
export function lastCalls(all: readonly CallSummary[]): Pick<EarlierRun, 'calls' | 'callsDropped'> {
  const calls = all.slice(-KEPT_CALLS);
  const callsDropped = callsMade(all) - calls.length;
  return { calls, ...(callsDropped > 0 && { callsDropped }) };
}

export function withEarlierRun(runs: readonly EarlierRun[], run: EarlierRun): EarlierRun[] {
  return [...runs, run].slice(-KEPT_RUNS);
}

export function droppedRun({ id, calls }: { id: string; calls: readonly CallSummary[] }): EarlierRun {
  return { runId: id, fate: 'dropped', ...lastCalls(calls.map(givenUp)) };
}
