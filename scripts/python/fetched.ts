import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { filesUnder } from '../engine/interpreter-tree.ts';
import { CORE } from '../paths.ts';

const PYTHON = join(CORE, 'python');
const FOLDERS = ['modules', 'cpython/modules'].map((folder) => join(PYTHON, folder));

/** The source of each module at or under this path, by its name. */
function sourcesAt(path: string): Record<string, string> {
  const entries = FOLDERS.flatMap((folder) =>
    filesUnder(folder).flatMap((file): [string, string][] => {
      const stem = /^(.*?)(?:\/__init__)?\.py$/.exec(file.replaceAll(sep, '/'))?.[1];
      const isWanted = stem !== undefined && `${stem}/`.startsWith(`${path}/`);
      return isWanted ? [[stem.replaceAll('/', '.'), readFileSync(join(folder, file), 'utf8')]] : [];
    }),
  );
  return Object.fromEntries(entries);
}

/** Writes the modules that `python/fetched.txt` lists as JavaScript, which every bundler knows how to load late. */
export function writeFetchedModules(engineFolder: string): void {
  rmSync(join(engineFolder, 'python'), { recursive: true, force: true });
  mkdirSync(join(engineFolder, 'python'), { recursive: true });
  const loaders = readFileSync(join(PYTHON, 'fetched.txt'), 'utf8')
    .match(/\S+/g)!
    .map((path) => {
      const name = path.replaceAll('/', '.');
      const file = `python/${name.replace(/^_/, '')}.js`;
      writeFileSync(join(engineFolder, file), `export default ${JSON.stringify(sourcesAt(path))};\n`);
      return `  ['${name}', () => import('./${file}')],\n`;
    });
  writeFileSync(join(engineFolder, 'python.js'), `export const LOADERS = [\n${loaders.join('')}];\n`);
}
