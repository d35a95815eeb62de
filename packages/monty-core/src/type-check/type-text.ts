// The checker gives types only as text in its messages. These functions parse that text, and answer "not sure" when in
// doubt.

/** Matches a type that stands for several types, or that the checker has only guessed. */
const UNSURE = /[|&@]|\b(Unknown|Any|object|Divergent)\b/;
const ONE_LITERAL = /^(None|Literal\[(-?\d+|True|False|b?"(\\.|[^"\\])*")\])$/;
const LITERALS = /Literal\[((?:b?"(?:\\.|[^"\\])*"|[^\]"])*)\]/g;

/** Python types are in one family if they become the same thing in JavaScript. */
const FAMILIES = new Map(
  Object.entries({
    int: 'int',
    bool: 'bool',
    float: 'float',
    None: 'None',
    bytes: 'bytes',
    str: 'str LiteralString',
    list: 'list tuple set frozenset Sequence Iterable Collection',
    dict: 'dict Mapping',
  }).flatMap(([family, names]) => names.split(' ').map((name) => [name, family])),
);
/** The other families that accept each family. A whole float is an integer to JavaScript. */
const WIDENS: Record<string, string[]> = { bool: ['int', 'float'], int: ['float'], float: ['int'] };

function literalFamily(text: string): string {
  return text.startsWith('b') ? 'bytes' : text.startsWith('"') ? 'str' : /^[TF]/.test(text) ? 'bool' : 'int';
}

/** The family of each name in the type, outermost first. A name with no family, such as a class, gives `undefined`. */
function familiesOf(type: string): (string | undefined)[] {
  const plain = type.replace(LITERALS, (_, values: string) =>
    (values.match(/b?"(?:\\.|[^"\\])*"|[^,\s]+/g) ?? []).map(literalFamily).join(' '),
  );
  return (plain.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? []).map((name) => FAMILIES.get(name));
}

export function isLiteral(type: string): boolean {
  return ONE_LITERAL.test(type);
}

export function isScalar(type: string): boolean {
  return isLiteral(type) || /^(bool|bytes|float\*?|int|str|LiteralString)$/.test(type);
}

/**
 * Whether this is a single builtin type, whatever its items. A user's class can gain attributes that the checker
 * misses.
 */
export function isOneBuiltin(type: string): boolean {
  if (isScalar(type)) return type !== 'None';
  let outer = type;
  for (let inner = ''; inner !== outer;) [inner, outer] = [outer, outer.replace(/\[[^[\]]*\]/g, '')];
  return /^(dict|frozenset|list|set|tuple|CoroutineType)$/.test(outer);
}

export function isUnsure(type: string): boolean {
  return !isLiteral(type) && UNSURE.test(type);
}

/**
 * Whether every value of the type `found` would be refused. The checker is stricter than a host function is. It refuses
 * a `list[int]` for a `list[float]`, any `str` for a choice of literals, and any `dict` variable for a `TypedDict`.
 */
export function cannotFit(found: string, expected: string): boolean {
  if (isLiteral(found)) return true;
  const offered = familiesOf(found);
  const wanted = familiesOf(expected);
  const takesClasses = wanted.includes(undefined);
  const fits = (family: string | undefined): boolean =>
    family === undefined ||
    (takesClasses && family === 'dict') ||
    [family, ...(WIDENS[family] ?? [])].some((name) => wanted.includes(name));
  if (!isOneBuiltin(found)) return false;
  // That is a missing `await`.
  if (found.startsWith('CoroutineType')) return true;
  return !fits(offered[0]) || (!takesClasses && !isUnsure(found) && !offered.every(fits));
}
