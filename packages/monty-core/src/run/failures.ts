import { Cancelled } from '../interrupt.ts';
import { LimitExceeded, type Limits } from '../limits.ts';
import { CannotPause, Overran, StateLost, WorkerLost } from '../stops.ts';
import { ValueTooLarge } from '../values/arena.ts';
import type { Raised } from '../wire/events.ts';
import { MalformedError } from '../wire/reader.ts';
import type { Diagnostic, MontyException } from './results.ts';

/** The type check found what is sure to fail. */
export class TypeCheckFailed extends Error {
  readonly diagnostics: Diagnostic[];
  readonly hint: string | undefined;

  constructor(diagnostics: Diagnostic[], hint: string | undefined) {
    super(diagnostics.map(({ line, message, rule }) => `line ${line}: ${message} [${rule}]`).join('\n'));
    this.diagnostics = diagnostics;
    this.hint = hint;
  }
}

const LIMIT_TYPES: Partial<Record<keyof Limits, string>> = {
  cpuMs: 'TimeoutError',
  wallMs: 'TimeoutError',
  memoryBytes: 'MemoryError',
};

const LIMIT_SUBJECTS: Partial<Record<keyof Limits, string>> = {
  cpuMs: 'The script computed for too long',
  wallMs: 'The run took too long',
  memoryBytes: 'The session used too much memory',
  hostCalls: 'The script made too many host calls',
  osCalls: 'The script made too many file and OS calls',
  valueBytes: 'A value was too large to cross between Python and the host',
  sourceBytes: 'The source is too long',
};

/** The interpreter's tables only ever grow, so a very long-lived session fills them. */
const TABLES_FULL = /^(module (has|defines|uses) too many (distinct names|functions)|too many distinct names in scope)/;

/** Hints for a crash, chosen by the worker's last message. */
const CRASH_HINTS: [RegExp, string][] = [
  [
    /call stack|too much recursion|overflowed its stack/,
    'Something is nested too deeply. Use a loop, or flatter data.',
  ],
];

function crashFailure(reason: string): MontyException {
  const hint = CRASH_HINTS.find(([sign]) => sign.test(reason))?.[1];
  // A panic starts with a path of the machine that built the engine.
  const message = `The worker stopped: ${reason.replace(/^panicked at .*\n/, '')}.`;
  return { ...failure('crash', 'EngineCrash', message), ...(hint && { hint }) };
}

function failure(kind: MontyException['kind'], type: string, message: string, at?: Raised): MontyException {
  const steps = at ? at.traceback.slice(0, Math.max(0, `\n${at.traceback}`.lastIndexOf(`\n${at.type}`))) : '';
  return {
    kind,
    type,
    message,
    traceback: `${steps}${type}: ${message}`,
    frames: at?.frames ?? [],
    state: 'rolled-back',
  };
}

function limitFailure(limit: keyof Limits, limits: Limits, at?: Raised): MontyException {
  const message = `${LIMIT_SUBJECTS[limit]} (the ${limit} limit is ${limits[limit]}).`;
  return { ...failure('limit', LIMIT_TYPES[limit] ?? 'LimitError', message, at), limit };
}

/** An exception that the Python raised. */
export function pythonFailure({ type, message, traceback, frames, hint, isSyntax }: Raised): MontyException {
  if (isSyntax && TABLES_FULL.test(message)) {
    const advice = 'The session has run out of room for new names. Start afresh with clearState().';
    return { kind: 'limit', type, message, traceback, frames, state: 'rolled-back', hint: advice };
  }
  return {
    kind: isSyntax ? 'syntax' : 'runtime',
    type,
    message,
    traceback,
    frames,
    state: 'kept',
    ...(hint && { hint }),
  };
}

/**
 * The result's error for whatever stopped a run. Undefined if it was trouble on the host's side, which must be thrown.
 */
export function describeStop(stop: unknown, limits: Limits): MontyException | undefined {
  if (stop instanceof Cancelled) return failure('cancelled', 'CancelledError', stop.message);
  if (stop instanceof LimitExceeded) return limitFailure(stop.limit, limits, stop.at);
  if (stop instanceof ValueTooLarge) return limitFailure('valueBytes', limits);
  if (stop instanceof Overran) return limitFailure('cpuMs', limits);
  if (stop instanceof WorkerLost && stop.end.outOfMemory) return limitFailure('memoryBytes', limits);
  if (stop instanceof WorkerLost) return crashFailure(stop.message);
  if (stop instanceof MalformedError) {
    return failure('crash', 'EngineCrash', `The worker sent a value that cannot be believed: ${stop.message}.`);
  }
  if (stop instanceof CannotPause) {
    const message = 'A call has to wait for an answer, and CPython cannot pause inside a call. The call was not made.';
    const hint = 'The host must answer while the run waits: with onApproval, or with a host function.';
    return { ...failure('runtime', 'RuntimeError', message), hint };
  }
  if (stop instanceof StateLost) {
    const message =
      'The worker stopped before the session was saved, so its variables are gone. This code did not run.';
    return { ...failure('crash', 'EngineCrash', message), state: 'lost', hint: 'Define what you need again.' };
  }
  if (stop instanceof TypeCheckFailed) {
    const { diagnostics, hint } = stop;
    const syntax = diagnostics.find(({ rule }) => rule === 'invalid-syntax');
    const found = syntax
      ? failure('syntax', 'SyntaxError', `${syntax.message} (line ${syntax.line})`)
      : failure('type-check', 'TypeCheckError', stop.message);
    return { ...found, state: 'kept', diagnostics, ...(hint && { hint }) };
  }
  return undefined;
}
