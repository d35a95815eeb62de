import { invalidArgument } from '../errors.ts';
import { wellFormed } from '../values/repr.ts';
import { isPlainObject } from '../values/types.ts';

/** What an option must be: in words, for the error, and as a test. */
export type OptionRule = readonly [expected: string, accepts: (value: unknown) => boolean];

const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);

export const RULES: Record<'string' | 'boolean' | 'function' | 'object' | 'record' | 'signal', OptionRule> = {
  string: ['a string', (value) => typeof value === 'string'],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
  function: ['a function', (value) => typeof value === 'function'],
  object: ['an object', (value) => typeof value === 'object' && value !== null && !Array.isArray(value)],
  record: ['a plain object', isPlainObject],
  signal: ['an AbortSignal', (value) => typeof (value as AbortSignal | null)?.addEventListener === 'function'],
};

export function oneOf(...choices: string[]): OptionRule {
  return [choices.map((choice) => `'${choice}'`).join(' or '), (value) => choices.includes(value as string)];
}

export function wholeNumberFrom(least: number): OptionRule {
  const accepts = (value: unknown): boolean =>
    (Number.isInteger(value) || value === Infinity) && Number(value) >= least;
  return [`a whole number of at least ${least}`, accepts];
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function' || typeof value === 'symbol') return `a ${typeof value}`;
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'another kind of object';
  return String(value as number);
}

/** Refuses an unknown or ill-typed option, since a misspelt limit must not silently leave the default in force. */
export function checkOptions(options: unknown, rules: Readonly<Record<string, OptionRule>>, owner: string): void {
  if (!RULES.object[1](options))
    throw invalidArgument(`The options of ${owner} must be an object, not ${describe(options)}.`);
  for (const name of Object.keys(options as object)) {
    const value = (options as Record<string, unknown>)[name];
    if (value === undefined) continue;
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule) throw invalidArgument(`${owner} has no option "${name}". It takes: ${Object.keys(rules).join(', ')}.`);
    if (!rule[1](value))
      throw invalidArgument(`The option "${name}" of ${owner} must be ${rule[0]}, not ${describe(value)}.`);
  }
}

export function isPythonName(name: string): boolean {
  const isSpelt =
    /^[a-z_]\w*$/i.test(name) || (/^[\p{XIDS}_]\p{XIDC}*$/u.test(name) && name.normalize('NFKC') === name);
  return isSpelt && !KEYWORDS.has(name);
}

export function checkPythonName(name: unknown, role: string): void {
  if (typeof name !== 'string' || !isPythonName(name)) {
    const remedy = 'Use letters, digits and underscores, with no digit first, and no Python keyword.';
    throw invalidArgument(`${describe(name)} cannot name ${role}, since it is not a Python identifier. ${remedy}`);
  }
  if (name.startsWith('__monty_'))
    throw invalidArgument(`${name} cannot name ${role}: the prefix __monty_ is reserved.`);
}

/** Source as the engine wants it, however an editor saved it. */
export function cleanSource(code: unknown): string {
  if (typeof code !== 'string') throw invalidArgument(`Python source must be a string, not ${describe(code)}.`);
  const text = wellFormed(code.startsWith('\ufeff') ? code.slice(1) : code);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
