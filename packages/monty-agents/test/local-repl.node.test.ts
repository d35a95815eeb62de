import { LocalREPL, pythonExecTool, PythonSandboxClient, type Sandbox } from '@monty-sdk/agents/sandbox';
import { FatalHostError } from '@monty-sdk/core';
import { generateText, jsonSchema, stepCountIs } from 'ai';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAJORS, seenBy } from './ai-models.ts';

function owned<T extends { dispose(): Promise<void> }>(resource: T) {
  onTestFinished(() => resource.dispose());
  return resource;
}

describe('PythonSandboxClient', () => {
  test('keeps variables, and gives failures as text', async () => {
    const client = owned(new PythonSandboxClient());
    await client.run('import sys\nx = 6');
    expect(await client.run('print("a")\nprint("b", file=sys.stderr)\nx * 7')).toEqual({
      stdout: 'a\n',
      stderr: 'b\n',
      value: 42,
      error: null,
    });
    expect(await client.run('1/0')).toMatchObject({ value: null, error: expect.stringContaining('ZeroDivisionError') });
  });

  test("shows Python the cwd and env that it was given, and none of the host's", async () => {
    const client = owned(new PythonSandboxClient({ cwd: process.cwd(), env: { REGION: 'eu' } }));
    const { value } = await client.run('import os\n[os.getcwd(), dict(os.environ), os.path.exists("package.json")]');
    expect(value).toEqual([process.cwd(), { REGION: 'eu' }, false]);
  });

  test('callables are awaited, and take and give only JSON', async () => {
    const client = owned(new PythonSandboxClient());
    const echo = vi.fn<(...args: unknown[]) => unknown>((...args) => args);
    client.injectCallable('echo', echo);
    client.injectCallable('today', async () => ({ at: new Date() }));
    client.injectCallable('nothing', () => {});
    expect((await client.run('[await echo(1, [None], a="b"), await nothing()]')).value).toEqual([
      [1, [null], { a: 'b' }],
      null,
    ]);
    expect((await client.run('await echo(k=[{1}])')).error).toMatch(/TypeError.*must be JSON.*kwargs\["k"\]\[0\]/);
    expect((await client.run('await today()')).error).toMatch(/TypeError.*result of today.*result\["at"\]/);
    expect(echo).toHaveBeenCalledOnce();
    expect(() => client.injectCallable('a-b', echo)).toThrow('not a Python identifier');
  });

  test('runs a worker from another place, and says when it is missing or of another version', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'monty-agents-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const run = (name) => owned(new PythonSandboxClient({ workerExecutable: join(folder, name) })).run('1 + 1');
    const engine = `engine/${process.platform}-${process.arch}/monty-worker`;
    copyFileSync(new URL(`../node_modules/@monty-sdk/core/dist/${engine}`, import.meta.url), join(folder, 'sidecar'));
    writeFileSync(join(folder, 'other'), '#!/bin/sh\necho "some other program"\n', { mode: 0o755 });
    expect((await run('sidecar')).value).toBe(2);
    for (const name of ['missing', 'other']) {
      await expect(run(name)).rejects.toMatchObject({
        code: 'engine-unavailable',
        message: expect.stringContaining(`workerExecutable is ${join(folder, name)}`),
      });
    }
  });
});

