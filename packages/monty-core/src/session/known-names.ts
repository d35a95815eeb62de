import type { Interpreter } from '../engine.ts';

const TOP_LEVEL_BINDING = /^(?:(?:async )?def (\w+)|class (\w+)|import (\w+)$|(\w+) *=(?!=))/gm;

/** Names that a session is known to have. It may have more, but finding out means copying its heap. */
const known = new WeakMap<Interpreter, Set<string>>();

export function knownNames(interpreter: Interpreter): ReadonlySet<string> {
  return known.get(interpreter) ?? new Set();
}

export function setKnownNames(interpreter: Interpreter, names: Set<string>): void {
  known.set(interpreter, names);
}

/** For source that is about to run. */
export function forgetDeletedNames(interpreter: Interpreter, source: string): void {
  if (known.has(interpreter) && /\bdel\b/.test(source)) known.delete(interpreter);
}

/** For source that has run to its end. */
export function learnBoundNames(interpreter: Interpreter, source: string): void {
  // Skip source with `del` or triple quotes. A line inside a long string can look like an assignment.
  if (/\bdel\b|'''|"""/.test(source)) return;
  const names = known.get(interpreter) ?? new Set();
  for (const [, ...bound] of source.matchAll(TOP_LEVEL_BINDING)) names.add(bound.join(''));
  known.set(interpreter, names);
}
