import type { Diagnostic } from '../run/results.ts';
import { shorten } from '../values/repr.ts';
import type { Subject } from './prelude.ts';

/** What the checker sends. */
export interface CheckerReply {
  findings: { name: string; message: string; location: Place; end_location: Place }[];
  /** The first and last line of each `try` body. */
  guardedLines: [number, number][];
  heapBytes: number;
}

interface Place {
  row: number;
  column: number;
}

export interface Finding {
  diagnostic: Omit<Diagnostic, 'severity'>;
  /** `mistyped` is plainly against the declared types, which Python itself never minds. */
  certainty: 'will-fail' | 'mistyped' | 'doubtful';
}

const MAX_FINDINGS = 100;
const MAX_MESSAGE_CHARS = 1000;

const WRONG_CALL = new Set([
  'missing-argument',
  'parameter-already-assigned',
  'positional-only-parameter-as-kwarg',
  'too-many-positional-arguments',
  'unknown-argument',
]);
const WRONG_OPERATION = new Set([
  'call-non-callable',
  'invalid-await',
  'not-iterable',
  'not-subscriptable',
  'unresolved-attribute',
  'unsupported-operator',
]);
const WRONG_TYPE = new Set([
  'invalid-argument-type',
  'invalid-assignment',
  'invalid-key',
  'invalid-parameter-default',
  'invalid-return-type',
  'missing-typed-dict-key',
]);

/** A type that stands for more than one thing, or that the checker has only guessed. */
const UNSURE_TYPE = /\||&|Unknown|Any|None|object|Self@|\bT@/;
/** A user's own class can gain attributes and operators in ways that the checker does not follow. */
const BUILTIN_TYPE = /^(Literal(String)?|bool|bytes|dict|float|frozenset|int|list|set|str|tuple)(\[|$)/;
const MAKES_NAMES = ['exec', 'globals'];

export function classify(reply: CheckerReply, subject: Subject, declared: ReadonlySet<string>): Finding[] {
  const lines = subject.source.split('\n');
  const findings = reply.findings.flatMap(({ name: rule, message, location, end_location: end }): Finding[] => {
    const diagnostic = {
      rule,
      message: shorten(message, MAX_MESSAGE_CHARS),
      line: location.row,
      column: location.column,
      endLine: end.row,
      endColumn: end.column,
    };
    const follows = Array.from(lines[end.row - 1] ?? '')[end.column - 1];
    if (isOurOwnDoing(rule, message) || (rule === 'unresolved-reference' && subject.takesAnyCall && follows === '('))
      return [];
    const certainty = certaintyOf(rule, message, subject, declared);
    const isGuarded = reply.guardedLines.some(([first, last]) => location.row >= first && location.row <= last);
    const isExpected = isGuarded && certainty === 'will-fail' && rule !== 'invalid-syntax';
    return [{ diagnostic, certainty: isExpected ? 'mistyped' : certainty }];
  });
  const kept = new Set(findings.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_FINDINGS));
  return findings.filter((finding) => kept.has(finding));
}

function rank({ certainty }: Finding): number {
  return certainty === 'will-fail' ? 0 : 1;
}

/** The prelude comes before the source's first line, and scripts may await at their top level. */
function isOurOwnDoing(rule: string, message: string): boolean {
  return rule === 'invalid-syntax' && message.includes('__future__ imports must be at the top');
}

function certaintyOf(
  rule: string,
  message: string,
  subject: Subject,
  declared: ReadonlySet<string>,
): Finding['certainty'] {
  if (rule === 'invalid-syntax' || WRONG_CALL.has(rule)) return 'will-fail';
  if (rule === 'unresolved-import') return message.startsWith('Cannot resolve') ? 'will-fail' : 'doubtful';
  if (rule === 'unresolved-reference') {
    return MAKES_NAMES.some((name) => subject.mentioned.includes(name)) ? 'doubtful' : 'will-fail';
  }
  if (WRONG_OPERATION.has(rule)) {
    const types = Array.from(message.matchAll(/(?:type|and|`) ?`([^`]+)`/g), ([, type]) => type!);
    const isPlain = types.length > 0 && types.every((type) => BUILTIN_TYPE.test(type) && !UNSURE_TYPE.test(type));
    // The SDK makes the result of a host function awaitable wherever the source awaits it.
    return isPlain && rule !== 'invalid-await' ? 'will-fail' : 'doubtful';
  }
  if (!WRONG_TYPE.has(rule)) return 'doubtful';
  const found = /(?:found|Object of type) `([^`]+)`/.exec(message)?.[1] ?? '';
  if (UNSURE_TYPE.test(found)) return 'doubtful';
  const callee = /^Argument to function `([^`]+)`/.exec(message)?.[1];
  return callee !== undefined && declared.has(callee) ? 'will-fail' : 'mistyped';
}
