import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { hostPath } from '../files.ts';

export const MAX_HISTORY_LINES = 1000;

/** If the variable is empty, no history is kept. */
const FILE = process.env.MONTY_SDK_HISTORY ?? '~/.monty-sdk_history';

/** Earlier sessions' lines, newest first. */
export function loadHistory(): string[] {
  let lines: string[] = [];
  withFile((path) => {
    lines = readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean);
    if (lines.length > 2 * MAX_HISTORY_LINES) writeFileSync(path, `${lines.slice(-MAX_HISTORY_LINES).join('\n')}\n`);
  });
  return lines.slice(-MAX_HISTORY_LINES).reverse();
}

/** Entry by entry, so that sessions side by side do not overwrite each other. */
export function addToHistory(entry: string): void {
  withFile((path) => appendFileSync(path, `${entry.trimEnd()}\n`, { mode: 0o600 }));
}

function withFile(use: (path: string) => void): void {
  try {
    if (FILE) use(hostPath(FILE));
  } catch {
    // The file is missing on first use, and a read-only home folder should not stop the REPL.
  }
}
