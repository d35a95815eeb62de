import { invalidArgument } from './errors.ts';
import { describeArgument } from './options.ts';

const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);

export function isPythonName(name: string): boolean {
  const isSpelt =
    /^[a-z_]\w*$/i.test(name) || (/^[\p{XIDS}_]\p{XIDC}*$/u.test(name) && name.normalize('NFKC') === name);
  return isSpelt && !KEYWORDS.has(name);
}

/**
 * @param role What the name is for, such as `an input`.
 * @throws MontyError `invalid-argument` unless Python can use the name.
 */
export function checkPythonName(name: unknown, role: string): void {
  if (typeof name !== 'string' || !isPythonName(name)) {
    const remedy = 'Use letters, digits and underscores, with no digit first, and no Python keyword.';
    throw invalidArgument(
      `${describeArgument(name)} cannot name ${role}, since it is not a Python identifier. ${remedy}`,
    );
  }
  if (name.startsWith('__monty_'))
    throw invalidArgument(`${name} cannot name ${role}: the prefix __monty_ is reserved.`);
}
