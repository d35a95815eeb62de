import type { Limits, MontyException } from '@monty-sdk/core';
import { sizeText } from './text.ts';

/** What the host can tell about where a run's memory went. */
export interface MemoryUse {
  /** What the session held before the run. */
  keptBytes: number;
  largestRead: { path: string; size: number } | undefined;
}

/** As lists and dicts, text takes about ten times its own size. */
const NOTABLE_SHARE = 1 / 50;

const ADVICE: Partial<Record<keyof Limits, string>> = {
  cpuMs: 'Look for a loop that never ends. Otherwise do less in one run, or look things up in a dict or a set.',
  wallMs: 'Do less in one run, and overlap slow `async def` calls with `asyncio.gather`.',
  hostCalls: 'Ask for more in each call, or split the work over several runs.',
  osCalls: 'Read and write in larger pieces.',
  valueBytes: 'Return or pass on a summary, and go through a large file with `for line in file`.',
};

function memoryHint({ keptBytes, largestRead }: MemoryUse, { memoryBytes }: Limits): string {
  const isLargeFile = largestRead && largestRead.size > memoryBytes * NOTABLE_SHARE;
  return [
    keptBytes > memoryBytes / 4 &&
      `Variables from earlier runs hold ${sizeText(keptBytes)} of the ${sizeText(memoryBytes)}: \`del\` those that you no longer need.`,
    isLargeFile
      ? `The script read ${sizeText(largestRead.size)} of ${JSON.stringify(largestRead.path)}, which takes many times that as lists or dicts.`
      : 'What is large is a list, dict or string that this script builds, or keeps adding to.',
    'Take one item at a time, as in `for row in csv.DictReader(file)`, and keep totals instead of rows.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** How to get the work done within the limit that stopped it. */
export function limitHint({ limit, type }: MontyException, limits: Limits, memory: MemoryUse): string | undefined {
  return type === 'MemoryError' ? memoryHint(memory, limits) : limit && ADVICE[limit];
}
