import { isPythonName } from '@monty-sdk/base';

/**
 * Names that a function cannot take: Python's builtins, which would win over it, and those that stubs import.
 * Stored sessions call functions by their Python names, so this list must not grow or shrink.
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
