import { expect, test } from 'vitest';
import { DIFFERENT, NEED_THEIR_HOST } from './upstream-exceptions.ts';
import { CASES, runCase } from './upstream.ts';

const entriesOf = (reasons: Record<string, string>) => Object.values(reasons).join(' ').trim().split(/\s+/);
const unhosted = entriesOf(NEED_THEIR_HOST);
const different = entriesOf(DIFFERENT).map((entry) => entry.split(/[:,]/));
const changed = [...new Set(different.map(([name]) => name!))];
const linesOf = (name: string) => different.flatMap(([other, ...lines]) => (other === name ? lines.map(Number) : []));
const isRun = (name: string) => !unhosted.includes(name) && (!changed.includes(name) || linesOf(name).length > 0);

test.each(CASES.filter(isRun))('%s', async (name) => {
  const [actual, expected] = await runCase(name, linesOf(name));
  expect(actual).toEqual(expected);
});

test.each(changed)('%s still differs', async (name) => {
  const [actual, expected] = await runCase(name);
  expect(actual).not.toEqual(expected);
});
