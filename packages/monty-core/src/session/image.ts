import { is, messageOf, type Shape } from '@monty-sdk/base';
import { OpenCall } from '../calls/open-call.ts';
import type { Saved } from '../engine.ts';
import type { RunState } from '../run/run-state.ts';
import { snapshotInvalid } from '../snapshot/envelope.ts';

/** All that a session holds. With a paused run, its own checkpoint is the state before that run. */
export interface SessionImage extends Omit<Saved, 'paused'> {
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
  engine: is.optional(is.text),
  checkpoint: is.optional(is.bytes),
  history: is.optional(is.bytes),
  preambles: is.list(is.amount),
  paused: is.optional(is.record({ checkpoint: is.bytes, run: RUN })),
});

type StoredRun = Omit<RunState, 'loose'> & { loose: [number, string][] };
type Section = Omit<SessionImage, 'paused'> & { paused?: { checkpoint: Uint8Array; run: StoredRun } };

export function imageToSection({ paused, ...rest }: SessionImage): unknown {
  const stored = paused && { checkpoint: paused.checkpoint, run: { ...paused.run, loose: [...paused.run.loose] } };
  return { ...rest, paused: stored } satisfies Section;
}

/** @throws MontyError `snapshot-invalid` */
export function imageFromSection(section: unknown): SessionImage {
  if (!SECTION(section)) throw snapshotInvalid('its session is malformed');
  const { paused, ...rest } = section as Section;
  if (!paused) return { ...rest, paused };
  if (paused.run.deferred.length === 0) throw snapshotInvalid('its paused run waits for nothing');
  try {
    paused.run.deferred.forEach((record) => new OpenCall(record, Infinity));
  } catch (error) {
    throw snapshotInvalid(`a call of its paused run is malformed (${messageOf(error)})`);
  }
  const run = { ...paused.run, loose: new Map(paused.run.loose) };
  return { ...rest, paused: { checkpoint: paused.checkpoint, run } };
}
