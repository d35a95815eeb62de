import type { CallRecord } from '../calls/open-call.ts';
import type { Settled } from '../wire/requests.ts';
import { nothingPrinted, type Printed } from './output.ts';
import type { Diagnostic, Usage } from './results.ts';

/** All that the host knows of a run, as plain data. Stored snapshots hold this, so fields may only be added: see `session/image.ts`. */
export interface RunState {
  source: string;
  usage: Usage;
  osCalls: number;
  /** Calls to names that do not exist. They count towards `hostCalls`, or a script could retry one for ever. */
  missingCalls: number;
  printed: Printed;
  warnings: Diagnostic[];
  /** The call at which the interpreter has stopped. Undefined if it is waiting for futures. */
  stoppedAt?: { id: number; eager: boolean };
  /** The names, by id, of async calls that the script does not seem to have awaited. */
  loose: Map<number, string>;
  /** These two are filled while the run is paused. */
  deferred: CallRecord[];
  settled: [id: number, outcome: Settled][];
}

export function newRunState(source: string): RunState {
  return {
    source,
    usage: { cpuMs: 0, wallMs: 0, queuedMs: 0, peakMemoryBytes: 0, hostCalls: 0 },
    osCalls: 0,
    missingCalls: 0,
    printed: nothingPrinted(),
    warnings: [],
    stoppedAt: undefined,
    loose: new Map(),
    deferred: [],
    settled: [],
  };
}
