import { memoryFs, Monty, MontyRepl, MontyRuntime, unwrap } from 'monty-sdk';
import { checkAnswer, interleave, type Row, type Trial } from '../measure.ts';
import { makeTools } from '../tools.ts';

export const FEEDS = 'Feeds in one session';

const MB = 1_000_000;

/** Gives the time of the whole job at one size. */
type Job = (size: number) => Promise<number>;

async function timed(work: () => Promise<unknown>, expected: unknown): Promise<number> {
  const start = performance.now();
  const answer = await work();
  const ms = performance.now() - start;
  checkAnswer(answer, expected);
  return ms;
}

async function inSession(setUp: string, work: (repl: MontyRepl) => Promise<number>): Promise<number> {
  const repl = new MontyRepl();
  try {
    unwrap(await repl.feedRun(setUp));
    await repl.snapshot();
    return await work(repl);
  } finally {
    await repl.dispose();
  }
}

async function count(repl: MontyRepl, feeds: number): Promise<unknown> {
  let answer: unknown;
  for (let fed = 0; fed < feeds; fed++) answer = unwrap(await repl.feedRun('x += 1\nx'));
  return answer;
}

const heapOf = (megabytes: number): string =>
  `x = 0\nrows = [{"id": i, "name": str(i)} for i in range(${megabytes * 3000})]`;

const JOBS: [work: string, usual: number, job: Job][] = [
  [FEEDS, 1000, (feeds) => inSession('x = 0', (repl) => timed(() => count(repl, feeds), feeds))],
  [
    'One small feed, by MB of variables',
    2,
    (size) => inSession(heapOf(size), (repl) => timed(() => count(repl, 1), 1)),
  ],
  [
    'Ten small feeds back to back, by MB of variables',
    2,
    (size) => inSession(heapOf(size), (repl) => timed(() => count(repl, 10), 10)),
  ],
  [
    'A new runtime, its prompt and a call, by tools',
    100,
    (tools) => {
      const functions = makeTools(tools);
      return timed(async () => {
        const runtime = new MontyRuntime({ functions });
        const listed = runtime.systemPrompt().includes(`find_${tools - 1}(`);
        const found = unwrap(await runtime.execute('find_7("ann")[0]["id"]').result);
        await runtime.dispose();
        return [listed, found];
      }, [true, 7]);
    },
  ],
  [
    'Two feeds in each of so many sessions',
    1000,
    async (size) => {
      const sessions = Array.from({ length: size }, () => new MontyRepl());
      const feedAll = (code: string): Promise<unknown[]> =>
        Promise.all(sessions.map(async (repl) => unwrap(await repl.feedRun(code))));
      const ms = await timed(() => feedAll('x = 1').then(() => feedAll('x')), Array(size).fill(1));
      await Promise.all(sessions.map((repl) => repl.dispose()));
      return ms;
    },
  ],
  [
    'Reading and writing a file, by MB',
    5,
    async (size) => {
      const runtime = new MontyRuntime({
        os: { fs: memoryFs({ '/in.txt': 'line of text\n'.repeat((size * MB) / 13) }) },
      });
      const code = 'from pathlib import Path\nPath("/out.txt").write_text(Path("/in.txt").read_text())';
      const ms = await timed(async () => unwrap(await runtime.execute(code).result), Math.floor((size * MB) / 13) * 13);
      await runtime.dispose();
      return ms;
    },
  ],
  [
    'A result, by rows',
    10_000,
    (rows) => {
      const code = `[{"id": i, "name": str(i), "score": i / 2} for i in range(${rows})]`;
      return timed(async () => (unwrap(await Monty.exec(code)) as unknown[]).length, rows);
    },
  ],
];

/** Each job at its usual size and at ten times that. A ratio of ten is linear. */
export async function* growth(): AsyncGenerator<Row> {
  for (const [work, usual, job] of JOBS) {
    await job(usual);
    const trials = [usual, usual * 10].map((size): [string, Trial] => [
      `at ${size.toLocaleString('en')}`,
      () => job(size),
    ]);
    yield await interleave(work, Object.fromEntries(trials), 3);
  }
}
