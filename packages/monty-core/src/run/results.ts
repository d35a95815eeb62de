import type { Limits } from '../limits.ts';
import type { MontyValue } from '../values/types.ts';
import type { MontyStackFrame } from '../wire/events.ts';

/** Something found in the source. Lines and columns count from 1, and the end is exclusive. */
export interface Diagnostic {
  rule: string;
  severity: 'error' | 'warning';
  message: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** Why a run failed. */
export interface MontyException {
  kind: 'syntax' | 'type-check' | 'runtime' | 'limit' | 'cancelled' | 'crash';
  /** Such as `ZeroDivisionError`. */
  type: string;
  message: string;
  /** As Python would print it. */
  traceback: string;
  /** Outermost first. */
  frames: MontyStackFrame[];
  /** What became of the session's variables: kept as the script left them, put back as before the run, or lost. */
  state: 'kept' | 'rolled-back' | 'lost';
  limit?: keyof Limits;
  diagnostics?: Diagnostic[];
  /** What to do instead. */
  hint?: string;
}

export interface Usage {
  /** Time in the interpreter. */
  cpuMs: number;
  /** Time since the run first got a worker, less any time spent paused. */
  wallMs: number;
  /** Time spent waiting for earlier runs, the type checker, or a worker. */
  queuedMs: number;
  peakMemoryBytes: number;
  hostCalls: number;
}

/** What every result has, however the run ended. */
export interface RunReport {
  stdout: string;
  stderr: string;
  /** Whether some output was left out because it passed `outputBytes`. */
  truncated: boolean;
  warnings: Diagnostic[];
  usage: Usage;
}

export type MontyResult = RunReport &
  (
    | {
        status: 'ok';
        /** The last expression, or `null`. */
        value: MontyValue;
        /** Python's text for the value, capped, and made when first read. */
        readonly repr: string;
      }
    | { status: 'error'; error: MontyException }
  );
