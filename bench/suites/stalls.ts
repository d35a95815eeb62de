import { setTimeout as sleep } from 'node:timers/promises';
import { formatResult, hostFunction, MontyRuntime, type RunResult } from 'monty-sdk';
import { z } from 'zod';
import { checkAnswer, interleave, type Row, type Trial } from '../measure.ts';

export const STALL = "The longest stall of the host's event loop";

const ROUNDS = 3;
const ROW = z.object({ id: z.int(), name: z.string(), email: z.string(), score: z.number(), active: z.boolean() });

interface Case {
  code: string;
  /** How many rows the host has ready. */
  rows?: number;
  /** The type of the error that the run is to end with. */
  raises?: string;
}

function pythonRows(count: number): string {
  const row = '{"id": i, "name": f"name {i}", "email": f"user{i}@example.com", "score": i / 4, "active": i % 2 == 0}';
  return `[${row} for i in range(${count})]`;
}

function hostRows(length: number): z.infer<typeof ROW>[] {
  const rows = Array.from({ length }, (_, id) => {
    return { id, name: `name ${id}`, email: `user${id}@example.com`, score: id / 4, active: id % 2 === 0 };
  });
  // As from a database or an API. Text that was built by joining is copied when it is first read, by whoever reads it.
  return JSON.parse(JSON.stringify(rows)) as typeof rows;
}

export const STALL_CASES: Record<string, Case> = {
  'argument: 100,000 rows': { code: `take(${pythonRows(100_000)})` },
  'argument: 100,000 rows, zod': { code: `take_rows(${pythonRows(100_000)})` },
  'argument: 100,000 rows, JSON Schema': { code: `take_plain(${pythonRows(100_000)})` },
  'argument: 900,000 of the wrong type': { code: 'take_names([1] * 900_000)', raises: 'TypeError' },
  'argument: 900,000 too short': { code: 'take_names([""] * 900_000)', raises: 'ValueError' },
  'argument: 500,000 keys': { code: 'take({f"key {i}": i for i in range(500_000)})' },
  'result: 100,000 rows': { code: 'len(give())', rows: 100_000 },
  'result: 100,000 rows, zod': { code: 'len(give_rows())', rows: 100_000 },
  'result: 400,000 rows': { code: 'len(give())', rows: 400_000 },
  'result: 100,000 rows, JSON Schema': { code: 'len(give_plain())', rows: 100_000 },
  'result: 50 MB of text': { code: 'len(give_text())' },
  'input: 100,000 rows': { code: 'len(rows)', rows: 100_000 },
  'value: 100,000 rows': { code: pythonRows(100_000) },
  'value: 1,000,000 tuples': { code: '[(i, i) for i in range(1_000_000)]' },
  'value: 3,000,000 ints': { code: 'list(range(3_000_000))' },
  'value: 500,000 keys': { code: '{f"key {i}": i for i in range(500_000)}' },
  'value: 50 MB of text': { code: '"naïve text" * 4_500_000' },
  'print: 50 MB': { code: 'for _ in range(500_000): print("naïve text" * 9)' },
};

/** A gap between two ticks counts for no more than the CPU time used in it, so that a busy machine adds little. */
async function longestStall(work: () => Promise<void>): Promise<number> {
  const clocks = (): { wall: number; cpu: number } => {
    const { user, system } = process.cpuUsage();
    return { wall: performance.now(), cpu: (user + system) / 1000 };
  };
  let [last, longest] = [clocks(), 0];
  const ticking = setInterval(() => {
    const now = clocks();
    longest = Math.max(longest, Math.min(now.wall - last.wall, now.cpu - last.cpu));
    last = now;
  }, 1);
  try {
    await work();
    await sleep(5);
    return longest;
  } finally {
    clearInterval(ticking);
  }
}

function runtimeWith(rows: z.infer<typeof ROW>[]): MontyRuntime {
  const table = z.object({ rows: z.array(ROW) });
  const handler = (): null => null;
  return new MontyRuntime({
    limits: { memoryBytes: 2 ** 30 },
    functions: [
      hostFunction({ name: 'take', input: z.object({ value: z.unknown() }), handler }),
      hostFunction({ name: 'take_rows', input: table, handler }),
      hostFunction({ name: 'take_plain', input: { ...z.toJSONSchema(table) }, handler }),
      hostFunction({ name: 'take_names', input: z.object({ names: z.array(z.string().min(1)) }), handler }),
      hostFunction({ name: 'give', handler: () => rows }),
      hostFunction({ name: 'give_rows', output: z.array(ROW), handler: () => rows }),
      hostFunction({ name: 'give_plain', output: { ...z.toJSONSchema(z.array(ROW)) }, handler: () => rows }),
      hostFunction({ name: 'give_text', handler: () => 'naïve text'.repeat(4_500_000) }),
    ],
  });
}

function trialOf({ code, rows: count = 0, raises }: Case): Trial {
  return async () => {
    const rows = hostRows(count);
    const runtime = runtimeWith(rows);
    await runtime.execute('1').result;
    globalThis.gc?.();
    let result: RunResult | undefined;
    const stall = await longestStall(async () => {
      result = await runtime.execute(code, code === 'len(rows)' ? { inputs: { rows } } : {}).result;
      formatResult(result);
    });
    await runtime.dispose();
    checkAnswer(result?.status === 'error' ? result.error.type : undefined, raises);
    return stall;
  };
}

/** Large values on their way in and out, each followed by `formatResult`. */
export async function* stalls(): AsyncGenerator<Row> {
  const trials = Object.entries(STALL_CASES).map(([name, each]) => [name, trialOf(each)] as const);
  yield await interleave(STALL, Object.fromEntries(trials), ROUNDS);
}
