import { is, messageOf, type Shape } from '@monty-sdk/base';
import { OpenCall } from '../calls/open-call.ts';
import type { Interrupt } from '../interrupt.ts';
import { DEFAULT_LIMITS, quietBudget } from '../limits.ts';
import { Interpreter } from '../monty/interpreter.ts';
import type { Pool } from '../pool/pool.ts';
import type { RunState } from '../run/run-state.ts';
import { snapshotInvalid } from '../snapshot/envelope.ts';
import { Overran, WorkerLost } from '../stops.ts';
import { MalformedError } from '../wire/reader.ts';
import { askInterpreter } from './ask.ts';

/** All that a session holds. */
export interface SessionImage {
  /** The state before the paused run, if there is one. A session in which nothing has run has none. */
  checkpoint: Uint8Array | undefined;
  preambles: readonly number[];
  paused: { checkpoint: Uint8Array; run: RunState } | undefined;
}

const STREAM = is.record({ head: is.text, tail: is.text, totalBytes: is.amount });
const PLACE = { line: is.amount, column: is.amount, endLine: is.amount, endColumn: is.amount };
const OUTCOME = is.either(
  is.record({ kind: is.exactly('value'), value: is.bytes }),
  is.record({ kind: is.exactly('raise'), type: is.text, message: is.text }),
);

const RUN = is.record({
  source: is.text,
  usage: is.record({
    cpuMs: is.amount,
    wallMs: is.amount,
    queuedMs: is.amount,
    peakMemoryBytes: is.amount,
    hostCalls: is.amount,
  }),
  osCalls: is.amount,
  missingCalls: is.amount,
  printed: is.record({ stdout: STREAM, stderr: STREAM }),
  warnings: is.list(is.record({ rule: is.text, severity: is.exactly('warning'), message: is.text, ...PLACE })),
  stoppedAt: is.optional(is.record({ id: is.id, eager: is.flag })),
  loose: is.list(is.pair(is.id, is.text)),
  deferred: is.list(
    is.record({ id: is.id, name: is.text, arguments: is.bytes, isOs: is.flag, note: is.optional(is.bytes) }),
  ),
  settled: is.list(is.pair(is.id, OUTCOME)),
} satisfies Record<keyof RunState, Shape>);

/** The `session` section of format 1. */
const SECTION = is.record({
  checkpoint: is.optional(is.bytes),
  preambles: is.list(is.amount),
  paused: is.optional(is.record({ checkpoint: is.bytes, run: RUN })),
});

type StoredRun = Omit<RunState, 'loose'> & { loose: [number, string][] };
type Section = Omit<SessionImage, 'paused'> & { paused?: { checkpoint: Uint8Array; run: StoredRun } };

export function imageToSection({ checkpoint, preambles, paused }: SessionImage): unknown {
  const stored = paused && { checkpoint: paused.checkpoint, run: { ...paused.run, loose: [...paused.run.loose] } };
  return { checkpoint, preambles, paused: stored } satisfies Section;
}

/** @throws MontyError `snapshot-invalid` */
export function imageFromSection(section: unknown): SessionImage {
  if (!SECTION(section)) throw snapshotInvalid('its session is malformed');
  const { checkpoint, preambles, paused } = section as Section;
  if (!paused) return { checkpoint, preambles, paused };
  if (paused.run.deferred.length === 0) throw snapshotInvalid('its paused run waits for nothing');
  try {
    paused.run.deferred.forEach((record) => new OpenCall(record, Infinity));
  } catch (error) {
    throw snapshotInvalid(`a call of its paused run is malformed (${messageOf(error)})`);
  }
  const run = { ...paused.run, loose: new Map(paused.run.loose) };
  return { checkpoint, preambles, paused: { checkpoint: paused.checkpoint, run } };
}

/** Has a worker load each checkpoint, so that one which the engine refuses never replaces a live session. */
export async function verifyImage(
  { checkpoint, paused }: SessionImage,
  pool: Pool,
  interrupt: Interrupt,
): Promise<void> {
  if (checkpoint) await probe(checkpoint, false, pool, interrupt);
  if (paused) await probe(paused.checkpoint, true, pool, interrupt);
}

async function probe(checkpoint: Uint8Array, isPaused: boolean, pool: Pool, interrupt: Interrupt): Promise<void> {
  const trial = new Interpreter(pool, checkpoint);
  try {
    const answer = await askInterpreter(trial, { kind: 'probe' }, quietBudget(DEFAULT_LIMITS), interrupt);
    if (answer !== isPaused) throw snapshotInvalid('its parts do not belong together');
  } catch (error) {
    if (!(error instanceof MalformedError || error instanceof WorkerLost || error instanceof Overran)) throw error;
    throw snapshotInvalid(`the engine could not load it (${error.message})`);
  } finally {
    trial.vacate();
  }
}
