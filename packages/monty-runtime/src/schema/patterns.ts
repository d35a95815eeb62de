/** JavaScript compiles these, and takes them for something else: POSIX classes, and Java's intersections. */
const OTHER_DIALECT = /\[\^?\[?:[a-z]+:\]|&&/;
/** Only a repeated group, or a reference back to one, can take exponential time. */
const MAY_BACKTRACK = /\)[*+{]|\\[1-9k]/;
/** Texts that skip the pattern. A long one is slow to match, and Python's `$` also matches before a final newline. */
const UNSURE_TEXTS = '^[^]{500}|\\n$';
/** These texts skip a pattern with `\w` or `\d`, which in Python also match outside ASCII. */
const NOT_ASCII = '^[^]*[^\\x00-\\x7f]';

/** The pattern as JavaScript's Unicode mode needs it, or nothing if it is in a dialect that JavaScript cannot read. */
export function readablePattern(given: string): string | undefined {
  if (OTHER_DIALECT.test(given)) return undefined;
  // Other dialects let any punctuation be escaped.
  const pattern = given.replace(/\\([^])/g, (escape, character: string) =>
    /[_ !"#%&',:;<=>@`~]/.test(character) ? `\\x${character.charCodeAt(0).toString(16)}` : escape,
  );
  // They also take `\-` anywhere, and the hyphen of `[\w-.]`, for a plain one.
  const hyphenated = pattern.replace(/(\\[wds]|\\)-|\\[^]/g, (escape, before: string | undefined) =>
    before === undefined ? escape : `${before === '\\' ? '' : before}\\x2d`,
  );
  return [pattern, hyphenated].find(compiles);
}

/** A pattern that refuses a text only if every dialect would, and that a script cannot use to stall the host. */
export function surePattern(given: string): string | undefined {
  const pattern = MAY_BACKTRACK.test(given) ? undefined : readablePattern(given);
  if (pattern === undefined) return undefined;
  return [UNSURE_TEXTS, ...(/\\[wdsb]/i.test(pattern) ? [NOT_ASCII] : []), `(?:${pattern})`].join('|');
}

function compiles(pattern: string): boolean {
  try {
    return new RegExp(pattern, 'u').unicode;
  } catch {
    return false;
  }
}
