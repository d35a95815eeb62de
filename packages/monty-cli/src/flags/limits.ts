import type { Limits } from '@monty-sdk/core';
import { DEFAULT_LIMITS } from '@monty-sdk/runtime/adapter';
import { usageError } from '../exit.ts';
import { splitPair } from './pair.ts';

interface Measure {
  units: Readonly<Record<string, number>>;
  examples: string;
}

const TIME: Measure = { units: { ms: 1, s: 1000, m: 60_000, h: 3_600_000 }, examples: '500, 500ms, 5s or 2m' };
const SIZE: Measure = {
  units: { b: 1, kb: 1e3, mb: 1e6, gb: 1e9, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 },
  examples: '65536, 64KiB, 10MB or 1GiB',
};
const COUNT: Measure = { units: {}, examples: '100' };

/** Reads each `--limit NAME=VALUE`. The SDK checks the ranges. */
export function parseLimits(pairs: readonly string[]): Partial<Limits> {
  return Object.fromEntries(pairs.map(parseLimit));
}

function parseLimit(pair: string): [string, number] {
  const [name, text] = splitPair('--limit', pair, 'cpuMs=5s');
  if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
    throw usageError(`There is no limit called ${name}. There are: ${Object.keys(DEFAULT_LIMITS).join(', ')}.`);
  }
  const value = text.trim().toLowerCase();
  if (value === 'none' || value === 'infinity') return [name, Infinity];
  const { units, examples } = name.endsWith('Ms') ? TIME : name.endsWith('Bytes') ? SIZE : COUNT;
  const [, digits, unit] = /^(\d[\d_]*(?:\.\d+)?) ?([a-z]*)$/.exec(value) ?? [];
  const amount = Number(digits?.replaceAll('_', '')) * (unit ? Number(units[unit]) : 1);
  // Refuse a fraction with no unit. `1.500` more likely means seconds, or 1,500, than one and a half milliseconds.
  if (Number.isNaN(amount) || (!unit && digits?.includes('.'))) {
    throw usageError(`--limit ${name} takes a value such as ${examples}, or none to lift it, not "${text}".`);
  }
  return [name, Math.round(amount)];
}
