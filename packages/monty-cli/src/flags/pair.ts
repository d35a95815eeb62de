import { usageError } from '../exit.ts';

/** The two halves of a flag's `NAME=VALUE`. */
export function splitPair(flag: string, text: string, example: string): [name: string, value: string] {
  const at = text.indexOf('=');
  if (at < 1) throw usageError(`${flag} takes NAME=VALUE, such as ${example}, not "${text}".`);
  return [text.slice(0, at).trim(), text.slice(at + 1)];
}
