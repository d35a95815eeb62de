import type { Diagnostic, MontyResult, Usage } from '@monty-sdk/core';
import type { ChangedFile, Output } from './outputs/output.ts';

/**
 * How a call ended. The function ran for `error`, and may have for `aborted`, which was still open when the script cancelled it or the run ended.
 * It did not run for `invalid` (bad arguments), `denied` (by a person or an interceptor), `waiting` (for approval) or
 * `skipped` (the run ended first). The exception is a call that is `waiting` and `deferred`, whose function has run.
 */
export type CallOutcome = 'ok' | 'error' | 'aborted' | 'invalid' | 'denied' | 'waiting' | 'skipped';

/** One call that a script made to a host function. */
export interface CallSummary {
  /** The `callId` of its context and its events. */
  id: string;
  name: string;
  /** The start of the arguments, as Python would write them: `'ann', limit=3`. */
  args: string;
  outcome: CallOutcome;
  durationMs: number;
  /** Set if its function ran and then paused the run, for a value or for a sub-agent's request. */
  deferred?: boolean;
  /** Of a sub-agent: the latest 100 calls that its own scripts made. */
  calls?: CallSummary[];
}

/** A call that waits for a person's approval, or for a value from outside. */
export interface ApprovalRequest {
  id: string;
  /** `'value'` if the handler has run, and called `context.defer()`. */
  kind: 'approval' | 'value';
  name: string;
  /** Validated, and exactly what the handler will get. */
  args: Record<string, unknown>;
  /** The handler's `context.callId`. */
  callId: string;
  /** What the handler gave to `defer`, as JSON. */
  note?: unknown;
  /** For a value: the JSON Schema that it must fit, if the function has an `output`. */
  schema?: { [keyword: string]: unknown };
  /** Unix milliseconds. It is 0 for a request that was stored by a release that did not record this. */
  createdAt: number;
  /** With `pauseTtlMs`: from this time on, it can only be denied. */
  expiresAt?: number;
  /** If a sub-agent made the call: the names of the sub-agents that it came through, outermost first. */
  via?: string[];
}

/**
 * Only `true` approves. A denial is a `PermissionError` in Python, with the reason if there is one. A request for a value
 * takes `{ value }`, or `{ error }` for a `RuntimeError`, and can be denied too.
 */
export type ApprovalDecision = boolean | { deny: string } | { value: unknown } | { error: string };

/** An earlier run of a stored session that was never saved, most often because its process died. */
export interface Interruption {
  runId: string;
  /** Each of these may have happened, and none will be made again. */
  approved: ApprovalRequest[];
  /** Its latest calls as of its last write to the store, if it had made any by then. It may have made more. */
  calls?: CallSummary[];
  callsDropped?: number;
}

/** A run of this session that ended with no result for the model. What its calls did stays done. */
export interface EarlierRun {
  runId: string;
  /** It was `dropped` while it was paused, `rejected` for trouble on the host's side, or `resumed` outside the chat. */
  fate: 'dropped' | 'rejected' | 'resumed';
  /** How it ended, if it was `resumed`. A result of over 32 KiB is cut down, with a warning. */
  result?: RunResult;
  /** The latest 100. */
  calls: CallSummary[];
  /** How many came before those. */
  callsDropped?: number;
}

interface PausedResult {
  status: 'paused';
  approvals: ApprovalRequest[];
  stdout: string;
  stderr: string;
  truncated: boolean;
  warnings: Diagnostic[];
  usage: Usage;
}

/** Output, files, calls and usage are those of the whole run so far, from before any pause too. */
export type RunResult = (MontyResult | PausedResult) & {
  /** What the script and its tools displayed, in order. Past 1,000 or 32 MiB, the rest are left out with a warning. */
  outputs: Output[];
  /** The files that the run changed, sorted by path. Files are never rolled back, so a failed run has these too. */
  files: ChangedFile[];
  /** The engine that the session is on. It is `'monty'` unless you have passed `cpython()`. */
  engine: 'monty' | 'cpython';
  /** In the order in which they were made. */
  calls: CallSummary[];
  /** How many `calls` leaves out. Past 10,000 it has the first 1,000, the latest 9,000 and any that wait. */
  callsDropped?: number;
  /** Set on the first result after an interruption. The session is as it was before the run that was interrupted. */
  interrupted?: Interruption;
  /** Set on the first result of `execute` after such runs, oldest first. */
  earlier?: EarlierRun[];
  /** Set if this ran aside, on a copy of the variables: what the paused run still waits for. */
  stillWaiting?: ApprovalRequest[];
  /**
   * Set by `resume` with `forModel` if these requests had already been answered. Nothing ran, and this is the earlier
   * result.
   */
  alreadyResumed?: boolean;
};
