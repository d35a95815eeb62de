import { chmod, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { ENTRIES } from '../scripts/package/entries.ts';
import { appWithPackage } from './support/app.ts';
import { exec } from './support/exec.ts';
import { NODE_APP, report, VITE_APP } from './support/programs.ts';
import { expectViteAppToWork } from './support/servers.ts';

const NATIVE = `node_modules/monty-sdk/dist/engine/${process.platform}-${process.arch}`;

async function runNode(app: string, script: string): Promise<unknown> {
  return JSON.parse(await exec(process.execPath, [script], app));
}

describe('the packed tarball', () => {
  test('runs natively in Node, even if its mode bits were dropped', async () => {
    const app = await appWithPackage(NODE_APP);
    for (const name of await readdir(join(app, NATIVE))) await chmod(join(app, NATIVE, name), 0o644);
    expect(await runNode(app, 'main.js')).toEqual(report('native'));
  });

  test('runs as wasm in Node without its native files', async () => {
    const app = await appWithPackage(NODE_APP);
    await rm(join(app, NATIVE), { recursive: true });
    expect(await runNode(app, 'main.js')).toEqual(report('wasm'));
  });

  test.each([
    ['esm', 'out/main.mjs'],
    ['cjs', 'out/main.cjs'],
  ] as const)('runs when esbuild has bundled it for Node as %s', async (format, outfile) => {
    const app = await appWithPackage(NODE_APP);
    const options = { absWorkingDir: app, entryPoints: ['main.js'], logLevel: 'error' as const };
    await build({ ...options, bundle: true, platform: 'node', format, outfile });
    expect(await runNode(app, outfile)).toEqual(report('native'));
  });

  test('has entries that can all be required, and bundled as CommonJS', async () => {
    const specifiers = Object.keys(ENTRIES).map((entry) => (entry === 'index' ? 'monty-sdk' : `monty-sdk/${entry}`));
    const use = `
      const tool = makeExecutePython({ typeCheck: false });
      tool.invoke({ code: '6 * 7' }).then((text) => console.log(JSON.stringify([text, all.length])));`;
    const files = {
      'required.cjs': `const all = [${specifiers.map((name) => `require('${name}')`).join()}];
        const { makeExecutePython } = require('monty-sdk/deepagents');${use}`,
      'imported.js': `${specifiers.map((name, at) => `import * as entry${at} from '${name}';`).join('')}
        const all = [${specifiers.map((_, at) => `entry${at}`).join()}];
        import { makeExecutePython } from 'monty-sdk/deepagents';${use}`,
    };
    const app = await appWithPackage(files, [
      'langchain',
      '@langchain/core',
      '@langchain/langgraph',
      'zod',
      '@opentelemetry/api',
    ]);
    const options = { absWorkingDir: app, entryPoints: ['imported.js'], logLevel: 'error' as const };
    await build({ ...options, bundle: true, platform: 'node', format: 'cjs', outfile: 'bundled.cjs' });
    for (const script of ['required.cjs', 'bundled.cjs']) {
      expect(await runNode(app, script)).toEqual(['Result:\n42', specifiers.length]);
    }
  });

  test("serves MCP, from its command and from code, without the server's SDK", async () => {
    const main = `
      import { Client } from '@modelcontextprotocol/sdk/client/index.js';
      import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
      import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
      import { MontyRuntime } from 'monty-sdk';
      import { createMcpServer } from 'monty-sdk/mcp';
      const [near, far] = InMemoryTransport.createLinkedPair();
      await createMcpServer(() => new MontyRuntime()).connect(far);
      const command = { command: process.execPath, args: ['node_modules/monty-sdk/dist/cli.js', 'mcp'] };
      for (const transport of [near, new StdioClientTransport(command)]) {
        const client = new Client({ name: 'test', version: '1' });
        await client.connect(transport);
        console.log((await client.callTool({ name: 'python', arguments: { code: '6 * 7' } })).content[0].text);
        await client.close();
      }`;
    const app = await appWithPackage({ 'main.js': main }, ['@modelcontextprotocol/sdk']);
    expect(await exec(process.execPath, ['main.js'], app)).toBe('Result:\n42\n'.repeat(2));
  });

  test.each(['dev', 'build'] as const)('runs in an empty Vite app: %s', async (mode) => {
    await expectViteAppToWork(await appWithPackage(VITE_APP, ['vite']), mode);
  });

  test('has a command', async () => {
    const app = await appWithPackage({ 'hello.py': 'print(6 * 7)' });
    expect(await exec(join(app, 'node_modules/monty-sdk/dist/cli.js'), ['run', 'hello.py'], app)).toBe('42\n');
  });
});
