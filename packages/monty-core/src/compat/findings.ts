import { type Facts, missingModuleOf } from '../type-check/facts.ts';
import { ADDED, MEMBERS, SUPPLIED_MODULES } from '../engine/python-names.js';
import { adviceFor } from './hints.ts';

const members = new Set(MEMBERS);
const functions = new Set(Object.values(ADDED).flat());

const isSupplied = (module: string): boolean => SUPPLIED_MODULES.some((name) => `${name}.`.startsWith(`${module}.`));

const isAdded = (module: string, name: string): boolean =>
  Object.hasOwn(ADDED, module) && ADDED[module]!.includes(name);
const isSpecial = (name: string): boolean => name.startsWith('__') && name.endsWith('__');

const isAskedOfNone = ({ operands, isPartlyThere }: Facts): boolean =>
  operands.some((type) => type.class === 'NoneType' || (type.mayBeNone && isPartlyThere));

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
export function missesSupplied(rule: string, facts: Facts, { ownNames, compat, hasFiles }: CheckedScript): boolean {
  const { name, module, member, callee } = facts;
  // The checker does not know that a cached method is bound.
  if (callee?.owner === '_lru_cache_wrapper' && callee.name === '__call__') return true;
  if (rule === 'call-non-callable') return facts.calledName === 'cls';
  if (rule === 'unresolved-reference') return name !== null && (isSpecial(name) || isAdded('builtins', name));
  const missing = missingModuleOf(rule, facts);
  if (missing && isSupplied(missing)) return compat;
  // Only the run can tell whether there is such a file. A well-known package is still stopped before anything runs.
  if (missing) return missing === 'builtins' || (hasFiles && adviceFor(missing) === undefined);
  if (member && (rule === 'unresolved-import' || rule === 'unresolved-attribute')) {
    if (!module) return (members.has(member) || isSpecial(member)) && !isAskedOfNone(facts);
    const isOfSupplied = SUPPLIED_MODULES.includes(module) || isSupplied(`${module}.${member}`);
    return isAdded(module, member) || isSpecial(member) || (compat && isOfSupplied);
  }
  if (rule !== 'unknown-argument' && rule !== 'too-many-positional-arguments') return false;
  return callee !== null && !ownNames.has(callee.name) && (members.has(callee.name) || functions.has(callee.name));
}
