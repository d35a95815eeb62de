// Writes the Python that ships with the interpreter as JavaScript, which every bundler knows how to load late.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { filesUnder } from '../engine/interpreter-tree.ts';
import { CORE } from '../paths.ts';
import { libraryNames } from './names.ts';

/** A file's path in the library starts at the last name here. */
const FOLDERS = [
  'python/core',
  'python/members',
  'python/additions',
  'python/modules',
  'python/cpython/additions',
  'python/cpython/modules',
  'upgrade',
];
/** In place of the text of a module that the interpreter must ask the host for. */
const NOT_CARRIED = '\x1a';

/** These rely on the layout of `ruff format`. A docstring that is all of a body stays, since a body cannot be empty. */
const COMMENT_LINE = /^ *#.*\n/gm;
const DOCSTRING = /(?<=^|:\n)( *)"""(?:(?!""")[^])*"""\n+(?=\1\S)/g;

interface LibraryFile {
  path: string;
  text: string;
  /** The entry of `fetched.txt` that it is under. */
  group: string | undefined;
}

/** Every browser downloads the library, and no script reads its comments. */
function withoutComments(source: string): string {
  return source.replace(COMMENT_LINE, '').replace(DOCSTRING, '');
}

function libraryFiles(): LibraryFile[] {
  const groups = readFileSync(join(CORE, 'python/fetched.txt'), 'utf8').match(/\S+/g)!;
  return FOLDERS.flatMap((folder) =>
    filesUnder(join(CORE, folder))
      .filter((file) => file.endsWith('.py'))
      .sort()
      .map((file) => {
        const path = `${basename(folder)}/${file.replaceAll(sep, '/')}`;
        const group = groups.find((name) => path === `modules/${name}.py` || path.startsWith(`modules/${name}/`));
        return { path, text: withoutComments(readFileSync(join(CORE, folder, file), 'utf8')), group };
      }),
  );
}

/** What every worker is given when it starts. */
export function packedCore(): string {
  return libraryFiles()
    .flatMap(({ path, text, group }) => [path, group ? NOT_CARRIED : text])
    .join('\0');
}

function moduleName(path: string): string {
  return path.replace(/^modules\/|(\/__init__)?\.py$/g, '').replaceAll('/', '.');
}

export function writeLibrary(engineFolder: string): void {
  const write = (file: string, value: unknown): void =>
    writeFileSync(join(engineFolder, file), `export default ${JSON.stringify(value)};\n`);
  rmSync(join(engineFolder, 'python'), { recursive: true, force: true });
  mkdirSync(join(engineFolder, 'python'), { recursive: true });
  write('python-core.js', packedCore());
  const lists = Object.entries(libraryNames()).map(
    ([name, list]) => `export const ${name} = ${JSON.stringify(list)};\n`,
  );
  writeFileSync(join(engineFolder, 'python-names.js'), lists.join(''));
  const files = libraryFiles();
  const loaders = [...new Set(files.flatMap(({ group }) => group ?? []))].map((group) => {
    const name = moduleName(group);
    const file = `python/${name.replace(/^_/, '')}.js`;
    const members = files.filter((member) => member.group === group);
    write(file, Object.fromEntries(members.map(({ path, text }) => [moduleName(path), text])));
    return `  ['${name}', () => import('./${file}')],\n`;
  });
  writeFileSync(join(engineFolder, 'python.js'), `export const LOADERS = [\n${loaders.join('')}];\n`);
}
