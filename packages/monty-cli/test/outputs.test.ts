import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, folderWith } from './command.ts';

const SVG = '<svg viewBox="0 0 1 1"/>';
const stdin = `from pathlib import Path
print('first')
display([{'name': '=1+1', 'n': -2, 'note': 'a "b", c'}], b'${SVG}', Path('/data/a: b.txt'), 'last')`;

test('tables and text are shown among the printed lines, and --json has every output', async () => {
  const args = ['run', '--mount', `${folderWith({ 'a: b.txt': 'hi' })}:/data`];
  expect(await cli(args, { stdin })).toMatchObject({
    stdout: 'first\n| name | n | note |\n| --- | --- | --- |\n| =1+1 | -2 | a "b", c |\nlast\n',
    stderr: expect.stringContaining('--outputs'),
  });
  const { outputs, files } = JSON.parse((await cli([...args, '--json'], { stdin })).stdout);
  expect(outputs).toMatchObject([{ type: 'table' }, { bytes: btoa(SVG) }, { type: 'file' }, { text: 'last' }]);
  expect(files).toEqual([]);
});

test('--outputs saves each one, replaces nothing, and leaves no formula in a table', async () => {
  const cwd = folderWith({ 'data/a: b.txt': 'hi', 'shown/1-table.csv': 'mine' });
  expect((await cli(['run', '--mount', 'data', '--outputs', 'shown'], { stdin, cwd })).code).toBe(0);
  const names = readdirSync(join(cwd, 'shown'));
  expect(Object.fromEntries(names.map((name) => [name, readFileSync(join(cwd, 'shown', name), 'utf8')]))).toEqual({
    '1-table.csv': 'mine',
    '2-table.csv': `name,n,note\r\n'=1+1,-2,"a ""b"", c"\r\n`,
    '3-image.svg': SVG,
    '4-a__b.txt': 'hi',
    '5-text.txt': 'last',
  });
});

test('a folder that cannot be made is found before the script runs', async () => {
  const cwd = folderWith({ file: '' });
  expect(await cli(['run', '-o', 'file'], { stdin, cwd })).toMatchObject({ code: 2, stdout: '' });
});
