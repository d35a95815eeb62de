// Usage: tsx scripts/soak.ts [runs]
// Mixed runs over short-lived sessions on the default platform. Fails on a wrong result, on memory that grows, or on
// a worker that is left over. It needs `ps`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { defaultPlatform, Monty, MontyRepl, type MontyResult, unwrap, withCall } from 'monty-sdk';

const RUNS = Number(process.argv[2] ?? 100_000);
const ROUNDS = 10;
/** At each end. The least of them counts, since a worker that has just been replaced is smaller. */
const COMPARED_ROUNDS = 3;
const LANES = 8;
const MAX_GROWTH_MIB = { heap: 5, host: 40, workers: 40 };
const MIB = 1024 * 1024;

type Memory = typeof MAX_GROWTH_MIB;
type Step = (repl: MontyRepl, id: number) => Promise<void>;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function failsAs(result: MontyResult, kind: string): void {
  assert.equal(result.status === 'error' && result.error.kind, kind, JSON.stringify(result));
}

/** Each is one run, and leaves the session's `mine` as it was. */
const COMMON: Step[] = [
  async (_, id) => assert.equal(unwrap(await Monty.exec('n * 2', { inputs: { n: id } })), id * 2),
  async (repl) => assert.equal((await repl.feedRun('for n in range(20): print(n)')).stdout.length, 50),
  async (repl, id) =>
    assert.deepEqual(unwrap(await repl.feedRun('await asyncio.gather(echo(mine), echo([1]))')), [id, [1]]),
  async (repl) => assert.equal(unwrap(await repl.feedRun('rows = [{"n": n} for n in range(200)]\nlen(rows)')), 200),
  async (repl) => failsAs(await repl.feedRun('1 / 0'), 'runtime'),
  async (repl) => failsAs(await repl.feedRun('mine = ('), 'syntax'),
  async (repl) => failsAs(await repl.feedRun('mine = 0\n"x" * 10**9'), 'limit'),
  async (repl) => {
    const controller = new AbortController();
    const externalFunctions = { never: withCall(() => new Promise(() => controller.abort())) };
    failsAs(
      await repl.feedRun('mine = 0\nawait never()', { externalFunctions, signal: controller.signal }),
      'cancelled',
    );
  },
  async (repl, id) => {
    await repl.feedStart('ask() + mine');
    await repl.restore(await repl.snapshot());
    const step = await repl.pending()?.resume(1);
    assert.equal(step?.kind === 'done' && unwrap(step.result), id + 1);
  },
];

/** These are slow, or cost a worker. */
const RARE: Step[] = [
  async (repl) => failsAs(await repl.feedRun('mine = 0\nwhile True: pass', { limits: { cpuMs: 2 } }), 'limit'),
  async (repl) => failsAs(await repl.feedRun('mine = 0\n7**20_000_000', { limits: { cpuMs: 2 } }), 'limit'),
  async (repl) => assert.equal(unwrap(await repl.feedRun('large = "x" * 2_000_000\nlen(large)')), 2_000_000),
  async (repl) => {
    const controller = new AbortController();
    const options = { onPrint: () => controller.abort(), signal: controller.signal };
    failsAs(await repl.feedRun('mine = 0\nprint()\nwhile True: pass', options), 'cancelled');
  },
];

let runs = 0;
let sessions = 0;

async function liveOneSession(): Promise<void> {
  const id = ++sessions;
  const steps = [0, 1, 2].map((offset) => COMMON[(id + offset * (1 + (id % 4))) % COMMON.length]!);
  if (id % 25 === 0) steps.unshift(RARE[(id / 25) % RARE.length]!);
  runs += steps.length + 2;
  const repl = new MontyRepl({ externalFunctions: { echo: async (value: unknown) => value } });
  unwrap(await repl.feedRun('import asyncio', { inputs: { mine: id } }));
  for (const step of steps) await step(repl, id);
  assert.equal(unwrap(await repl.feedRun('mine')), id);
  // Forgetting to dispose must not leak either.
  if (id % 3 !== 0) await repl.dispose();
}

/** The resident MiB of each worker process. */
function workers(): number[] {
  const rows = execFileSync('ps', ['-A', '-o', 'ppid=,rss=,comm='], { encoding: 'utf8' }).split('\n');
  const ours = rows.map((row) => row.trim().split(/\s+/)).filter(([parent]) => Number(parent) === process.pid);
  return ours.filter((row) => row.at(-1)!.endsWith('monty-worker')).map(([, kib]) => Number(kib) / 1024);
}

function measure(): Memory {
  // Buffers are freed in the background, and the second collection waits for that.
  collectGarbage();
  collectGarbage();
  const { heapUsed, external, rss } = process.memoryUsage();
  return { heap: (heapUsed + external) / MIB, host: rss / MIB, workers: workers().reduce((sum, mib) => sum + mib, 0) };
}

assert.ok(RUNS >= 1000, 'Give a number of runs, of at least 1000.');
const samples: Memory[] = [];
for (let round = 1; round <= ROUNDS; round++) {
  const lane = async (): Promise<void> => {
    while (runs < (RUNS * round) / ROUNDS) await liveOneSession();
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  samples.push(measure());
  const figures = Object.entries(samples.at(-1)!).map(([name, mib]) => `${name} ${mib.toFixed(1)} MiB`);
  console.log(`${String(runs).padStart(7)} runs, ${process.uptime().toFixed(0).padStart(4)} s: ${figures.join(', ')}`);
}

for (const part of ['heap', 'host', 'workers'] as const) {
  const least = (some: Memory[]): number => Math.min(...some.map((sample) => sample[part]));
  const growth = least(samples.slice(-COMPARED_ROUNDS)) - least(samples.slice(0, COMPARED_ROUNDS));
  assert.ok(growth < MAX_GROWTH_MIB[part], `The memory of the ${part} grew by ${growth.toFixed(1)} MiB.`);
}
await defaultPlatform().dispose();
assert.deepEqual(workers(), [], 'Workers are left over.');
console.log(`${runs} runs in ${sessions} sessions: memory is flat, and no worker is left.`);
