import { expect, test } from 'vitest';
import { cli, folderWith } from './command.ts';

const SCRIPT = 'if city:\n    print(city + "–é", len("""a\nb"""))\n';
const INPUTS = '{\n    "city": "Zürich"\n}\n';
const PRINTED = { code: 0, stdout: 'Zürich–é 3\n', stderr: '' };

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each<[string, (text: string) => string | Buffer]>([
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['tabs', (text) => text.replaceAll('    ', '\t')],
  ['UTF-16, as PowerShell writes it', (text) => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['big-endian UTF-16', (text) => utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 with no mark', utf16],
  ['big-endian UTF-16 with no mark', (text) => utf16(text).swap16()],
])('a script and its inputs saved with %s work like clean ones', async (_, save) => {
  const cwd = folderWith({ 'my job.py': save(SCRIPT), 'my inputs.json': save(INPUTS) });
  expect(await cli(['run', 'my job.py', '--inputs', 'my inputs.json'], { cwd })).toEqual(PRINTED);
});

test('standard input may be UTF-16 too', async () => {
  expect(await cli(['run', '-i', 'city=Zürich'], { stdin: utf16(`\ufeff${SCRIPT}`) })).toEqual(PRINTED);
});

test('a script may declare its encoding', async () => {
  const stdin = Buffer.from('#!/usr/bin/env python\n# -*- coding: cp1252 -*-\nprint("\x80 \xe9")', 'latin1');
  expect(await cli(['run'], { stdin })).toMatchObject({ code: 0, stdout: '€ é\n' });
});

test.each([
  ['in an undeclared encoding', Buffer.from('x = 1\nprint("\xe9")\n', 'latin1'), 'is not valid UTF-8, at line 2'],
  ['with a stray NUL', Buffer.from('total = 1\nprint(total)\0\n'), 'has a NUL on line 2'],
  ['that is not text', Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1, 0, 0, 0, 0]), 'is not text'],
])('a script %s is refused', async (_, stdin, cause) => {
  expect(await cli(['run'], { stdin })).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});
