import { sandboxedPython } from '@monty-sdk/agents/sandbox';
import { FatalHostError } from '@monty-sdk/core';
import { memoryFs } from '@monty-sdk/vfs';
import { generateText, jsonSchema, stepCountIs } from 'ai';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { MAJORS, seenBy } from './ai-models.ts';

const ALL = ['http_get', 'workspace_read', 'workspace_write'] as const;
const failure = (pattern: RegExp) => ({ success: false, result: null, error: expect.stringMatching(pattern) });

/** A server of our own that must never be reached, since loopback is not public. */
async function privateServer() {
  const server = createServer((_, response) => response.end('{"reached": true}'));
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

test('gives the last expression as JSON, beside what was printed', async () => {
  const tool = sandboxedPython();
  expect(await tool.execute({ code: '```python\nprint("hi")\nx = {1: (2**70, {b"a"})}\nx\n```' })).toEqual({
    success: true,
    result: { 1: ['1180591620717411303424', ['YQ==']] },
    console_output: 'hi\n',
    error: null,
  });
  expect(await tool.execute({ code: 'print("before")\nx' })).toEqual({
    ...failure(/line 2[^]*NameError/),
    console_output: 'before\n',
  });
  expect(await tool.execute({ code: '"x" * 2_000_000' })).toMatchObject(failure(/Return less/));
});

test('input_data is always a dict, comes from the host alone, and stays a value', async () => {
  const tool = sandboxedPython();
  const input_data = { text: '"""\nraise SystemExit' };
  expect((await tool.execute({ code: 'input_data' })).result).toEqual({});
  expect((await tool.execute({ code: 'input_data' }, { input_data })).result).toEqual(input_data);
  expect(await tool.execute({ code: '1', input_data } as never)).toMatchObject(failure(/comes from the host/));
  await expect(tool.execute({ code: '1' }, { input_data: [] as never })).rejects.toThrow('plain object');
});

test.each([
  [undefined, /"code" must be/],
  [{ code: '1', timeout: 0.5 }, /"timeout" must be a number from 1 to 600/],
  [{ code: '1', timeout: 601 }, /"timeout" must be/],
  [{ code: '1', max_memory_mb: '64' }, /"max_memory_mb" must be a number from 16 to 2048/],
  [{ code: '1', capabilities: 'http_get' }, /must be a list/],
  [{ code: '1', capabilities: ['shell'] }, /"shell" is no capability/],
  [{ code: '1', capabilities: ['http_get'] }, /does not allow the capability "http_get". Allowed here: none/],
  [{ code: '1', timout: 5 }, /"timout" is no input/],
])('refuses %j in words', async (input, pattern) => {
  expect(await sandboxedPython().execute(input as never)).toEqual({ ...failure(pattern), console_output: '' });
});

test('timeout is wall-clock time, and max_memory_mb holds', async () => {
  const tool = sandboxedPython();
  const slow = ['import time\ntime.sleep(60)', 'while True: pass'].map((code) => tool.execute({ code, timeout: 1 }));
  for (const output of await Promise.all(slow)) expect(output).toMatchObject(failure(/TimeoutError[^]*"timeout"/));
  const code = 'len("x" * 40_000_000)';
  expect(await tool.execute({ code, max_memory_mb: 16 })).toMatchObject(failure(/MemoryError[^]*"max_memory_mb"/));
  expect(await tool.execute({ code, max_memory_mb: null })).toMatchObject({ result: 40_000_000 });
});

test.each([
  [[], false, false],
  [['workspace_read'], true, false],
  [['workspace_write'], true, true],
  [['workspace_read', 'workspace_write'], true, true],
] as const)('asking for %j reads: %s, and writes: %s', async (capabilities, reads, writes) => {
  const workspace = memoryFs({ '/in.txt': 'text' });
  const tool = sandboxedPython({ workspace, allow: ALL });
  const attempt = (code) => tool.execute({ code, capabilities });
  const outcome = (isGranted, name) => (isGranted ? { success: true } : failure(new RegExp(`not ask for .*${name}`)));
  expect(await attempt('open("/workspace/in.txt").read()')).toMatchObject(outcome(reads, 'workspace_read'));
  expect(await attempt('import os\nos.listdir("/workspace")')).toMatchObject(outcome(reads, 'workspace_read'));
  expect(await attempt('open("/workspace/out.txt", "w").write("x")')).toMatchObject(outcome(writes, 'workspace_write'));
  expect(await workspace.readdir('/')).toHaveLength(writes ? 2 : 1);
  expect(await attempt('open("/workspace/../x", "w")')).toMatchObject({ success: false });
});

test('http_get exists only when asked for, and refuses an address that is not public', async () => {
  const tool = sandboxedPython({ allow: ['http_get'] });
  const [code, input_data] = ['http_get(input_data["url"])', { url: await privateServer() }];
  expect(await tool.execute({ code }, { input_data })).toMatchObject(failure(/NameError[^]*not ask for .*http_get/));
  const asked = await tool.execute({ code, capabilities: ['http_get'] }, { input_data });
  expect(asked).toMatchObject(failure(/PermissionError/));
});

test('a signal stops it, and a FatalHostError rejects', async () => {
  const [stop, fatal] = [new AbortController(), new FatalHostError('disk is gone')];
  const workspace = { ...memoryFs(), stat: () => Promise.reject(fatal), mkdir: async () => stop.abort() };
  const tool = sandboxedPython({ workspace, allow: ALL });
  const endless = { code: 'import os\nos.mkdir("a")\nwhile True: pass', capabilities: ALL };
  expect(await tool.execute(endless, { signal: stop.signal })).toMatchObject(failure(/cancel/i));
  await expect(tool.execute({ code: 'open("a")', capabilities: ALL })).rejects.toBe(fatal);
});

test('refuses a wrong set-up', () => {
  expect(() => sandboxedPython({ allow: ['workspace_read'] })).toThrow('needs a "workspace"');
  expect(() => sandboxedPython({ allow: ['shell' as never] })).toThrow('a list of http_get');
});

test("works in an agent's loop", async () => {
  const { description, inputSchema, execute } = sandboxedPython();
  const python = {
    description,
    inputSchema: jsonSchema<{ code: string }>(inputSchema),
    execute: (input) => execute(input, { input_data: { n: 6 } }),
  };
  const model = MAJORS[0]!.model(
    [{ code: '1', capabilities: ['http_get'] }],
    [{ code: 'input_data["n"] * 7' }],
    'Done.',
  );
  await generateText({ model, prompt: 'Go.', tools: { python }, stopWhen: stepCountIs(5) });
  expect(seenBy(model).map(({ value }) => value)).toMatchObject([failure(/does not allow/), { result: 42 }]);
});

test('each example of the skill gives the result that it states', async () => {
  const skill = readFileSync(new URL('../skills/sandboxed-python/SKILL.md', import.meta.url), 'utf8');
  const examples = Array.from(skill.matchAll(/^```python\n([^]*?)^```/gm), ([, code]) => code!);
  expect(examples).toHaveLength(4);
  const [tool, url] = [sandboxedPython({ workspace: memoryFs(), allow: ALL }), await privateServer()];
  for (const code of examples) {
    const noted = (name) => JSON.parse(new RegExp(`^# ${name}: (.*)$`, 'm').exec(code)?.[1] ?? 'null');
    // Every example gets our own URL, so that none can reach out.
    const options = { input_data: { ...noted('input_data'), url } };
    const { error, result } = await tool.execute({ code, capabilities: noted('capabilities') }, options);
    expect({ error, result }).toEqual({ error: null, result: noted('result') });
  }
});

test('writing gives no reading where the host allows none', async () => {
  const tool = sandboxedPython({ workspace: memoryFs({ '/in.txt': 'text' }), allow: ['workspace_write'] });
  const code = 'open("/workspace/in.txt").read()';
  expect(await tool.execute({ code, capabilities: ['workspace_write'] })).toMatchObject(failure(/PermissionError/));
});

test('what a script displays is part of its console output', async () => {
  const { console_output } = await sandboxedPython().execute({ code: 'print(1)\ndisplay([{"a": 2}])' });
  expect(console_output).toBe('1\n| a |\n| --- |\n| 2 |\n');
});
