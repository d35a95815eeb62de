import type { FileSystem } from './file-system.ts';

/** Gives a wrapper a `flush` if any file system that it writes to has one. */
export function flushing(wrapper: FileSystem, wrapped: readonly FileSystem[]): FileSystem {
  const lagging = wrapped.filter((fs) => fs.flush !== undefined);
  if (lagging.length === 0) return wrapper;
  return {
    ...wrapper,
    async flush(options) {
      // One that fails must not leave the others unstored.
      const outcomes = await Promise.allSettled(lagging.map(async (fs) => fs.flush?.(options)));
      for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    },
  };
}
