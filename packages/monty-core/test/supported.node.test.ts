import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Monty } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { ENGINE_MODULES, MEMBERS, PATCHED, SUPPLIED_MODULES } from '../src/compat/supported.ts';
import { errorOf, success } from './helpers.ts';

const PYTHON = new URL('../python/', import.meta.url);
const DOCS = new URL('../../../docs/python.md', import.meta.url);

function filesIn(folder: string) {
  const names = readdirSync(new URL(folder, PYTHON), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => name.endsWith('.py')).map((name) => name.replaceAll('\\', '/'));
}

function exportsIn(folder: string) {
  const lists = filesIn(folder).map((name) => {
    return /^__all__ = \[[^\]]*/m.exec(readFileSync(new URL(`${folder}/${name}`, PYTHON), 'utf8'))?.[0] ?? '';
  });
  const names = Array.from(lists.join().matchAll(/"(\w+)"/g), ([, name]) => name!.replace(/(?<!_)_$/, ''));
  return new Set(names.filter((name) => !/^_[a-z]/i.test(name)));
}

test('the list names just what the Python files supply', () => {
  const modules = filesIn('modules').map((name) => name.replace(/(\/__init__)?\.py$/, '').replaceAll('/', '.'));
  expect(new Set(SUPPLIED_MODULES)).toEqual(new Set(modules.filter((name) => !name.startsWith('_'))));
  expect(new Set(Object.values(MEMBERS).flat())).toEqual(exportsIn('members'));
  for (const module of readdirSync(new URL('patches', PYTHON))) {
    expect({ [module]: new Set(PATCHED[module]) }).toEqual({ [module]: exportsIn(`patches/${module}`) });
  }
});

test('the bare engine has the modules that the list gives it', async () => {
  const result = await Monty.exec(ENGINE_MODULES.map((name) => `import ${name}`).join('\n'), { compat: false });
  expect(result.status).toBe('ok');
});

test.each(SUPPLIED_MODULES)('%s imports by itself, and the bare engine still lacks it', async (name) => {
  expect((await success(Monty.exec(`import ${name}\nrepr(${name})`, { typeCheck: true }))).warnings).toEqual([]);
  expect((await errorOf(Monty.exec(`import ${name}`, { compat: false }))).type).toBe('ModuleNotFoundError');
});

test.each(Object.entries(PATCHED))('all that is added to %s is there', async (module, names) => {
  const code = module === 'builtins' ? names : [`import ${module}`, ...names.map((name) => `${module}.${name}`)];
  expect((await success(Monty.exec(`${code.join('\n')}\nNone`, { typeCheck: true }))).warnings).toEqual([]);
});

// `vitest run --update` writes it.
test('the docs give the list', async () => {
  const spelt = (names: readonly string[]) => names.map((name) => `\`${name}\``).join(', ');
  const entry = ([title, names]: [string, readonly string[]]) => `- **${title}**: ${spelt(names)}`;
  const list = [
    '## The list',
    `The engine's modules: ${spelt(ENGINE_MODULES)}.`,
    `Supplied modules: ${spelt(SUPPLIED_MODULES)}.`,
    "Added to the engine's modules, or completed:",
    Object.entries(PATCHED).map(entry).join('\n'),
    "Attributes and methods added to the engine's types, or completed:",
    Object.entries(MEMBERS).map(entry).join('\n'),
  ];
  const prose = readFileSync(DOCS, 'utf8').split(list[0]!)[0];
  await expect(`${prose}${list.join('\n\n')}\n`).toMatchFileSnapshot(fileURLToPath(DOCS));
});
