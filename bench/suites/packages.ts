import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MontyRuntime, unwrap } from 'monty-sdk';
import { cpython } from 'monty-sdk/cpython';
import { ensureWheels, TEST_WHEELS } from '../../scripts/cpython/test-wheels.ts';
import { CPYTHON } from '../../scripts/paths.ts';
import { NAMES } from '../contenders/contender.ts';
import { batchOf, checkAnswer, interleave, type Row, type Trial, trialOf } from '../measure.ts';

export const ON_CPYTHON = 'monty-sdk/cpython';
export const FIRST_PANDAS_ANSWER = "A session's first pandas answer (ours has a warm spare)";
export const PANDAS_GROUP_BY = 'pandas group-by, 1,000,000 rows';

const WARM_UP_ROUNDS = 5;
const FIRST = 'import pandas as pd\nint(pd.DataFrame({"a": [1, 2]}).a.sum())';
const TABLE = 'n = pd.RangeIndex(1_000_000)\ndf = pd.DataFrame({"key": n % 1000, "amount": n % 7 * 0.5})';
const GROUP_BY = 'len(df.groupby("key").amount.agg(["sum", "mean", "median"]))';
/** The version that the wheels are for. */
const PYODIDE = pathToFileURL(createRequire(join(CPYTHON, 'package.json')).resolve('pyodide/pyodide.mjs')).href;
const WITH_PANDAS = { packageCacheDir: TEST_WHEELS, packages: ['pandas'] };

const open = (): ReturnType<typeof cpython> => cpython({ packages: ['pandas'], packageDir: TEST_WHEELS });
const answerOf = async (runtime: MontyRuntime, code: string): Promise<unknown> =>
  unwrap(await runtime.execute(code).result);

async function timed(work: () => Promise<unknown>, expected: unknown): Promise<number> {
  const { ms, answer } = await batchOf(work)(1);
  checkAnswer(answer, expected);
  return ms;
}

const oursWarm: Trial = async () => {
  const fallback = open();
  const runtime = new MontyRuntime({ fallback });
  await fallback.warmUp();
  return timed(() => answerOf(runtime, FIRST), 3).finally(() => fallback.dispose());
};

const bareCold: Trial = async () => {
  const program = `const start = performance.now(), { loadPyodide } = await import(${JSON.stringify(PYODIDE)});
    const answer = (await loadPyodide(${JSON.stringify(WITH_PANDAS)})).runPython(${JSON.stringify(FIRST)});
    console.log(JSON.stringify({ answer, ms: performance.now() - start }));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program], { encoding: 'utf8' });
  const { ms, answer } = JSON.parse(output.trim().split('\n').at(-1)!) as { ms: number; answer: unknown };
  checkAnswer(answer, 3);
  return ms;
};

async function* groupBy(): AsyncGenerator<Row> {
  const { loadPyodide } = (await import(PYODIDE)) as typeof import('pyodide');
  const bare = await loadPyodide({ ...WITH_PANDAS, stdout: () => {} });
  const platform = open();
  const runtime = new MontyRuntime({ platform });
  bare.runPython(`${FIRST}\n${TABLE}`);
  await answerOf(runtime, `${FIRST}\n${TABLE}`);
  const onBare = await trialOf(
    batchOf(() => bare.runPython(GROUP_BY)),
    1000,
  );
  // Reading a variable waits until the session has been saved, as a model's next turn would.
  const settled = (): Promise<unknown> => runtime.getVar('nothing');
  const afterRest: Trial = () => timed(() => answerOf(runtime, GROUP_BY), 1000).finally(settled);
  for (let round = 0; round < WARM_UP_ROUNDS; round++) await afterRest();
  yield await interleave(PANDAS_GROUP_BY, {
    [NAMES.pyodide]: onBare,
    [ON_CPYTHON]: afterRest,
    'the same, with its save': () => timed(() => answerOf(runtime, GROUP_BY).finally(settled), 1000),
  });
  await platform.dispose();
}

export async function* packages(): AsyncGenerator<Row> {
  await ensureWheels();
  yield await interleave(FIRST_PANDAS_ANSWER, { [NAMES.pyodide]: bareCold, [ON_CPYTHON]: oursWarm }, 3);
  yield* groupBy();
  const tiny = (runtime: MontyRuntime): Promise<Trial> =>
    trialOf(
      batchOf(() => answerOf(runtime, '2+2')),
      4,
    );
  yield await interleave('A run of 2+2 that stays on Monty', {
    'no fallback': await tiny(new MontyRuntime()),
    'with a fallback': await tiny(new MontyRuntime({ fallback: open() })),
  });
}
