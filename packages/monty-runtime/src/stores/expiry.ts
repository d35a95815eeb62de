import type { OptionRule } from '@monty-sdk/base';

export const TTL_RULE: OptionRule = ['a number above 0', (seconds) => typeof seconds === 'number' && seconds > 0];

/** Nothing, for a time too long to count. */
export function ttlMsOf(ttlSeconds: number = Infinity): number | undefined {
  const ttlMs = Math.ceil(ttlSeconds * 1000);
  return Number.isSafeInteger(ttlMs) ? ttlMs : undefined;
}
