// Questions about types. They answer "not sure" when in doubt.
import type { Shape } from './facts.ts';

const SCALARS = new Set<string | null>(['bool', 'bytes', 'float', 'int', 'str']);
const CONTAINERS = new Set<string | null>(['dict', 'frozenset', 'list', 'set', 'tuple']);

/** Python types are in one family if they become the same thing in JavaScript. */
const FAMILIES = new Map<string | null, string>(
  Object.entries({
    int: 'int',
    bool: 'bool',
    float: 'float',
    None: 'NoneType',
    bytes: 'bytes',
    str: 'str',
    list: 'list tuple set frozenset Sequence Iterable Collection',
    dict: 'dict Mapping',
  }).flatMap(([family, names]) => names.split(' ').map((name) => [name, family])),
);
/** The other families that accept each family. A whole float is an integer to JavaScript. */
const WIDENS: Record<string, string[]> = { bool: ['int', 'float'], int: ['float'], float: ['int'] };

/** The family of each part of the type. A part with no family, such as a user's class, gives `undefined`. */
function familiesOf(type: Shape): (string | undefined)[] {
  return type.parts.map((name) => FAMILIES.get(name));
}

export function isScalar(type: Shape): boolean {
  return SCALARS.has(type.class);
}

export function isCoroutine(type: Shape): boolean {
  return type.class === 'CoroutineType';
}

/**
 * Whether this is a single builtin type, whatever its items. A user's class can gain attributes that the checker
 * misses.
 */
export function isOneBuiltin(type: Shape): boolean {
  return isScalar(type) || CONTAINERS.has(type.class) || isCoroutine(type);
}

/**
 * Whether every value of the type `found` would be refused. The checker is stricter than a host function is. It refuses
 * a `list[int]` for a `list[float]`, any `str` for a choice of literals, and any `dict` variable for a `TypedDict`.
 */
export function cannotFit(found: Shape, expected: Shape): boolean {
  if (found.isLiteral) return true;
  const offered = familiesOf(found);
  const wanted = familiesOf(expected);
  const takesClasses = wanted.includes(undefined);
  const fits = (family: string | undefined): boolean =>
    family === undefined ||
    (takesClasses && family === 'dict') ||
    [family, ...(WIDENS[family] ?? [])].some((name) => wanted.includes(name));
  if (!isOneBuiltin(found)) return false;
  // That is a missing `await`.
  if (isCoroutine(found)) return true;
  return !fits(offered[0]) || (!takesClasses && !found.isUnsure && !offered.every(fits));
}
