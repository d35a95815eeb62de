import { copyFile, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { LoadProgress } from '@monty-sdk/core';
import { cpython, type CPythonOptions } from '@monty-sdk/cpython';
import { expect, inject, onTestFinished, test } from 'vitest';
import { expectRejection, forTest, sessionOf } from './helpers.ts';

const SIX = 'six-1.17.0-py2.py3-none-any.whl';
const mirror = inject('wheelsUrl');
const EMPTY_MIRROR = `${mirror}/canary`;

async function emptyFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'monty wheels '));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

const open = (options: CPythonOptions) => forTest(cpython(options));

test('a package and what it depends on are fetched once, with progress, and then work offline', async () => {
  const options = { packages: ['Python_Dateutil'], packageDir: join(await emptyFolder(), 'new') };
  const heard: LoadProgress[] = [];
  await open({ ...options, mirror }).warmUp({ onProgress: (progress) => heard.push(progress) });
  expect(heard).toContainEqual({ file: 'engine', name: SIX, loadedBytes: 11_050, totalBytes: 11_050 });
  expect(await readdir(options.packageDir)).toHaveLength(2);
  const { value } = sessionOf({ platform: open({ ...options, mirror: EMPTY_MIRROR }) });
  expect(await value('from dateutil.parser import parse\nparse("3 May 2024").month')).toBe(5);
});

test('a wheel with the wrong hash is never used or kept, and a damaged one is fetched again', async () => {
  const options = { packages: ['six'], packageDir: await emptyFolder() };
  // That address answers with something else.
  await expectRejection(open({ ...options, mirror: EMPTY_MIRROR }).warmUp(), 'missing-dependency', /hash.*curl/);
  expect(await readdir(options.packageDir)).toEqual([]);
  await writeFile(join(options.packageDir, SIX), 'damaged');
  expect(await sessionOf({ platform: open({ ...options, mirror }) }).value('import six\nsix.PY3')).toBe(true);
});

test('a package that cannot be had names the command that mends it', async () => {
  const packageDir = await emptyFolder();
  await expectRejection(open({ packages: ['pyyaml'], packageDir, mirror }).warmUp(), 'missing-dependency', /404.*curl/);
  await expectRejection(open({ packages: ['pandass'], packageDir }).run('1'), 'missing-dependency', 'pip download');
});

test("with no list, all that the folder holds can be imported, the user's own wheels too", async () => {
  const packageDir = await emptyFolder();
  for (const file of [SIX, 'pathspec-1.1.1-py3-none-any.whl']) {
    await copyFile(join(inject('wheelsPath'), file), join(packageDir, file));
  }
  const { run, value } = sessionOf({ fallback: open({ packageDir }) });
  expect(await value('import pathspec, six\npathspec.__version__')).toBe('1.1.1');
  expect(await run('import pandas')).toMatchObject({ error: { hint: expect.stringContaining('pathspec, six') } });
});
