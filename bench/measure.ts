import { isDeepStrictEqual } from 'node:util';

/** Takes one sample. Times are in milliseconds. */
export type Trial = () => Promise<number>;

export interface Figure {
  median: number;
  min: number;
  max: number;
}

export interface Row {
  work: string;
  unit: 'ms' | 'bytes' | 'per second';
  /** By contender. */
  figures: Record<string, Figure>;
}

/** Does some work so many times over, and gives the time that took and the last answer. */
export type Batch = (repeats: number) => Promise<{ ms: number; answer: unknown }>;

const ROUNDS = 9;
const SAMPLE_MS = 80;
const WARM_UP_MS = 300;

export function figureOf(samples: readonly number[]): Figure {
  const sorted = samples.toSorted((a, b) => a - b);
  return { median: sorted[sorted.length >> 1]!, min: sorted[0]!, max: sorted.at(-1)! };
}

export function checkAnswer(answer: unknown, expected: unknown): void {
  if (isDeepStrictEqual(answer, expected)) return;
  throw new Error(
    `The answer was ${JSON.stringify(answer)?.slice(0, 300)}, and not ${JSON.stringify(expected).slice(0, 300)}.`,
  );
}

export function batchOf(once: () => unknown): Batch {
  return async (repeats) => {
    let answer: unknown;
    const start = performance.now();
    for (let done = 0; done < repeats; done++) {
      answer = once();
      // A synchronous peer must not pay for a turn of the microtask queue.
      if (answer instanceof Promise) answer = await answer;
    }
    return { ms: performance.now() - start, answer };
  };
}

/** Warms the work up, and sizes its samples to be long enough for the clock. Each is the time of one of `operations`. */
export async function trialOf(batch: Batch, expected: unknown, operations: number = 1): Promise<Trial> {
  let repeats = 1;
  for (let spent = 0; spent < WARM_UP_MS;) {
    const { ms } = await batch(repeats);
    spent += ms;
    repeats = Math.min(repeats * 10, Math.ceil((repeats * SAMPLE_MS) / ms));
  }
  return async () => {
    const { ms, answer } = await batch(repeats);
    checkAnswer(answer, expected);
    return ms / repeats / operations;
  };
}

/** Contenders take turns, starting one further on in each round, so that a slow minute falls on all alike. */
export async function interleave(work: string, trials: Record<string, Trial>, rounds: number = ROUNDS): Promise<Row> {
  const names = Object.keys(trials);
  const samples = new Map(names.map((name) => [name, [] as number[]]));
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length]!;
      samples.get(name)!.push(await trials[name]!());
    }
  }
  return { work, unit: 'ms', figures: Object.fromEntries(names.map((name) => [name, figureOf(samples.get(name)!)])) };
}

/** For what is counted once, and not sampled. */
export function counted(work: string, unit: Row['unit'], amounts: Record<string, number>): Row {
  const figures = Object.entries(amounts).map(([name, amount]) => [name, figureOf([amount])] as const);
  return { work, unit, figures: Object.fromEntries(figures) };
}
