import { adviceFor } from './hints.ts';
import { ADDED, MEMBERS, SUPPLIED_MODULES } from './supported.ts';

const members = new Set(MEMBERS);
const functions = new Set(Object.values(ADDED).flat());

const isSupplied = (module: string): boolean => SUPPLIED_MODULES.some((name) => `${name}.`.startsWith(`${module}.`));

const isAdded = (module: string, name: string): boolean =>
  Object.hasOwn(ADDED, module) && ADDED[module]!.includes(name);
const isSpecial = (name: string): boolean => name.startsWith('__') && name.endsWith('__');

export interface CheckedScript {
  /** What the script and the stubs define, which may share a name with something of ours. */
  ownNames: ReadonlySet<string>;
  /** Whether it may import the supplied modules. */
  compat: boolean;
  /** Whether it may import files of its own. */
  hasFiles: boolean;
}

/**
 * Whether a finding is only about something that we add, which the type checker does not know. The checker then treats
 * that thing as `Any`, so it reports nothing more about it.
 */
export function missesSupplied(
  rule: string,
  message: string,
  text: string,
  { ownNames, compat, hasFiles }: CheckedScript,
): boolean {
  // The checker does not know that a cached method is bound.
  if (message.includes('`_lru_cache_wrapper.__call__`')) return true;
  if (rule === 'call-non-callable') return text.startsWith('cls(');
  if (rule === 'unresolved-reference') return text === 'super' || isSpecial(text) || isAdded('builtins', text);
  const [, module] = /^Cannot resolve imported module `([\w.]+)`/.exec(message) ?? [];
  if (module && isSupplied(module)) return compat;
  // Only the run can tell whether there is such a file. A well-known package is still stopped before anything runs.
  if (module) return module === 'builtins' || (hasFiles && adviceFor(module) === undefined);
  const [, owner, name] = /^Module `([\w.]+)` has no member `(\w+)`/.exec(message) ?? [];
  if (owner && name) {
    const isOfSupplied = SUPPLIED_MODULES.includes(owner) || isSupplied(`${owner}.${name}`);
    return isAdded(owner, name) || isSpecial(name) || (compat && isOfSupplied);
  }
  if (rule === 'unresolved-attribute') {
    const attribute = text.slice(text.lastIndexOf('.') + 1);
    return (members.has(attribute) || isSpecial(attribute)) && !/`None`/.test(message);
  }
  if (rule !== 'unknown-argument' && rule !== 'too-many-positional-arguments') return false;
  const callee = /(?:function|method) `(?:\w+\.)?(\w+)`/.exec(message)?.[1] ?? '';
  return !ownNames.has(callee) && (members.has(callee) || functions.has(callee));
}
