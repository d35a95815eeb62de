import type { CallHost } from '../calls/calls.ts';
import type { Interrupt } from '../interrupt.ts';
import { TypeCheckFailed } from '../run/failures.ts';
import type { Diagnostic, MontyResult } from '../run/results.ts';
import { findCallee } from '../run/run.ts';
import type { Script } from '../run/script.ts';
import { type Finding, hintForFindings } from '../type-check/findings.ts';
import { mentionedNames } from '../type-check/prelude.ts';
import { liveNames } from './inspect.ts';
import { forgetDeletedNames, knownNames, learnBoundNames, setKnownNames } from './known-names.ts';
import type { Session } from './session.ts';
import type { Pause, SessionState } from './state.ts';

const NOT_CHECKED: Finding = {
  certainty: 'doubtful',
  diagnostic: {
    rule: 'unchecked',
    message: 'Code that runs on CPython is not type-checked.',
    line: 1,
    column: 1,
    endLine: 1,
    endColumn: 1,
  },
};

/** Runs a script, after the type check if its settings ask for one. */
export function execute(
  state: SessionState,
  script: Script,
  host: CallHost | undefined,
  interrupt: Interrupt,
): Promise<MontyResult | Pause> {
  if (script.settings.typeCheck) return checkAndRun(state, script, host, interrupt);
  forgetDeletedNames(state.interpreter, script.source);
  return state.run(script, host, interrupt);
}

async function checkAndRun(
  state: SessionState,
  script: Script,
  host: CallHost | undefined,
  interrupt: Interrupt,
): Promise<MontyResult | Pause> {
  const outcome = await state.run(script, host, interrupt, async (run) => {
    const findings = await find(state, script, host, interrupt);
    const diagnostics = findings.map(({ diagnostic, certainty }): Diagnostic => {
      return { ...diagnostic, severity: certainty === 'will-fail' ? 'error' : 'warning' };
    });
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    // Leave a syntax error to the engine, which reports it in Python's words and also runs nothing.
    if (errors.some(({ rule }) => rule === 'invalid-syntax')) return;
    run.warnings = diagnostics.filter(({ severity }) => severity === 'warning');
    const fatal = findings.filter(({ certainty }) => certainty === 'will-fail');
    if (fatal.length > 0) throw new TypeCheckFailed(errors, hintForFindings(fatal, script.settings));
    forgetDeletedNames(state.interpreter, script.source);
  });
  if (outcome.status === 'ok') learnBoundNames(state.interpreter, script.source);
  return outcome;
}

/** Runs code whose calls are all answered by its settings. None is put off, so it cannot pause. */
export function runToEnd(session: Session, script: Script): Promise<MontyResult> {
  return session.perform(script.settings, (state, stop) =>
    execute(state, script, undefined, stop),
  ) as Promise<MontyResult>;
}

/** Checks a script against the session's names without running it. A plain mismatch of types is an error here. */
export async function diagnose(
  state: SessionState,
  script: Script,
  host: CallHost | undefined,
  interrupt: Interrupt,
): Promise<Diagnostic[]> {
  if (script.excess) throw script.excess;
  await state.prepare(script.settings, host, interrupt);
  const findings = await find(state, script, host, interrupt);
  return findings.map(({ diagnostic, certainty }) => ({
    ...diagnostic,
    severity: certainty === 'doubtful' ? 'warning' : 'error',
  }));
}

async function find(
  state: SessionState,
  { source, settings }: Script,
  host: CallHost | undefined,
  interrupt: Interrupt,
): Promise<Finding[]> {
  const { interpreter } = state;
  const { engine } = interpreter;
  if (!engine.can.checkTypes) return [NOT_CHECKED];
  const { inputs = {}, stubs = '', limits, compat } = settings;
  const mentioned = mentionedNames(source);
  const given = mentioned.filter((name) => Object.hasOwn(inputs, name) || findCallee(name, settings, host));
  const check = (live: ReadonlySet<string>): Promise<Finding[]> => {
    const variables = mentioned.filter((name) => live.has(name) && !Object.hasOwn(inputs, name));
    const takesAnyCall = host?.fallback !== undefined;
    const hasFiles = settings.os !== undefined;
    const subject = { source, stubs, mentioned, given, variables, takesAnyCall, compat, hasFiles };
    return engine.checkTypes!(subject, limits, interrupt);
  };
  const guess = knownNames(interpreter);
  const findings = await check(guess);
  // The session's variables are all typed `Any`, so a script that passes without them also passes with them.
  if (findings.length === 0 || interpreter.isEmpty) return findings;
  const names = await liveNames(state, settings, interrupt);
  setKnownNames(interpreter, names);
  return mentioned.every((name) => names.has(name) === guess.has(name)) ? findings : check(names);
}
