import { hostFunction, MontyRepl, MontyRuntime, unwrap } from 'monty-sdk';
import { z } from 'zod';
import { echo } from '../contenders/contender.ts';
import { batchOf, checkAnswer, interleave, type Row, type Trial, trialOf } from '../measure.ts';
import { makeTools } from '../tools.ts';
import { HOST_CALL } from '../workloads.ts';

export const RUNTIME_CALL = {
  work: 'Host call through the runtime',
  bare: 'external function',
  validated: 'validated, with events',
};
export const TYPE_CHECK = { work: 'Type-checked run, 100 tools', fresh: 'new session', old: 'after 200 runs' };

async function calls(): Promise<Row> {
  const { code, expected, operations } = HOST_CALL;
  const repl = new MontyRepl({ externalFunctions: { echo } });
  const checked = hostFunction({
    name: 'echo',
    description: 'Gives its argument back.',
    input: z.object({ value: z.int() }),
    output: z.int(),
    handler: ({ value }) => value,
  });
  const runtime = new MontyRuntime({ functions: [checked] });

  async function withEvents(): Promise<unknown> {
    const run = runtime.execute(code);
    let last: string | undefined;
    for await (const event of run.events) last = event.type;
    checkAnswer(last, 'run-end');
    return unwrap(await run.result);
  }

  const row = await interleave(RUNTIME_CALL.work, {
    [RUNTIME_CALL.bare]: await trialOf(
      batchOf(async () => unwrap(await repl.feedRun(code))),
      expected,
      operations,
    ),
    [RUNTIME_CALL.validated]: await trialOf(batchOf(withEvents), expected, operations),
  });
  await Promise.all([repl.dispose(), runtime.dispose()]);
  return row;
}

async function typeChecks(): Promise<Row> {
  const functions = makeTools(100);
  const fresh = new MontyRuntime({ functions, typeCheck: true });
  const old = new MontyRuntime({ functions, typeCheck: true });
  for (let index = 0; index < 200; index++) {
    unwrap(
      await old.execute(`found_${index} = find_${index % 100}("ann")\ndef name_${index}(row):\n    return row["name"]`)
        .result,
    );
  }
  let serial = 0;
  // The checker remembers text that it has seen, so no two scripts are the same.
  const script = (): string => `rows = find_7("ann", limit=${++serial})\nlen([row["name"].upper() for row in rows])`;
  const checkedRun = async (runtime: MontyRuntime): Promise<unknown> => unwrap(await runtime.execute(script()).result);
  const trials: Record<string, Trial> = {
    [TYPE_CHECK.fresh]: await trialOf(
      batchOf(() => fresh.clearState().then(() => checkedRun(fresh))),
      1,
    ),
    [TYPE_CHECK.old]: await trialOf(
      batchOf(() => checkedRun(old)),
      1,
    ),
  };
  const row = await interleave(TYPE_CHECK.work, trials);
  await Promise.all([fresh.dispose(), old.dispose()]);
  return row;
}

export async function* runtimeCosts(): AsyncGenerator<Row> {
  yield await calls();
  yield await typeChecks();
}
