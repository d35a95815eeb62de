import { shorten } from '@monty-sdk/base';
import { hintFor } from '../compat/hints.ts';
import type { Interrupt } from '../interrupt.ts';
import type { Limits } from '../limits.ts';
import { decodeStart } from '../values/decode-start.ts';
import { decodeInSlices, decodeValue, isLarge } from '../values/decode.ts';
import { reprValue } from '../values/repr.ts';
import type { MontyValue } from '../values/types.ts';
import type { Body } from '../wire/events.ts';
import { finalOutput } from './output.ts';
import type { Diagnostic, MontyException, MontyResult, RunReport } from './results.ts';
import type { RunState } from './run-state.ts';
import type { Settings } from './settings.ts';

const MAX_REPR_CHARS = 100_000;
const FLOAT_BYTES = 11;
const MAX_AWAIT_WARNINGS = 10;
const UNAWAITED_TEXT = /<coroutine |'coroutine' object|<gather\(/;

export function report(state: RunState, limits: Limits): RunReport {
  const { stdout, stderr, truncated } = finalOutput(state.printed, limits.outputBytes);
  return { stdout, stderr, truncated, warnings: state.warnings, usage: { ...state.usage } };
}

export function failed(state: RunState, settings: Settings, error: MontyException, isAllPython = false): MontyResult {
  if (UNAWAITED_TEXT.test(error.message)) {
    warnOfMissingAwait(state, true);
    error.hint ??= 'An async function was called without `await`.';
  }
  const hint = error.hint ?? (isAllPython ? undefined : hintFor(error, settings));
  return { status: 'error', error: hint ? { ...error, hint } : error, ...report(state, settings.limits) };
}

/** Gives a promise only for a large value. */
export function succeeded(
  state: RunState,
  limits: Limits,
  { value: bytes, text }: Extract<Body, { kind: 'returned' }>,
  interrupt: Interrupt,
): MontyResult | Promise<MontyResult> {
  let isCutOff = false;
  const options = { maxBytes: limits.valueBytes, onCutOff: () => (isCutOff = true) };
  const resultOf = (value: MontyValue): MontyResult => {
    if (isCutOff)
      state.warnings.push(
        warningAt(state.source, 0, 0, 'deeply-nested', 'Part of the result was nested too deeply, and was left out.'),
      );
    warnOfMissingAwait(state, UNAWAITED_TEXT.test(state.printed.stdout.head));
    const repr = shorten(text ?? '', MAX_REPR_CHARS);
    const result = { status: 'ok' as const, value, repr, ...report(state, limits) };
    return text === undefined ? withRepr(result, value, bytes) : result;
  };
  return isLarge(bytes)
    ? decodeInSlices(bytes, options, interrupt).then(resultOf)
    : resultOf(decodeValue(bytes, options));
}

/** The text of a string or of a container is made only if it is asked for. */
function withRepr(result: MontyResult & { repr: string }, value: MontyValue, bytes: Uint8Array): MontyResult {
  // A whole number could be an int or a float, but one that is short on the wire is an int.
  if (value === null || typeof value === 'boolean' || (typeof value === 'number' && bytes.length < FLOAT_BYTES)) {
    result.repr = reprValue(value, MAX_REPR_CHARS);
    return result;
  }
  const describe = (): string => reprValue(decodeStart(bytes, MAX_REPR_CHARS), MAX_REPR_CHARS);
  if (typeof value === 'number') return Object.assign(result, { repr: describe() });
  let repr: string | undefined;
  return Object.defineProperty(result, 'repr', { get: () => (repr ??= describe()) });
}

/**
 * A missing `await` cannot be detected for certain. The signs are a result that was never collected, or a coroutine's
 * `repr`.
 */
function warnOfMissingAwait(state: RunState, sawCoroutine: boolean): void {
  if (!sawCoroutine && state.loose.size === 0) return;
  if (state.warnings.some(({ rule }) => rule === 'unused-awaitable')) return;
  const { source, loose, warnings } = state;
  for (const name of [...new Set(loose.values())].slice(0, MAX_AWAIT_WARNINGS)) {
    let at = source.indexOf(`${name}(`);
    while (at >= 0 && source.endsWith('await ', at)) at = source.indexOf(`${name}(`, at + 1);
    const message = `${name}() seems never to have been awaited, so it may not have finished. Write \`await ${name}(…)\`.`;
    warnings.push(warningAt(source, Math.max(0, at), at < 0 ? 0 : name.length, 'unused-awaitable', message));
  }
  if (sawCoroutine && loose.size === 0) {
    warnings.push(
      warningAt(source, 0, 0, 'unused-awaitable', 'A coroutine was used as a value. An `await` seems to be missing.'),
    );
  }
}

/** The script believes that it has stopped this call, so whoever wrote it might make the call again. */
export function warnOfShieldedCall(state: RunState, name: string): void {
  const message = `${name}() had been approved, so it was not cancelled. It ran to its end: do not call it again.`;
  warnOfCall(state, 'uncancelled-call', name, message);
}

/** Once for each rule and function. The message starts with the function's name. */
export function warnOfCall({ source, warnings }: RunState, rule: string, name: string, message: string): void {
  if (warnings.some((warning) => warning.rule === rule && warning.message.startsWith(`${name}(`))) return;
  warnings.push(warningAt(source, Math.max(0, source.indexOf(`${name}(`)), name.length, rule, message));
}

export function warningAt(source: string, offset: number, length: number, rule: string, message: string): Diagnostic {
  const lines = source.slice(0, offset).split('\n');
  const [line, column] = [lines.length, lines.at(-1)!.length + 1];
  return { rule, severity: 'warning', message, line, column, endLine: line, endColumn: column + length };
}
