import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defaultPlatform, Monty, unwrap } from '@monty-sdk/core';
import { OsCallHandler } from '@monty-sdk/runtime';
import { mountFs } from '@monty-sdk/vfs';
import { directoryFs } from '@monty-sdk/vfs/node';
import { expect, onTestFinished, test } from 'vitest';
import { describeLikeCPython } from './like-cpython.ts';
import { ROOT } from './scenarios.ts';

function temporaryDirectory() {
  const path = fs.mkdtempSync(join(tmpdir(), 'monty-os-'));
  onTestFinished(() => fs.rmSync(path, { recursive: true, force: true }));
  return path;
}

describeLikeCPython('directoryFs', defaultPlatform(), () => ({
  fs: mountFs({ [ROOT]: directoryFs(temporaryDirectory()) }),
}));

/** A folder with a link to a directory, two links that go round in a circle, and one that leaves. */
function linkedFiles() {
  const parent = temporaryDirectory();
  const root = join(parent, 'root');
  fs.mkdirSync(join(root, 'real'), { recursive: true });
  fs.writeFileSync(join(root, 'real/a.txt'), 'a');
  fs.writeFileSync(join(parent, 'secret.txt'), 'secret');
  const links = { link: 'real', 'real/up': '..', 'real/again': '..', out: '../secret.txt' };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, join(root, name));
  return new OsCallHandler({ fs: directoryFs(root) });
}

test('walks and globs follow links only where CPython does', async () => {
  const code = `
import os
from pathlib import Path
found = [sorted([str(path) for path in Path('/').glob(pattern)]) for pattern in ['**/a.txt', '*/**/a.txt']]
found + [[top for top, _, _ in os.walk('/')], Path('/link').is_symlink(), Path('/real').is_symlink()]`;
  expect(unwrap(await Monty.exec(code, { os: linkedFiles() }))).toEqual([
    ['/real/a.txt'],
    ['/link/a.txt', '/real/a.txt'],
    ['/', '/real'],
    true,
    false,
  ]);
});

test('a walk that is told to follow a circle of links ends at a limit', async () => {
  const options = { os: linkedFiles(), limits: { valueBytes: 50_000 } };
  const result = await Monty.exec(`import os\nlist(os.walk('/', followlinks=True))`, options);
  expect(result).toMatchObject({ error: { kind: 'limit', limit: 'valueBytes' } });
});

test('a link that leaves the folder cannot be read or detected', async () => {
  const result = await Monty.exec(`import os\nprint(os.path.exists('/out'))\nopen('/out')`, { os: linkedFiles() });
  expect(result).toMatchObject({ stdout: 'False\n', error: { type: 'PermissionError' } });
});
