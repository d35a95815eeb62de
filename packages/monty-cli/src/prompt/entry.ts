import type { Continuation } from '@monty-sdk/core';
import type { Lines } from './lines.ts';

const CONTINUES_BLOCK = /^(\s|(elif|else|except|finally)\b)/;

/** One statement, or one block up to its blank line. Nothing, at the end of the input or if `signal` is aborted. */
export async function readEntry(
  lines: Lines,
  detect: (code: string) => Promise<Continuation>,
  signal: AbortSignal,
): Promise<string | undefined> {
  const entry: string[] = [];
  let isInBlock = false;
  for (;;) {
    const line = await lines.read(entry.length === 0 ? '>>> ' : '... ', signal);
    if (line === undefined) return entry.length === 0 || signal.aborted ? undefined : entry.join('\n');
    if (entry.length === 0 && !line.trim()) continue;
    entry.push(line);
    // A pasted function may have blank lines in it.
    if (isInBlock && (line.trim() || CONTINUES_BLOCK.test(lines.peek() ?? ''))) continue;
    const code = entry.join('\n');
    const state = await detect(code);
    if (state === 'complete' || (state === 'open-block' && isInBlock)) return code;
    isInBlock ||= state === 'open-block';
  }
}
