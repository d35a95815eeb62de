import { readFileSync } from 'node:fs';
import { DEFAULT_LIMITS } from '@monty-sdk/runtime/adapter';
import { expect, test } from 'vitest';
import { cli, folderWith } from './command.ts';
import manifest from '../package.json' with { type: 'json' };

test('--version prints the version alone', async () => {
  expect(await cli(['--version'])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

test('--help names every limit, and the manual has each of its flags', async () => {
  const { code, stdout } = await cli(['run', '--help']);
  const manual = readFileSync(new URL('../../../docs/cli.md', import.meta.url), 'utf8');
  expect(code).toBe(0);
  for (const limit of Object.keys(DEFAULT_LIMITS)) expect(stdout).toContain(limit);
  for (const [flag] of stdout.matchAll(/--[a-z-]+/g)) expect(manual).toContain(flag);
});

test('no command is wrong usage, and shows the help', async () => {
  expect(await cli([])).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('Usage:') });
});

test.each([
  ['launch', 'no command called "launch"'],
  ['job.py', 'Try: monty-sdk run job.py'],
  ['run --fast', "Unknown option '--fast'"],
  ['run --mount', 'argument missing'],
  ['run my job.py', 'Quote a path with spaces'],
  ['run nowhere.py', 'Cannot read nowhere.py: it does not exist'],
  ['run .', 'it is a folder'],
  ['run --platform gpu', 'native or wasm'],
  ['run --mount nowhere', 'nowhere: it does not exist'],
  ['run --mount list.json', 'it is not a folder'],
  ['run --mount .:/a --mount ..:/a/', 'Two folders are mounted at /a'],
  ['run --limit cpu=1', 'There are: cpuMs'],
  ['run --limit cpuMs=5MB', 'such as 500, 500ms, 5s or 2m'],
  ['run --limit hostCalls=1.000', 'not "1.000"'],
  ['run --limit recursionDepth=5000', 'at most 1000'],
  ['run --input n', 'NAME=VALUE'],
  ['run --input my-n=1', 'not a Python identifier'],
  ['run --input rows=[1,2', '--input rows is not valid JSON'],
  ['run --inputs list.json', 'must hold a JSON object'],
  ['run --inputs broken.json', 'comma expected at line 3, column 1'],
  ['run --inputs twice.json', 'the key "a" is repeated'],
  ['run --inputs deep.json', 'nested too deeply'],
  ['run --inputs -', 'Standard input can be used for only one thing'],
  ['mcp --inputs -', 'Standard input can be used for only one thing'],
  ['run --extensions nowhere.mjs', 'nowhere.mjs: it does not exist'],
  ['run --extensions throws.mjs', 'Cannot load throws.mjs: no API key'],
  ['run --extensions named.mjs', 'The default export of named.mjs must be'],
])('`%s` exits with 2 and one line that names the cause', async (line, cause) => {
  const cwd = folderWith({
    'list.json': '[1]',
    'broken.json': '{\n"a": 1\n"b": 2}',
    'twice.json': '{"a": 1, "a": 2}',
    'deep.json': '['.repeat(100_000),
    'throws.mjs': 'throw new Error("no API key")',
    'named.mjs': 'export const tools = []',
  });
  const { code, stdout, stderr } = await cli(line.split(' '), { cwd, stdin: 'print("ran")' });
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^monty-sdk: .*\n$/);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
});

test('with --json, wrong usage is JSON too', async () => {
  const { code, stdout } = await cli(['run', '--json', '--fast']);
  expect(code).toBe(2);
  expect(JSON.parse(stdout)).toEqual({
    status: 'failed',
    error: { code: 'invalid-argument', message: expect.stringContaining('--fast') },
  });
});
