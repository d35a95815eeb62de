import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { ensureWheels, TEST_WHEELS } from '../../../scripts/cpython/test-wheels.ts';
import { cli, MAIN } from './command.ts';

const PACKAGES = ['--packages', 'six, pytz', '--package-dir', TEST_WHEELS];

beforeAll(ensureWheels);

test('a script imports the packages', async () => {
  const ended = await cli(['run', '-i', 'n=2', ...PACKAGES], { stdin: 'import six\nprint(six.PY3)\nn * 2' });
  expect(ended).toEqual({ code: 0, stdout: 'True\n4\n', stderr: '' });
});

test('an MCP client is told of the packages, and can use them', async () => {
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [MAIN, 'mcp', ...PACKAGES] }));
  expect((await client.listTools()).tools[0]!.description).toContain('six, pytz');
  const call = { name: 'python', arguments: { code: 'import pytz\nlen(pytz.utc.zone) * 1111' } };
  expect(JSON.stringify((await client.callTool(call, { timeout: 120_000 })).content)).toContain('3333');
});

test('a version in the list is wrong usage', async () => {
  expect(await cli(['run', '-p', 'pandas==2'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no versions'),
  });
});
