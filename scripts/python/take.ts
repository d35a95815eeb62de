import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadPyodide, version } from 'pyodide';
import { CORE } from '../paths.ts';

const LIST = join(CORE, 'python/cpython.toml');
const TARGET = join(CORE, 'python/cpython');
const STAMP = join(TARGET, 'inputs.sha256');

/** Writes the files that `python/cpython.toml` lists to `python/cpython`, unless they are there already. */
export async function takeCPython(): Promise<void> {
  const list = readFileSync(LIST, 'utf8');
  const scripts = readdirSync(import.meta.dirname)
    .filter((name) => name.endsWith('.py'))
    .map((name) => [name, readFileSync(join(import.meta.dirname, name), 'utf8')] as const);
  const inputs = createHash('sha256')
    .update(JSON.stringify([version, list, scripts]))
    .digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === inputs) return;

  // Only CPython 3.14 can parse these files, and only it has the tables of its codecs.
  const pyodide = await loadPyodide();
  for (const [name, source] of scripts) pyodide.FS.writeFile(name, source);
  const { take } = pyodide.pyimport('take') as { take: (list: string) => string };
  const files = JSON.parse(take(list)) as Record<string, string>;

  rmSync(TARGET, { recursive: true, force: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(TARGET, path)), { recursive: true });
    writeFileSync(join(TARGET, path), text);
  }
  writeFileSync(STAMP, inputs);
}
