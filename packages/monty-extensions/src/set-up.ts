import { MontyError } from '@monty-sdk/core';

export function invalid(message: string): MontyError {
  return new MontyError('invalid-argument', message);
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A misspelt cap must not silently leave the default in force. */
export function checkOptionNames(options: unknown, names: readonly string[], owner: string): void {
  if (!isPlainObject(options)) throw invalid(`${owner} takes an object of options: ${names.join(', ')}.`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) throw invalid(`${owner} has no option "${unknown}". It takes: ${names.join(', ')}.`);
}

export function checkCaps(caps: Record<string, unknown>, owner: string): void {
  for (const [name, cap] of Object.entries(caps)) {
    if (typeof cap !== 'number' || !(cap >= 1)) {
      throw invalid(`The option "${name}" of ${owner} must be a number of at least 1, or Infinity to lift it.`);
    }
  }
}
