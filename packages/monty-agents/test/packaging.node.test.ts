import { build } from 'esbuild';
import { execFile } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const TSC = join(PACKAGE, '../../node_modules/typescript/bin/tsc');
const STRICT = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', '--lib', 'es2022,dom'];

async function node(cwd: string, ...args: string[]) {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd, env: {} }).catch(
    (error) => error,
  );
  return `${stdout}${stderr}`.trim();
}

/** An app that has this package, its dependencies, and only these frameworks. */
function appWith(...frameworks: string[]) {
  const app = mkdtempSync(join(tmpdir(), 'monty-agents-'));
  onTestFinished(() => rmSync(app, { recursive: true }));
  for (const part of ['package.json', 'dist']) {
    cpSync(join(PACKAGE, part), join(app, 'node_modules/@monty-sdk/agents', part), { recursive: true });
  }
  const { dependencies } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
  for (const name of [...Object.keys(dependencies), ...frameworks]) {
    mkdirSync(dirname(join(app, 'node_modules', name)), { recursive: true });
    symlinkSync(realpathSync(join(PACKAGE, 'node_modules', name)), join(app, 'node_modules', name));
  }
  return { app, run: (code: string) => node(app, '--input-type=module', '--eval', code) };
}

test.each([
  ['ai', ['fromAiTools', 'montyTool', 'pausedForApproval', 'resumeTool']],
  ['deepagents', ['MONTY_SYSTEM_PROMPT', 'createMontyMiddleware', 'makeExecutePython']],
  ['mcp', ['createMcpServer', 'mcpExtension']],
  ['sandbox', ['LocalREPL', 'PythonSandboxClient', 'pythonExecTool', 'sandboxedPython']],
])('%s loads with no framework, and exports its surface and no more', async (entry, names) => {
  const code = `console.log(Object.keys(await import('@monty-sdk/agents/${entry}')).join())`;
  expect(await appWith().run(code)).toBe(names.join());
});

test('a missing framework is named', async () => {
  const { run } = appWith();
  expect(await run("(await import('@monty-sdk/agents/deepagents')).createMontyMiddleware()")).toContain(
    'Run: npm install deepagents langchain',
  );
  expect(await run("await (await import('@monty-sdk/agents/mcp')).createMcpServer(() => {}).factory()")).toContain(
    'Run: npm install @modelcontextprotocol/server',
  );
});

test('the tool alone works without deepagents', async () => {
  const { app, run } = appWith('langchain', '@langchain/core', '@langchain/langgraph', 'zod');
  const code = `const { makeExecutePython } = await import('@monty-sdk/agents/deepagents');
    console.log(await makeExecutePython({ typeCheck: false }).invoke({ code: '6 * 7' }))`;
  expect(await run(code)).toBe('Result:\n42');
  writeFileSync(join(app, 'main.mts'), "export * from '@monty-sdk/agents/deepagents';");
  expect(await node(app, TSC, ...STRICT, 'main.mts')).toBe('');
});

test('declarations compile with no framework, library files included', async () => {
  const { app } = appWith();
  const entries = ['ai', 'mcp', 'sandbox'].map((entry) => `export * from '@monty-sdk/agents/${entry}';`);
  writeFileSync(join(app, 'main.mts'), entries.join('\n'));
  expect(await node(app, TSC, ...STRICT, 'main.mts')).toBe('');
});

test("the adapters fit their frameworks' types with no cast", async () => {
  expect(await node(PACKAGE, TSC, '--project', 'test/types')).toBe('');
});

test.each(['ai', 'mcp'])('%s bundles for a browser, with its framework and without', async (entry) => {
  for (const resolveDir of [PACKAGE, appWith().app]) {
    const stdin = { contents: `export * from '@monty-sdk/agents/${entry}';`, resolveDir };
    const { errors } = await build({ stdin, bundle: true, format: 'esm', platform: 'browser', write: false });
    expect(errors).toEqual([]);
  }
});
