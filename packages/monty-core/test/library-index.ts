// Reads the names that the files in `python/` supply.
import { readdirSync, readFileSync } from 'node:fs';

const PYTHON = new URL('../python/', import.meta.url);

function filesIn(...folders: string[]) {
  return folders.flatMap((folder) =>
    readdirSync(new URL(folder, PYTHON), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.py'))
      .map((name) => ({
        path: name.replace(/([/\\]__init__)?\.py$/, '').split(/[/\\]/),
        text: readFileSync(new URL(`${folder}/${name}`, PYTHON), 'utf8'),
      })),
  );
}

const isPublic = (name: string) => !name.startsWith('_');
const tidy = (names: string[]) => [...new Set(names)].filter(isPublic).toSorted();
const found = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, name]) => name!);
const exported = ({ text }: { text: string }) =>
  found(/^__all__ = \[[^\]]*/m.exec(text)?.[0] ?? '', /["'](\w+?)_?["']/g);

export function libraryIndex() {
  const additions = filesIn('additions', 'cpython/additions');
  const added = tidy(additions.map(({ path }) => path[0]!)).map(
    (module) => [module, tidy(additions.filter(({ path }) => path[0] === module).flatMap(exported))] as const,
  );
  const extensions = filesIn('members').flatMap(({ text }) =>
    found(text, /^@extends\([^)]*\)\nclass .*\n((?:(?: .*)?\n)*)/gm),
  );
  const modules = filesIn('modules', 'cpython/modules').filter(({ path }) => path.every(isPublic));
  return {
    modules: tidy(modules.map(({ path }) => path.join('.'))),
    added: Object.fromEntries([
      ['builtins', tidy(filesIn('core').flatMap(exported))],
      ...added.filter(([, names]) => names.length > 0),
    ]),
    members: tidy(extensions.flatMap((text) => found(text, /^ {4}(?:def )?([a-z]\w*)(?:\(| =|:)/gm))),
  };
}
