import { readFileSync } from 'node:fs';
import { type Contender, NAMES } from '../contenders/contender.ts';
import { counted, interleave, type Row, type Trial, trialOf } from '../measure.ts';

/** By the name of each program in `programs/`. */
export const EVERYDAY_KINDS: Record<string, string> = {
  calls: 'Calls',
  loops: 'Loops',
  grouping: 'Dict grouping and sorting',
  generators: 'Generators',
  objects: 'Objects with properties',
  heaps: 'heapq',
  text: 'Building and indexing text',
  tables: 'CSV and JSON',
};
export const EVERYDAY_MEAN = 'Everyday work, by geometric mean';

const COMPARED = new Set<string>([NAMES.process, NAMES.worker, NAMES.pyodide, NAMES.cpython]);

/** Eight kinds of work that scripts do, beside CPython. All must give one answer. */
export async function* everyday(contenders: readonly Contender[]): AsyncGenerator<Row> {
  const rows: Row[] = [];
  for (const [name, title] of Object.entries(EVERYDAY_KINDS)) {
    const code = `${readFileSync(new URL(`../programs/${name}.py`, import.meta.url), 'utf8')}answer`;
    const trials: Record<string, Trial> = {};
    let expected: unknown;
    for (const contender of contenders.filter((one) => COMPARED.has(one.name))) {
      const batch = contender.batch({ title, kind: 'compute', code, expected })!;
      expected ??= (await batch(1)).answer;
      trials[contender.name] = await trialOf(batch, expected);
    }
    rows.push(await interleave(title, trials, 5));
    yield rows.at(-1)!;
  }
  const mean = (name: string): number =>
    Math.exp(rows.reduce((sum, { figures }) => sum + Math.log(figures[name]!.median), 0) / rows.length);
  yield counted(
    EVERYDAY_MEAN,
    'ms',
    Object.fromEntries(Object.keys(rows[0]!.figures).map((name) => [name, mean(name)])),
  );
}
