import type { FileStat, ReadOptions } from './file-system.ts';

/** A smaller file is as quick to read whole. */
const MIN_RANGED_BYTES = 1024 * 1024;

/** For the `stat` of a file system that reads ranges. */
export function rangedIfLarge(size: number): Pick<FileStat, 'ranged'> {
  return size > MIN_RANGED_BYTES ? { ranged: true } : {};
}

export function checkedRange(options: ReadOptions | undefined): Pick<ReadOptions, 'range'> {
  if (!options?.range) return {};
  const { start, end } = options.range;
  if (!Number.isSafeInteger(start) || !Number.isSafeInteger(end) || start < 0 || end < start) {
    throw new RangeError(`A range needs whole numbers with 0 <= start <= end, not ${start} and ${end}.`);
  }
  return { range: { start, end } };
}
