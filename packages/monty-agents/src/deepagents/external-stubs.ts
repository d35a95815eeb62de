import type { ExternalFunction } from '@monty-sdk/core';

const DECLARATION = /^(?:(?:async[ \t]+)?def[ \t]+|class[ \t]+)?([\p{XIDS}_]\p{XIDC}*)[ \t]*[(:[=]/gmu;

export function isAsync(external: ExternalFunction): boolean {
  return Object.prototype.toString.call(external) === '[object AsyncFunction]';
}

/** The user's stubs, after a permissive one for each function that they leave out. */
export function stubsFor(functions: Readonly<Record<string, ExternalFunction>>, own: string): string {
  const declared = new Set(Array.from(own.matchAll(DECLARATION), ([, name]) => name));
  const generated = Object.entries(functions)
    .filter(([name]) => !declared.has(name))
    .map(([name, external]) => `${isAsync(external) ? 'async ' : ''}def ${name}(*args: Any) -> Any: ...`);
  return [...(generated.length > 0 ? ['from typing import Any', ...generated] : []), own].join('\n').trim();
}
