import { MEMBERS, PATCHED, SUPPLIED_MODULES } from './supported.ts';

const members = new Set(Object.values(MEMBERS).flat());
const functions = new Set(Object.values(PATCHED).flat());

const isSupplied = (module: string): boolean => SUPPLIED_MODULES.some((name) => `${name}.`.startsWith(`${module}.`));

function isAdded(module: string, name: string): boolean {
  const patched = Object.hasOwn(PATCHED, module) ? PATCHED[module] : undefined;
  return SUPPLIED_MODULES.includes(module) || isSupplied(`${module}.${name}`) || patched?.includes(name) === true;
}

/**
 * Whether the type checker, which knows only the bare engine, is missing something that the layer supplies.
 * It takes such a thing to be of any type, so nothing further is reported about it.
 *
 * @param ownNames What the script and the stubs define, which may share a name with something of ours.
 */
export function missesSupplied(rule: string, message: string, text: string, ownNames: ReadonlySet<string>): boolean {
  // It does not know that a cached method is bound.
  if (message.includes('`_lru_cache_wrapper.__call__`')) return true;
  if (rule === 'unresolved-reference') return text === 'super' || isAdded('builtins', text);
  const [, module] = /^Cannot resolve imported module `([\w.]+)`/.exec(message) ?? [];
  if (module) return isSupplied(module);
  const [, owner, name] = /^Module `([\w.]+)` has no member `(\w+)`/.exec(message) ?? [];
  if (owner && name) return isAdded(owner, name);
  if (rule === 'unresolved-attribute')
    return members.has(text.slice(text.lastIndexOf('.') + 1)) && !/`None`/.test(message);
  if (rule !== 'unknown-argument' && rule !== 'too-many-positional-arguments') return false;
  const callee = /(?:function|method) `(?:\w+\.)?(\w+)`/.exec(message)?.[1] ?? '';
  return !ownNames.has(callee) && (members.has(callee) || functions.has(callee));
}
