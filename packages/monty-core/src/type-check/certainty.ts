import { type Facts, missingModuleOf } from './facts.ts';
import { cannotFit, isCoroutine, isOneBuiltin, isScalar } from './shapes.ts';

/** `mistyped` code clearly contradicts its declared types, but Python does not enforce those, so it may still run. */
export type Certainty = 'will-fail' | 'mistyped' | 'doubtful';

/** A finding, and what is known of its surroundings. */
export interface Evidence extends Facts {
  rule: string;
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
const GIVES_ITEM = new Set(['get', 'pop', 'setdefault']);
export const WRONG_TYPE: ReadonlySet<string> = new Set([
  'invalid-argument-type',
  'invalid-assignment',
  'invalid-parameter-default',
  'invalid-return-type',
]);

export function certaintyOf(evidence: Evidence): Certainty {
  const { rule, callee, found, isInStubArgument, makesNames } = evidence;
  // Without a callee, the checker may have made the signature up, as it does for a `TypedDict`, which runs as a plain dict.
  if (rule === 'unknown-argument' && !callee) return 'doubtful';
  if (WRONG_CALL.has(rule)) return evidence.isCalleeUnsure ? 'doubtful' : 'will-fail';
  if (rule === 'invalid-syntax') return 'will-fail';
  if (rule === 'unresolved-import') return missingModuleOf(rule, evidence) ? 'will-fail' : 'doubtful';
  if (rule === 'unresolved-reference') return makesNames ? 'doubtful' : 'will-fail';
  if (WRONG_OPERATION.has(rule) || rule === 'unsupported-operator') return ofOperation(evidence);
  if (rule === 'missing-typed-dict-key' && isInStubArgument) return 'will-fail';
  if (WRONG_KEYS.has(rule)) return 'mistyped';
  if (!WRONG_TYPE.has(rule)) return 'doubtful';
  if (isInStubArgument && isRefused(evidence)) return 'will-fail';
  // A stubbed function accepts such an argument, so it must not be reported as an error.
  return found?.isUnsure || isInStubArgument ? 'doubtful' : 'mistyped';
}

function isRefused({ found, expected, isForKey, isUnpacked, isFraction }: Evidence): boolean {
  if (!found || !expected) return false;
  // The checker tests unpacked values against every remaining parameter. And a host function may treat `None` as a
  // missing key.
  if (isUnpacked || (found.class === 'NoneType' && isForKey)) return false;
  return (isFraction && !expected.parts.includes('float')) || cannotFit(found, expected);
}

function ofOperation(evidence: Evidence): Certainty {
  const { rule, operator, operands: types, isPartlyThere, hasFalseTypes } = evidence;
  if (isPartlyThere || types.length === 0 || !types.every(isOneBuiltin)) return 'doubtful';
  // Python joins and compares containers whatever they hold.
  const joinsUnlike = operator === '+' && types.some(isScalar);
  if (rule === 'unsupported-operator' && !joinsUnlike && !types.every(isScalar)) return 'doubtful';
  // The checker's type for a container's items ignores what other code has put into it.
  const readsItem = evidence.indexesVariable || evidence.methodsCalled.some((name) => GIVES_ITEM.has(name));
  const isInferred = !types.every((type) => type.isLiteral || isCoroutine(type));
  return isInferred && (hasFalseTypes || readsItem) ? 'mistyped' : 'will-fail';
}
