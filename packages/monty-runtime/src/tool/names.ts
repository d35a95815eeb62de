import { isPythonName } from '@monty-sdk/base';

/**
 * Names that a function cannot take: Python's builtins, which would hide it, and the names that stubs import. Stored
 * sessions call functions by their Python names, so this list must not grow or shrink.
 */
const TAKEN = new Set(
  `abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex delattr dict
  dir divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash help hex id input int
  isinstance issubclass iter len list locals map max memoryview min next object oct open ord pow print property quit range
  repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip
  BaseException Ellipsis Exception GeneratorExit KeyboardInterrupt NotImplemented StopAsyncIteration StopIteration
  SystemExit Warning Any Literal NotRequired TypedDict datetime`.split(/\s+/),
);

export function isTaken(name: string): boolean {
  return TAKEN.has(name) || /^[A-Z][A-Za-z]*Error$/.test(name);
}

/** `get-user` is `get_user`, `2fa` is `_2fa`, and `from` is `from_`. */
export function parameterName(name: string): string {
  if (isPythonName(name) && !name.startsWith('__')) return name;
  // Two underscores in front would mean something to Python, or to us.
  const spelt = name
    .normalize('NFKC')
    .replace(/\P{XIDC}/gu, '_')
    .replace(/^_+|^(?!\p{XIDS})/u, '_');
  return isPythonName(spelt) ? spelt : `${spelt}_`;
}

/** As for a parameter, and `open` is `open_`. */
export function functionName(name: string): string {
  const spelt = parameterName(name);
  return isTaken(spelt) ? `${spelt}_` : spelt;
}

/** What model providers accept: up to 64 of `[A-Za-z0-9_-]`. */
export function providerName(name: string): string {
  if (/^[\w-]{1,64}$/.test(name)) return name;
  const ascii = name.replace(/[^\w-]/g, '_');
  if (ascii.length <= 64 && /^[ -~]*$/.test(name)) return ascii;
  let hash = 0;
  for (const character of name) hash = (Math.imul(hash, 31) + character.codePointAt(0)!) >>> 0;
  return `${ascii.slice(0, 56)}_${hash.toString(36)}`;
}

/** Gemini also wants a letter or an underscore first. */
export function geminiName(nameForProviders: string): string {
  return /^[a-z_]/i.test(nameForProviders) ? nameForProviders : providerName(`_${nameForProviders}`);
}

/** What a parameter is called for a provider that refuses its key. */
export function providerKey({ name }: { name: string }): string {
  return providerName(name);
}

const SYMBOL_WORDS: Record<string, string> = {
  '<': 'lt',
  '>': 'gt',
  '=': 'eq',
  '!': 'not',
  '.': 'dot',
  '-': 'dash',
  '/': 'slash',
  ' ': 'space',
  $: 'dollar',
  '@': 'at',
};

/** `user.get` is `user_dot_get`, and `DateSent<` is `DateSent_lt`. */
function withSymbolsNamed(name: string): string {
  const words = name.split(/(\P{XIDC})/u).map((part, at) => {
    return at % 2 === 0 ? part : (SYMBOL_WORDS[part] ?? `x${part.codePointAt(0)!.toString(16)}`);
  });
  return words.filter(Boolean).join('_');
}

/**
 * Gives each name a spelling of its own, whatever their order. Where several would be spelt alike, one that needed no
 * change keeps its name, and the others have their symbols written out.
 */
export function distinctNames(
  names: readonly string[],
  spell: (name: string) => string,
  taken: Iterable<string> = [],
): Map<string, string> {
  const used = new Set(taken);
  const claims = new Map<string, number>();
  const usual = new Map(names.map((name) => [name, spell(name)]));
  for (const spelt of usual.values()) claims.set(spelt, (claims.get(spelt) ?? 0) + 1);
  const chosen = new Map(
    [...usual].filter(([name, spelt]) => !used.has(spelt) && (spelt === name || claims.get(spelt) === 1)),
  );
  for (const name of names.filter((each) => !chosen.has(each)).sort()) {
    let spelt = spell(withSymbolsNamed(name));
    while (used.has(spelt) || claims.has(spelt)) spelt = spell(`${spelt}_`);
    used.add(spelt);
    chosen.set(name, spelt);
  }
  return chosen;
}
