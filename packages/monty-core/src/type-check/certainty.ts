import type { Facts } from './facts.ts';
import { cannotFit, isLiteral, isOneBuiltin, isScalar, isUnsure } from './type-text.ts';

/** `mistyped` code clearly contradicts its declared types, but Python does not enforce those, so it may still run. */
export type Certainty = 'will-fail' | 'mistyped' | 'doubtful';

/** A finding, and what is known of its surroundings. */
export interface Evidence extends Facts {
  rule: string;
  /** The source that it points at. */
  text: string;
  /** Whether it is in an argument that a stubbed function refuses. */
  isInStubArgument: boolean;
  /** Whether the script contradicts its own annotations, so that what is inferred from them cannot be trusted. */
  hasFalseTypes: boolean;
  /** Whether the script can define names that no checker sees. */
  makesNames: boolean;
}

const WRONG_CALL = new Set([
  'missing-argument',
  'parameter-already-assigned',
  'positional-only-parameter-as-kwarg',
  'too-many-positional-arguments',
  'unknown-argument',
]);
const WRONG_OPERATION = new Set(['call-non-callable', 'not-iterable', 'not-subscriptable', 'unresolved-attribute']);
const WRONG_KEYS = new Set(['invalid-key', 'missing-typed-dict-key']);
export const WRONG_TYPE: ReadonlySet<string> = new Set([
  'invalid-argument-type',
  'invalid-assignment',
  'invalid-parameter-default',
  'invalid-return-type',
]);

export function certaintyOf(evidence: Evidence): Certainty {
  const { rule, callee, missingModule, found = '', expected, isInStubArgument, makesNames } = evidence;
  // The checker names no callee for the methods that it makes up for a `TypedDict`, which is a plain dict when it runs.
  if (rule === 'unknown-argument' && !callee) return 'doubtful';
  if (rule === 'invalid-syntax' || WRONG_CALL.has(rule)) return 'will-fail';
  if (rule === 'unresolved-import') return missingModule ? 'will-fail' : 'doubtful';
  if (rule === 'unresolved-reference') return makesNames ? 'doubtful' : 'will-fail';
  if (WRONG_OPERATION.has(rule) || rule === 'unsupported-operator') return ofOperation(evidence);
  if (rule === 'missing-typed-dict-key' && isInStubArgument) return 'will-fail';
  if (WRONG_KEYS.has(rule)) return 'mistyped';
  if (!WRONG_TYPE.has(rule)) return 'doubtful';
  if (isInStubArgument && expected && isRefused(evidence, found, expected)) return 'will-fail';
  // A stubbed function accepts such an argument, so it must not be reported as an error.
  return isUnsure(found) || isInStubArgument ? 'doubtful' : 'mistyped';
}

function isRefused({ isForKey, text }: Evidence, found: string, expected: string): boolean {
  // The checker tests unpacked values against every remaining parameter. And a host function may treat `None` as a
  // missing key.
  if (text.startsWith('*') || (found === 'None' && isForKey)) return false;
  const isFraction = found.startsWith('float') && /^(\w+ *= *)?-?\d*\.\d*[1-9]\d*$/.test(text);
  return (isFraction && !expected.includes('float')) || cannotFit(found, expected);
}

function ofOperation({ rule, operator, operands: types, text, hasFalseTypes }: Evidence): Certainty {
  if (types.length === 0 || !types.every(isOneBuiltin)) return 'doubtful';
  // Python joins and compares containers whatever they hold.
  const joinsUnlike = operator === '+' && types.some(isScalar);
  if (rule === 'unsupported-operator' && !joinsUnlike && !types.every(isScalar)) return 'doubtful';
  // The checker's type for a container's items ignores what other code has put into it.
  const isInferred = !types.every((type) => isLiteral(type) || type.startsWith('CoroutineType'));
  return isInferred && (hasFalseTypes || /\w\[|\.(get|pop|setdefault)\(/.test(text)) ? 'mistyped' : 'will-fail';
}
