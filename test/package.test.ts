import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, inject, test } from 'vitest';
import { INLINED } from '../scripts/package/code.ts';
import { ENTRIES } from '../scripts/package/entries.ts';
import { ROOT } from '../scripts/paths.ts';
import { appWithPackage, manifestOf, workspacePackages } from './support/app.ts';
import { exec, tool } from './support/exec.ts';

const specifierOf = (entry: string) => (entry === 'index' ? 'monty-sdk' : `monty-sdk/${entry}`);
const importAll = (entries: string[]) =>
  entries.map((entry) => `export * as ${entry} from '${specifierOf(entry)}';`).join('\n');

test('publint finds nothing', async () => {
  expect(await exec(tool('publint'), ['run', inject('tarball'), '--strict'], ROOT)).toContain('All good!');
});

test('the types resolve as the code does', async () => {
  expect(
    await exec(
      tool('attw'),
      [inject('tarball'), '--profile', 'esm-only', '--exclude-entrypoints', 'interpreter.wasm', 'checker.wasm'],
      ROOT,
    ),
  ).toContain('node16 (from ESM)');
});

test('the declarations compile under lib es2022, with no framework installed', async () => {
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', lib: ['es2022'], types: ['node'] };
  const entries = ['index', 'node', 'extensions', 'cpython', 'sandbox'];
  const files = { 'main.ts': importAll(entries), 'tsconfig.json': JSON.stringify({ compilerOptions }) };
  expect(await exec(tool('tsc'), [], await appWithPackage(files, ['@types/node']))).toBe('');
});

test("the portable declarations compile without Node's types", async () => {
  const compilerOptions = { strict: true, noEmit: true, module: 'preserve', lib: ['es2022', 'dom'], types: [] };
  const files = { 'main.ts': importAll(['index', 'extensions']), 'tsconfig.json': JSON.stringify({ compilerOptions }) };
  expect(await exec(tool('tsc'), [], await appWithPackage(files))).toBe('');
});

test('no Node module is reachable from a browser entry', async () => {
  const portable = [...Object.keys(ENTRIES).filter((entry) => !ENTRIES[entry]!.nodeOnly), 'worker'];
  const absWorkingDir = await appWithPackage({ 'main.js': importAll(portable) }, [
    '@opentelemetry/api',
    '@modelcontextprotocol/server',
  ]);
  const options = { absWorkingDir, entryPoints: ['main.js'], write: false, metafile: true } as const;
  const { metafile } = await build({ ...options, bundle: true, platform: 'browser', format: 'esm', logLevel: 'error' });
  expect(Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path))).toEqual([]);
});

test('the root has the version and the dependencies of its packages', async () => {
  const root = await manifestOf(ROOT);
  const packages = await Promise.all((await workspacePackages()).map(manifestOf));
  const gather = (field: 'dependencies' | 'peerDependencies') =>
    packages
      .flatMap((manifest) => Object.entries(manifest[field] ?? {}))
      .filter(([name]) => !name.startsWith('@monty-sdk/'));
  const dependencies = Object.fromEntries(gather('dependencies').filter(([name]) => !(name in INLINED)));
  expect(root.devDependencies).toMatchObject(
    Object.fromEntries(gather('dependencies').filter(([name]) => name in INLINED)),
  );
  const peers = Object.fromEntries(gather('peerDependencies'));
  expect(root.dependencies).toEqual(dependencies);
  expect(root.peerDependencies).toEqual(peers);
  expect(root.peerDependenciesMeta).toEqual(
    Object.fromEntries(Object.keys(peers).map((name) => [name, { optional: true }])),
  );
  expect(new Set(packages.map(({ version }) => version))).toEqual(new Set([root.version]));
});

test.each([
  ['pyodide', []],
  ['deno', ['pyodide']],
])('without %s, CPython names the command that mends it', async (missing, others) => {
  const program = `import { cpython } from 'monty-sdk/cpython';
    await cpython({ packages: [] }).run('1').catch(({ code, message }) => console.log(code, message));`;
  const app = await appWithPackage({ 'main.js': program }, others);
  const printed = await exec(process.execPath, ['main.js'], app);
  expect(printed).toMatch(new RegExp(`^missing-dependency .* package ${missing}, .*npm install`));
});

test('it carries its licence, the notices of what is compiled in, and the skill', async () => {
  const installed = join(await appWithPackage(), 'node_modules/monty-sdk');
  const read = (path: string) => readFile(join(installed, path), 'utf8');
  expect(await read('LICENSE')).toContain('MIT');
  expect(await read('dist/engine/THIRD-PARTY-NOTICES.txt')).toMatch(/^monty \d.* \| MIT/m);
  expect(await read('skills/sandboxed-python/SKILL.md')).toContain('sandboxed_python');
});

test("in an ESM bundle, allow: 'public' still tells a private address from a failure of the network", async () => {
  const main = `
    import { createServer } from 'node:http';
    import { MontyRuntime } from 'monty-sdk';
    import { http } from 'monty-sdk/extensions';
    const server = createServer((_, response) => response.end('reached')).listen(0, '127.0.0.1', async () => {
      const runtime = new MontyRuntime({ extensions: [http({ allow: 'public' })] });
      const url = 'http://127.0.0.1:' + server.address().port;
      console.log(await runtime.invoke('http_get', { url }).catch((error) => error.message));
      server.close();
    });`;
  const absWorkingDir = await appWithPackage({ 'main.js': main });
  await build({
    absWorkingDir,
    entryPoints: ['main.js'],
    outfile: 'out.mjs',
    bundle: true,
    platform: 'node',
    format: 'esm',
  });
  expect(await exec(process.execPath, ['out.mjs'], absWorkingDir)).toContain('is not a public address');
});
