import type { ExternalFunction } from '@monty-sdk/core';
import { takesCall } from '@monty-sdk/runtime/adapter';

const DECLARATION = /^(?:(?:async[ \t]+)?def[ \t]+|class[ \t]+)?([\p{XIDS}_]\p{XIDC}*)[ \t]*[(:[=]/gmu;

const FUNCTION_HEAD = /^(?:async[ \t]+)?def[ \t]+([\p{XIDS}_]\p{XIDC}*)[ \t]*\(/gmu;
const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#.*|\s+|[^]/gy;

export const POSITIONAL_ONLY = 'Pass `*args`, and parameters before a `/`, by position and never by name.';

/** Marks the parameters as positional only. A plain JavaScript function would get `f(path="a")` as `{ path: 'a' }`. */
function withSlash(parameters: string): string {
  let depth = 0;
  /** Where the last parameter so far ends. */
  let end = 0;
  let isAtStart = true;
  for (const { 0: token, index } of parameters.matchAll(TOKEN)) {
    if (/^[\s#]/.test(token)) continue;
    if (depth === 0 && isAtStart && token === '/') break;
    if (depth === 0 && (token === ')' || (isAtStart && token === '*'))) {
      return end > 0 ? `${parameters.slice(0, end)}, /${parameters.slice(end)}` : parameters;
    }
    depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
    isAtStart = depth === 0 && token === ',';
    if (!isAtStart) end = index + token.length;
  }
  return parameters;
}

function positionalOnly(functions: Readonly<Record<string, ExternalFunction>>, stubs: string): string {
  return [...stubs.matchAll(FUNCTION_HEAD)].reduceRight((text, { 0: head, 1: name = '', index }) => {
    if (!Object.hasOwn(functions, name) || takesCall(functions[name]!)) return text;
    return text.slice(0, index + head.length) + withSlash(text.slice(index + head.length));
  }, stubs);
}

export function isAsync(external: ExternalFunction): boolean {
  return Object.prototype.toString.call(external) === '[object AsyncFunction]';
}

/** The user's stubs, after a permissive one for each function that they leave out. */
export function stubsFor(functions: Readonly<Record<string, ExternalFunction>>, own: string): string {
  const declared = new Set(Array.from(own.matchAll(DECLARATION), ([, name]) => name));
  const generated = Object.entries(functions)
    .filter(([name]) => !declared.has(name))
    .map(([name, external]) => `${isAsync(external) ? 'async ' : ''}def ${name}(*args: Any) -> Any: ...`);
  return [...(generated.length > 0 ? ['from typing import Any', ...generated] : []), positionalOnly(functions, own)]
    .join('\n')
    .trim();
}
