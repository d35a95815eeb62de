// The packed tarball, installed by npm, in each place that the support table lists.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'esbuild';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/paths.ts';
import { ensureFirefox, ensureFromConda } from '../../scripts/test-programs.ts';
import { installed, writeFiles } from '../support/app.ts';
import { exec, tool } from '../support/exec.ts';
import { recipeApp, scriptedApi } from '../support/recipes.ts';
import { freePort } from '../support/servers.ts';

const PROGRAMS = join(ROOT, 'test/programs');
const programs = Object.fromEntries(
  readdirSync(PROGRAMS).map((name) => [name, readFileSync(join(PROGRAMS, name), 'utf8')]),
);
const node = (major: number) => ensureFromConda(`nodejs=${major}`, 'node');

let app: string;
const bin = (name: string) => join(app, 'node_modules/.bin', name);

beforeAll(async () => {
  app = await installed(programs, [inject('tarball'), 'bun@1.5.0', 'deno@2.9.6', 'workerd@1.20261211.1']);
});

test.each<[string, () => Promise<string[]>]>([
  ['Node 20', async () => [await node(20)]],
  ['Node 22', async () => [await node(22)]],
  ['Node 24', async () => [await node(24)]],
  ['Bun', async () => [bin('bun')]],
  ['Deno', async () => [bin('deno'), 'run', '--allow-all']],
])('%s runs all four placements, and then ends', async (_, commandOf) => {
  const [program, ...args] = await commandOf();
  const quiet = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  expect(await exec(program!, [...args, 'try-placements.mjs'], app, quiet)).toContain('All four placements work.');
});

test('workerd runs wasm on its thread, in one request after another and in several at once', async () => {
  const main = `
    import { MontyWasm } from 'monty-sdk';
    import checker from 'monty-sdk/checker.wasm';
    import engine from 'monty-sdk/interpreter.wasm';
    import { tryPlatform } from './try-platform.mjs';
    export default {
      async fetch() {
        const platform = new MontyWasm({ isolation: 'none', wasm: { engine, checker } });
        const outcome = await tryPlatform(platform, { canKill: false }).then(() => 'ok', (error) => error.stack);
        await platform.dispose();
        return new Response(outcome);
      },
    };`;
  const port = await freePort();
  const config = `
    using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (compatibilityDate = "2026-01-01", modules = [
        (name = "worker.js", esModule = embed "worker.js"),
        (name = "interpreter.wasm", wasm = embed "interpreter.wasm"),
        (name = "checker.wasm", wasm = embed "checker.wasm"),
      ]))],
      sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "main")],
    );`;
  await writeFiles(app, { 'cloudflare.js': main, 'config.capnp': config });
  const options = { absWorkingDir: app, entryPoints: ['cloudflare.js'], outfile: 'worker.js', assetNames: '[name]' };
  await build({
    ...options,
    bundle: true,
    format: 'esm',
    loader: { '.wasm': 'copy' },
    conditions: ['workerd', 'worker', 'browser'],
  });
  const server = spawn(bin('workerd'), ['serve', 'config.capnp'], { cwd: app, stdio: ['ignore', 2, 2] });
  onTestFinished(() => void server.kill('SIGKILL'));
  const ask = async () => (await fetch(`http://127.0.0.1:${port}`)).text();
  await expect.poll(() => ask().then(Boolean), { timeout: 300_000, interval: 500 }).toBe(true);
  expect([await ask(), ...(await Promise.all([ask(), ask()]))]).toEqual(['ok', 'ok', 'ok']);
});

test('Firefox runs wasm in a worker and on the page, and keeps files and sessions', async () => {
  const main = `
    import { defaultPlatform, indexedDbStore, MontyRuntime, MontyWasm, opfs, unwrap } from 'monty-sdk';
    import { tryPlatform } from './try-platform.mjs';
    async function attempt() {
      await tryPlatform(defaultPlatform(), { canKill: true });
      await tryPlatform(new MontyWasm({ isolation: 'none' }), { canKill: false });
      const open = () => new MontyRuntime({ session: { store: indexedDbStore('test'), id: 'a' }, os: { fs: opfs('test') } });
      unwrap(await open().execute('x = "o"\\nopen("/a", "w").write("k")').result);
      return unwrap(await open().execute('x + open("/a").read()').result);
    }
    fetch('/outcome', { method: 'POST', body: await attempt().catch((error) => error + '\\n' + error.stack) });`;
  const page = '<!doctype html><script type="module" src="/page.js"></script>';
  await writeFiles(app, {
    'page.js': main,
    'index.html': page,
    'profile/user.js': 'user_pref("network.dns.disabled", true);',
  });
  await exec(tool('vite'), ['build', '--assetsDir', '.'], app);
  const server = createServer((request, response) => {
    const name = request.url === '/' ? 'index.html' : request.url!.slice(1);
    if (name === 'outcome') return void text(request).then((outcome) => server.emit('outcome', outcome));
    if (!readdirSync(join(app, 'dist')).includes(name)) return void response.writeHead(404).end();
    response.setHeader('content-type', name.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(readFileSync(join(app, 'dist', name)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const args = ['--headless', '--no-remote', '--profile', join(app, 'profile'), url];
  const firefox = spawn(await ensureFirefox(), args, { stdio: 'ignore', detached: true });
  onTestFinished(() => void process.kill(-firefox.pid!, 'SIGKILL'));
  expect(await once(server, 'outcome')).toEqual(['ok']);
}, 600_000);

test('the recipe for Mastra compiles, and runs a script on Node 22', async () => {
  const call = { id: 'c', type: 'function', function: { name: 'python', arguments: '{"code": "six() * 7"}' } };
  const { url, requests } = await scriptedApi(
    { choices: [{ finish_reason: 'tool_calls', message: { role: 'assistant', tool_calls: [call] } }] },
    { choices: [{ finish_reason: 'stop', message: { role: 'assistant', content: 'It is 42.' } }] },
  );
  const files = recipeApp('askMastra', JSON.stringify({ id: 'scripted/model', url, apiKey: 'none' }));
  const mastra = await installed(files, [inject('tarball'), '@mastra/core@1.85.0', 'zod@4', '@types/node@22']);
  expect(
    await exec(tool('tsc'), ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'recipe.ts'], mastra),
  ).toBe('');
  expect(await exec(await node(22), ['main.js'], mastra, { MASTRA_TELEMETRY_DISABLED: '1' })).toContain('"It is 42."');
  expect(JSON.stringify(requests[1])).toContain('Result:\\n42');
});

test('the release workflow and its shell script pass their linters', async () => {
  const actionlint = await ensureFromConda('actionlint=1.7', 'actionlint', 'shellcheck');
  const shellcheck = join(actionlint, '../shellcheck');
  expect(await exec(actionlint, ['-shellcheck', shellcheck, '.github/workflows/release.yml'], ROOT)).toBe('');
  expect(await exec(shellcheck, ['scripts/release/on-system.sh'], ROOT)).toBe('');
});