describe('LocalREPL', () => {
  test('has its extras, and shows, reads and sets variables', async () => {
    const repl = owned(new LocalREPL(undefined, { namespaceExtras: { rows: [1, 2], double: (n) => n * 2 } }));
    expect(repl.state.variables).toEqual({});
    await repl.setVar('extra', 3);
    await repl.inject('negate', async (n) => -n);
    expect((await repl.execute('total = await negate(await double(sum(rows) + extra))')).error).toBeNull();
    expect(repl.state.variables).toMatchObject({ total: { type: 'int', preview: '-12' }, rows: { type: 'list' } });
    expect([await repl.getVar('total'), await repl.getVar('missing')]).toEqual([-12, undefined]);
  });

  test('a callable replaces a variable of its name, and the other way round', async () => {
    const repl = owned(new LocalREPL());
    await repl.inject('f', () => 1);
    await repl.execute('g = f');
    await repl.inject('f', 2);
    expect((await repl.execute('f')).value).toBe(2);
    await repl.inject('f', () => 3);
    await expect(repl.inject('filter', () => 4)).rejects.toThrow('builtin');
    expect(await repl.execute('await f()')).toMatchObject({ value: 3 });
    expect(Object.keys(repl.state.variables).sort()).toEqual(['f', 'g']);
  });

  test('a callable that calls back gets an error and not a hang, and a FatalHostError rejects', async () => {
    const fatal = new FatalHostError('stop');
    const namespaceExtras = { again: () => repl.execute('1'), boom: () => Promise.reject(fatal) };
    const repl: LocalREPL = owned(new LocalREPL(undefined, { namespaceExtras }));
    expect((await repl.execute('await again()')).error).toContain('RuntimeError');
    await expect(pythonExecTool(repl).execute({ code: 'await boom()' })).rejects.toBe(fatal);
  });

  test('aclose stops a cell and refuses more, but leaves a sandbox that it was given', async () => {
    const client = owned(new PythonSandboxClient());
    const repl = new LocalREPL(client);
    await repl.inject('close', () => void repl.aclose());
    expect((await repl.execute('await close()\nwhile True: pass')).error).toMatch(/cancel/i);
    await repl.aclose();
    await expect(repl.execute('1')).rejects.toMatchObject({ code: 'disposed' });
    expect((await client.run('1')).value).toBe(1);
  });

  test("works over a user's own Sandbox", async () => {
    const injected: string[] = [];
    const sandbox: Sandbox = {
      run: async (code) => ({ stdout: `ran ${code}\n`, stderr: '', value: [null], error: code === 'x' ? 'Bad' : null }),
      injectCallable: (name) => void injected.push(name),
    };
    const repl = owned(new LocalREPL(sandbox, { namespaceExtras: { ask: () => 1 } }));
    const tool = pythonExecTool(repl);
    expect(await tool.execute({ code: '1' })).toBe('Output:\nran 1\n\nResult:\n[None]');
    expect(await tool.execute({ code: 'x' })).toBe('Output:\nran x\n\nError:\nBad');
    expect(injected).toEqual(['ask']);
    await expect(repl.getVar('x')).rejects.toThrow('has no getVar');
    expect(() => new LocalREPL({ namespaceExtras: {} } as never)).toThrow('new LocalREPL(undefined, options)');
  });
});

test("pythonExecTool works in an agent's loop", async () => {
  const repl = owned(new LocalREPL(undefined, { namespaceExtras: { price: () => 7 } }));
  const { name, description, inputSchema, execute } = pythonExecTool(repl);
  const python = {
    description,
    inputSchema: jsonSchema<{ code: string }>(inputSchema),
    execute: (input) => execute(input),
  };
  const model = MAJORS[0]!.model([{ code: '  n = 6.0\n  m' }, {}], [{ code: 'n * await price()' }], 'Done.');
  await generateText({ model, prompt: 'Go.', tools: { python }, stopWhen: stepCountIs(5) });
  expect([name, description]).toEqual(['python_exec', expect.stringContaining('await price(…)')]);
  expect(seenBy(model).map(({ value }) => value)).toEqual([
    expect.stringContaining('NameError'),
    expect.stringContaining('"code" must be'),
    'Result:\n42.0',
  ]);
});

test('after an error, the model is told which callables ran', async () => {
  const repl = new LocalREPL(undefined, { namespaceExtras: { pay: () => 'paid' } });
  onTestFinished(() => repl.dispose());
  expect(await pythonExecTool(repl).execute({ code: 'await pay(20)\n1 / 0' })).toContain('- pay(20): ok');
});
