import { setTimeout as sleep } from 'node:timers/promises';
import { MontyRuntime, unwrap } from 'monty-sdk';
import { MontyNative } from 'monty-sdk/node';
import { checkAnswer, counted, type Row } from '../measure.ts';

export const CROWDED = 'A tiny run on two workers, at the 99th percentile';

const SAMPLES = 100;
const LARGE = 'rows = [{"id": i, "name": f"name{i}"} for i in range(200_000)]';

/** Keeps the platform busy until the signal fires. Once that is under way, it gives the ends to wait for. */
type Crowd = (platform: MontyNative, signal: AbortSignal) => Promise<Promise<unknown>[]>;

async function repeat(runtime: MontyRuntime, code: string, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) await runtime.execute(code, { signal }).result;
}

export const CROWDS: Record<string, Crowd> = {
  alone: async () => [],
  'beside two endless loops': async (platform, signal) =>
    [0, 1].map(() => repeat(new MontyRuntime({ platform }), 'while True: pass', signal)),
  'beside three large ones': async (platform, signal) => {
    const runtimes = [0, 1, 2].map(() => new MontyRuntime({ platform }));
    for (const runtime of runtimes) for (const code of [LARGE, '1']) unwrap(await runtime.execute(code).result);
    return runtimes.map((runtime) => repeat(runtime, 'len(rows)', signal));
  },
};

async function slowest(crowd: Crowd): Promise<number> {
  const [platform, stop] = [new MontyNative({ maxWorkers: 2 }), new AbortController()];
  const tiny = new MontyRuntime({ platform });
  await tiny.execute('1').result;
  const busy = await crowd(platform, stop.signal);
  const times: number[] = [];
  while (times.length < SAMPLES) {
    await sleep(10);
    const start = performance.now();
    checkAnswer(unwrap(await tiny.execute('1 + 1').result), 2);
    times.push(performance.now() - start);
  }
  stop.abort();
  await Promise.all(busy);
  await platform.dispose();
  return times.sort((a, b) => a - b).at(-2)!;
}

/** How long a small session waits while others want every worker. */
export async function* crowding(): AsyncGenerator<Row> {
  const times: Record<string, number> = {};
  for (const [name, crowd] of Object.entries(CROWDS)) times[name] = await slowest(crowd);
  yield counted(CROWDED, 'ms', times);
}
