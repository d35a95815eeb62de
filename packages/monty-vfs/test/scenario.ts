import type { FileSystem } from '@monty-sdk/vfs';
import { contentsOf, readText } from './helpers.ts';

export type Contents = Record<string, string | null>;

export interface Step {
  operation: keyof FileSystem | 'mkdirRecursive';
  path: string;
  to: string;
  text: string;
}

export interface Scenario {
  initial: Contents;
  steps: Step[];
}

export interface Outcome {
  results: unknown[];
  contents: Contents;
}

/** Each step's result or error code, and what is left at the end. */
export async function play(fs: FileSystem, steps: Step[]): Promise<Outcome> {
  const results: unknown[] = [];
  for (const step of steps) results.push((await perform(fs, step).catch((error) => error.code ?? error)) ?? 'done');
  return { results, contents: await contentsOf(fs) };
}

async function perform(fs: FileSystem, { operation, path, to, text }: Step) {
  switch (operation) {
    case 'stat':
      return fs.stat(path).then(({ kind, size }) => ({ kind, size }));
    case 'readFile':
      return { text: await readText(fs, path) };
    case 'writeFile':
    case 'appendFile':
      return fs[operation](path, text);
    case 'mkdirRecursive':
      return fs.mkdir(path, { recursive: true });
    case 'rename':
      return fs.rename(path, to);
    default:
      return fs[operation](path);
  }
}
