// Lists the names that the files in `python/` supply.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../engine/interpreter-tree.ts';
import { CORE } from '../paths.ts';

interface PythonFile {
  /** The parts of its dotted name. */
  path: string[];
  text: string;
}

function filesIn(...folders: string[]): PythonFile[] {
  return folders.flatMap((folder) =>
    filesUnder(join(CORE, 'python', folder))
      .filter((name) => name.endsWith('.py'))
      .map((name) => ({
        path: name.replace(/([/\\]__init__)?\.py$/, '').split(/[/\\]/),
        text: readFileSync(join(CORE, 'python', folder, name), 'utf8'),
      })),
  );
}

const isPublic = (name: string): boolean => !name.startsWith('_');
const tidy = (names: string[]): string[] => [...new Set(names)].filter(isPublic).toSorted();
const found = (text: string, pattern: RegExp): string[] => Array.from(text.matchAll(pattern), ([, name]) => name!);
const exported = ({ text }: PythonFile): string[] =>
  found(/^__all__ = \[[^\]]*/m.exec(text)?.[0] ?? '', /["'](\w+?)_?["']/g);

/** `packages/monty-core/src/engine/python-names.d.ts` describes each list. */
export function libraryNames(): Record<string, unknown> {
  const additions = filesIn('additions', 'cpython/additions');
  const added = tidy(additions.map(({ path }) => path[0]!)).map(
    (module) => [module, tidy(additions.filter(({ path }) => path[0] === module).flatMap(exported))] as const,
  );
  const extensions = filesIn('members').flatMap(({ text }) =>
    found(text, /^@extends\([^)]*\)\nclass .*\n((?:(?: .*)?\n)*)/gm),
  );
  const modules = filesIn('modules', 'cpython/modules').filter(({ path }) => path.every(isPublic));
  return {
    SUPPLIED_MODULES: tidy(modules.map(({ path }) => path.join('.'))),
    ADDED: Object.fromEntries([
      ['builtins', tidy(filesIn('core').flatMap(exported))],
      ...added.filter(([, names]) => names.length > 0),
    ]),
    MEMBERS: tidy(extensions.flatMap((text) => found(text, /^ {4}(?:def )?([a-z]\w*)(?:\(| =|:)/gm))),
  };
}
