import { type ExternalFunction, PythonError, withCall } from '@monty-sdk/core';
import { isPlainObject } from '@monty-sdk/runtime/adapter';
import type { SandboxCallable } from './sandbox.ts';

const MAX_DEPTH = 1000;

/** The path to the first part that is not JSON. Parts can be shared, so each is looked at once. */
function findNonJson(value: unknown, path: string, checked: Set<unknown>, depth: number = 0): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return;
  if (checked.has(value)) return;
  if (depth > MAX_DEPTH || !(Array.isArray(value) || isPlainObject(value))) return path.slice(0, 200);
  for (const [key, item] of Object.entries(value)) {
    const step = Array.isArray(value) ? key : JSON.stringify(key);
    const found = item === undefined ? undefined : findNonJson(item, `${path}[${step}]`, checked, depth + 1);
    if (found) return found;
  }
  checked.add(value);
  return undefined;
}

function demandJson(value: unknown, path: string, role: string): void {
  const found = findNonJson(value, path, new Set());
  if (found === undefined) return;
  const kinds = 'None, bool, str, a finite float, an int below 2**53, list, or dict with str keys';
  throw new PythonError('TypeError', `${role} must be JSON (${kinds}), but ${found} is not`);
}

/** Always async, so that Python calls it the same way however it is written. */
export function jsonCallable(name: string, callable: SandboxCallable): ExternalFunction {
  return withCall(async ({ args, kwargs }) => {
    demandJson(args, 'args', `the arguments of ${name}()`);
    demandJson(kwargs, 'kwargs', `the arguments of ${name}()`);
    const result = (await callable(...args, ...(Object.keys(kwargs).length > 0 ? [kwargs] : []))) ?? null;
    demandJson(result, 'result', `the result of ${name}()`);
    return result;
  });
}
