import { isPythonName } from '@monty-sdk/base';
import { BUILTINS_MODULE } from './builtins.ts';

export const STUBS_MODULE = '_monty_stubs';

/** A snippet, and what will be in scope when it runs. */
export interface Subject {
  source: string;
  stubs: string;
  mentioned: readonly string[];
  /** Inputs and host functions. They are `Any`, unless the stubs say more. */
  given: readonly string[];
  /** What earlier runs left behind. They are `Any`, and hide a stub of the same name. */
  variables: readonly string[];
  /** Whether a call to an unknown name will be answered too. */
  takesAnyCall: boolean;
  /** Whether the supplied modules can be imported. */
  compat: boolean;
  /** Whether it may have files, and so modules of its own. */
  hasFiles: boolean;
}

/** Every word that could be a name. Declaring only these keeps a check as cheap in an old session as in a new one. */
export function mentionedNames(source: string): string[] {
  const words = new Set(source.normalize('NFKC').match(/[\p{XIDS}_]\p{XIDC}*/gu));
  return [...words].filter(isPythonName);
}

/** Later lines win, in the order in which the engine looks a name up. */
export function preludeFor({ mentioned, given, variables }: Subject, declared: ReadonlySet<string>): string {
  const asAny = (name: string): string => `${name} = __monty_any`;
  // A star import leaves these out.
  const underscored = mentioned.filter((name) => name.startsWith('_') && declared.has(name));
  return [
    `from ${BUILTINS_MODULE} import *`,
    `from ${BUILTINS_MODULE} import __monty_any, _Any as __monty_Any`,
    ...given.filter((name) => !declared.has(name)).map(asAny),
    `from ${STUBS_MODULE} import *`,
    ...underscored.map((name) => `from ${STUBS_MODULE} import ${name}`),
    ...variables.map((name) => `${name}: __monty_Any = __monty_any`),
    '',
  ].join('\n');
}
