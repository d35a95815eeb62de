import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Monty } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { ENGINE_MODULES } from '../dist/compat/supported.js';
import { ADDED, SUPPLIED_MODULES } from '../dist/engine/python-names.js';
import { errorOf, success } from './helpers.ts';

const DOCS = new URL('../../../docs/python.md', import.meta.url);

test("the engine's own modules need no supplied ones", async () => {
  const result = await Monty.exec(ENGINE_MODULES.map((name) => `import ${name}`).join('\n'), { compat: false });
  expect(result.status).toBe('ok');
});

test.each(SUPPLIED_MODULES)('%s imports by itself, unless the supplied modules are off', async (name) => {
  expect((await success(Monty.exec(`import ${name}\nrepr(${name})`, { typeCheck: true }))).warnings).toEqual([]);
  expect((await errorOf(Monty.exec(`import ${name}`, { compat: false }))).type).toBe('ModuleNotFoundError');
});

test.each(Object.entries(ADDED))('all that is added to %s is there', async (module, names) => {
  const code = module === 'builtins' ? names : [`import ${module}`, ...names.map((name) => `${module}.${name}`)];
  expect((await success(Monty.exec(`${code.join('\n')}\nNone`, { typeCheck: true }))).warnings).toEqual([]);
});

// `vitest run --update` writes it.
test('the docs give the list', async () => {
  const spelt = (names: readonly string[]) => names.map((name) => `\`${name}\``).join(', ');
  const list = [
    '## The list',
    `The engine's modules: ${spelt(ENGINE_MODULES)}.`,
    `Supplied modules: ${spelt(SUPPLIED_MODULES)}.`,
  ];
  const prose = readFileSync(DOCS, 'utf8').split(list[0]!)[0];
  await expect(`${prose}${list.join('\n\n')}\n`).toMatchFileSnapshot(fileURLToPath(DOCS));
});
