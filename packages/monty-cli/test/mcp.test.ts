import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { cli, folderWith, MAIN, SHOP } from './command.ts';

test('a client gets a Python session with the mounts, inputs, limits and extensions', async () => {
  const notes = folderWith({ 'a.txt': 'tea' });
  const args = [MAIN, 'mcp', '-m', `${notes}:/notes`, '-e', SHOP, '-i', 'count=2', '-l', 'hostCalls=2', '--type-check'];
  const transport = new StdioClientTransport({ command: process.execPath, args, stderr: 'pipe' });
  let log = '';
  transport.stderr!.on('data', (chunk: Buffer) => (log += chunk.toString()));
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(transport);
  const python = async (code: string, restart = false) => {
    return JSON.stringify((await client.callTool({ name: 'python', arguments: { code, restart } })).content);
  };

  const { tools } = await client.listTools();
  expect(tools).toMatchObject([{ name: 'python', description: expect.stringMatching(/shop_price.*count: Any/s) }]);
  await python('total = shop_price(open("/notes/a.txt").read()) * count');
  expect(await python('total * 1111')).toContain('6666');
  expect(await python('count * 1111', true)).toContain('2222');
  expect(await python('shop_refund(5)')).toContain('PermissionError');
  expect(await python('[shop_price("a") for _ in range(3)]')).toContain('hostCalls');

  await client.close();
  await expect.poll(() => log, { timeout: 60_000 }).toBe('shop loaded\nshop closed\n');
});

test('it ends with its input, whatever an extension holds open', async () => {
  expect(await cli(['mcp', '-e', SHOP])).toMatchObject({ code: 0, stdout: '' });
});

test('a bad option stops the launch', async () => {
  expect(await cli(['mcp', '-l', 'cpuMs=0'])).toMatchObject({ code: 2, stderr: expect.stringContaining('cpuMs') });
});
