import { expect, test } from 'vitest';
import { DIFFERENT, NEED_THEIR_HOST } from './upstream-exceptions.ts';
import { CASES, runCase } from './upstream.ts';

const entriesOf = (reasons: Record<string, string>) => Object.values(reasons).join(' ').trim().split(/\s+/);
const unhosted = entriesOf(NEED_THEIR_HOST);
const different = entriesOf(DIFFERENT).map((entry) => entry.split(/[:,]/));

test.each(CASES.filter((name) => !unhosted.includes(name)))('%s', async (name) => {
  const listed = different.filter(([other]) => other === name);
  const lines = listed.flatMap(([, ...numbers]) => numbers.map(Number));
  const [actual, expected] = await runCase(name);
  if (listed.length === 0) expect(actual).toEqual(expected);
  else expect(actual, 'It passes now, so take it off the list').not.toEqual(expected);
  if (lines.length > 0) expect(await runCase(name, lines)).toEqual([expected, expected]);
});
