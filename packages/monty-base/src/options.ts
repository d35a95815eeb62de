import { invalidArgument } from './errors.ts';
import { isPlainObject } from './objects.ts';

/** What an option must be: in words, for the error, and as a test. */
export type OptionRule = readonly [expected: string, accepts: (value: unknown) => boolean];

interface Rules extends Record<'string' | 'boolean' | 'function' | 'object' | 'record' | 'signal', OptionRule> {
  oneOf(...choices: string[]): OptionRule;
  /** It also accepts `Infinity`. */
  wholeNumberFrom(least: number): OptionRule;
}

/** The rules that most options need. */
export const RULES: Readonly<Rules> = {
  string: ['a string', (value) => typeof value === 'string'],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
  function: ['a function', (value) => typeof value === 'function'],
  object: ['an object', (value) => typeof value === 'object' && value !== null && !Array.isArray(value)],
  record: ['a plain object', isPlainObject],
  signal: ['an AbortSignal', (value) => typeof (value as AbortSignal | null)?.addEventListener === 'function'],
  oneOf: (...choices) => [
    choices.map((choice) => `'${choice}'`).join(' or '),
    (value) => choices.includes(value as string),
  ],
  wholeNumberFrom: (least) => [
    `a whole number of at least ${least}`,
    (value) => (Number.isInteger(value) || value === Infinity) && Number(value) >= least,
  ],
};

/** Names a value that was refused, briefly. */
export function describeArgument(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function' || typeof value === 'symbol') return `a ${typeof value}`;
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'another kind of object';
  return String(value as number);
}

/** Refuses an unknown or ill-typed option, since a misspelt limit must not silently leave the default in force. */
export function checkOptions(options: unknown, rules: Readonly<Record<string, OptionRule>>, owner: string): void {
  if (!RULES.object[1](options))
    throw invalidArgument(`The options of ${owner} must be an object, not ${describeArgument(options)}.`);
  for (const name of Object.keys(options as object)) {
    const value = (options as Record<string, unknown>)[name];
    if (value === undefined) continue;
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule) throw invalidArgument(`${owner} has no option "${name}". It takes: ${Object.keys(rules).join(', ')}.`);
    if (!rule[1](value))
      throw invalidArgument(`The option "${name}" of ${owner} must be ${rule[0]}, not ${describeArgument(value)}.`);
  }
}
