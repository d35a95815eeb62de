// The checker gives types only as text in its messages. These read that text, and err towards "not sure".

/** It stands for more than one thing, or the checker has only guessed it. */
const UNSURE = /[|&@]|\b(Unknown|Any|object|Divergent)\b/;
const ONE_LITERAL = /^(None|Literal\[(-?\d+|True|False|b?"(\\.|[^"\\])*")\])$/;
const LITERALS = /Literal\[((?:b?"(?:\\.|[^"\\])*"|[^\]"])*)\]/g;

/** Types that are the same thing once they have crossed to the host share a family. */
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
/** What else a family passes for. A whole float is an integer to JavaScript. */
const WIDENS: Record<string, string[]> = { bool: ['int', 'float'], int: ['float'], float: ['int'] };

function literalFamily(text: string): string {
  return text.startsWith('b') ? 'bytes' : text.startsWith('"') ? 'str' : /^[TF]/.test(text) ? 'bool' : 'int';
}

/** Of every name in the type, outermost first. A name of no family, such as a class, gives `undefined`. */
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

/** One type of the engine's own, whatever it holds. A user's class can gain attributes that the checker misses. */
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
 * Whether no value of the type `found` could do. The checker is stricter than a host: to it a `list[int]` is no
 * `list[float]`, a `str` is never one of some literals, and a `dict` in a variable is never a `TypedDict`.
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
