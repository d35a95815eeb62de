// The results of the latest resumed runs, kept for a chat that did not resume them itself. Stored sessions hold this.
import { is, type Shape } from '@monty-sdk/base';
import type { Diagnostic } from '@monty-sdk/core';
import { decodeValue, encodeValue } from '@monty-sdk/core/internal';
import { copy } from '../bridge/argument-values.ts';
import { cutMiddle } from '../llm/format-result.ts';
import type { EarlierRun, RunResult } from '../run-result.ts';
import { lastCalls, RESULT } from './earlier-runs.ts';

export interface ResumedRun {
  /** The id of the handle that started the run. */
  runId: string;
  /** The ids of the latest requests that have been answered, in any of its pauses. */
  answered: string[];
  /** The result of its last resume. If that paused again, its requests are left out, since the pause has them. */
  result: RunResult;
  isHeard: boolean;
}

/** These are written with each save, so they are few and small. */
const KEPT = { runs: 3, ids: 100, bytes: 32 * 1024, chars: 3000, items: 20 };
const CUT: Diagnostic = {
  rule: 'result-cut',
  severity: 'warning',
  message: 'This result was too large to keep whole. Its value is given as text, and what it displayed is left out.',
  line: 1,
  column: 1,
  endLine: 1,
  endColumn: 1,
};

export const RESUMED_RUNS: Shape = is.list(
  is.record({ runId: is.text, answered: is.list(is.text), result: RESULT, isHeard: is.flag }),
);

export function withResumedRun(runs: readonly ResumedRun[], run: ResumedRun): ResumedRun[] {
  const before = runs.find(({ runId }) => runId === run.runId);
  const answered = [...(before?.answered.slice(-KEPT.ids) ?? []), ...run.answered];
  return [...runs.filter((each) => each !== before), { ...run, answered, result: keptCopy(run.result) }].slice(
    -KEPT.runs,
  );
}

/** The resumed runs that have ended without the model being told. */
export function unheardRuns(runs: readonly ResumedRun[]): EarlierRun[] {
  return runs
    .filter(({ isHeard, result }) => !isHeard && result.status !== 'paused')
    .map(({ runId, result }) => ({ runId, fate: 'resumed', ...lastCalls(result.calls), result: copy(result) }));
}

/** A copy that can be stored, and that shares nothing with the caller's. */
function keptCopy(result: RunResult): RunResult {
  const pause = result.status === 'paused' && { approvals: [] };
  const own = { ...result, ...lastCalls(result.calls), ...pause, earlier: undefined };
  try {
    return decodeValue(encodeValue(own, 'result', KEPT.bytes)) as unknown as RunResult;
  } catch {
    return copy(cutDown(own));
  }
}

function cutDown(result: RunResult): RunResult {
  const cut = (text: string): string => cutMiddle(text, KEPT.chars);
  const small = {
    stdout: cut(result.stdout),
    stderr: cut(result.stderr),
    truncated: result.truncated || Math.max(result.stdout.length, result.stderr.length) > KEPT.chars,
    outputs: [],
    files: result.files.slice(0, KEPT.items),
    warnings: [...result.warnings.filter(({ rule }) => rule !== CUT.rule).slice(0, KEPT.items), CUT],
  };
  if (result.status === 'paused') return { ...result, ...small };
  if (result.status === 'ok') {
    const repr = cut(result.repr);
    return { ...result, ...small, repr, value: result.value === null ? null : repr };
  }
  const { error } = result;
  const texts = { message: cut(error.message), traceback: cut(error.traceback) };
  return { ...result, ...small, error: { ...error, ...texts, frames: error.frames.slice(-KEPT.items) } };
}
