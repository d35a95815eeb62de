import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cpython } from '@monty-sdk/cpython';
import { expect, inject, onTestFinished, test } from 'vitest';
import { isRunning } from '../../monty-core/test/processes.ts';
import { forFile, lines, MIB, PATIENTLY, sessionOf, SPIN } from './helpers.ts';
import { denoPids } from './processes.ts';

const platform = forFile(cpython({ packages: [] }));

/** Runs JavaScript to its end in the guest, and gives its value or the name of its error. */
const BRIDGE = lines(
  'from pyodide.code import run_js',
  'def attempt(source): return run_js(f"try {{ String({source}) }} catch (error) {{ error.name }}")',
);

test("Python's JavaScript bridge reaches no file, variable or program", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'monty-canary-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'canary.json'), '"secret"');
  const [canary, made] = ['canary.json', 'made'].map((name) => JSON.stringify(join(folder, name)));
  const url = JSON.stringify(`${inject('wheelsUrl')}/canary/node`);
  // The guest's main thread has no `Deno`, but that is no boundary. A worker has all of it, and its own event loop.
  const attempts = [
    `Deno.readTextFileSync(${canary})`,
    `Deno.writeTextFileSync(${made}, 'x')`,
    `(await import('node:fs')).readFileSync(${canary}, 'utf8')`,
    `(await import(${JSON.stringify(pathToFileURL(join(folder, 'canary.json')))}, { with: { type: 'json' } })).default`,
    `(await import('data:text/javascript,' + encodeURIComponent('export { default } from ${JSON.stringify(pathToFileURL(join(folder, 'canary.json')))} with { type: "json" }'))).default`,
    `new Deno.Command('touch', { args: [${made}] }).outputSync()`,
    `Deno.env.toObject()`,
    `await fetch(${url})`,
    `await import(${url})`,
    `await Deno.connect({ hostname: '127.0.0.1', port: ${new URL(inject('wheelsUrl')).port} })`,
    `await (await caches.open('a')).put(${url}, new Response('x'))`,
  ];
  const worker = `const flags = new Int32Array(shared);
    ${attempts.map((attempt, at) => `try { ${attempt}; flags[${at + 1}] = 1 } catch { flags[${at + 1}] = 2 }`).join('\n')}
    Atomics.store(flags, 0, 1); Atomics.notify(flags, 0);`;
  const source = `(() => {
    const flags = new Int32Array(new SharedArrayBuffer(${4 * (attempts.length + 1)}));
    const code = ${JSON.stringify(`onmessage = async ({ data: shared }) => { ${worker} }`)};
    new Worker('data:text/javascript,' + encodeURIComponent(code), { type: 'module' }).postMessage(flags.buffer);
    Atomics.wait(flags, 0, 0, 20000);
    return flags.slice(1).join('');
  })()`;
  const { run } = sessionOf({ platform, inputs: { source } });
  expect(await run(`${BRIDGE}\nattempt(source)`)).toMatchObject({ value: '2'.repeat(attempts.length) });
  await run(`import os\nos.system('touch ' + ${made})`);
  expect(existsSync(join(folder, 'made'))).toBe(false);
  expect(await (await fetch(`${inject('wheelsUrl')}/heard`)).text()).not.toContain('/canary/node');
});

test('memory that JavaScript takes ends the run too', async () => {
  const { run, value } = sessionOf({ platform, limits: { memoryBytes: 8 * MIB, cpuMs: 100_000 } });
  await value('n = 1');
  const hoard = 'const all = []; while (all.length < 200) all.push(new Uint8Array(2 ** 23).fill(1)); for (;;);';
  expect(await run(`${BRIDGE}\nn = 2\nrun_js("${hoard}")`)).toMatchObject({ error: { limit: 'memoryBytes' } });
  expect(await value('n')).toBe(1);
});

test('a guest that sends nonsense is killed, and its session is as it was', async () => {
  const { run, value } = sessionOf({ platform });
  await value('n = 1');
  const forging = `n = 2\nimport _monty.channel\n_monty.channel.send(b"\\x63")\n${SPIN}`;
  expect(await run(forging)).toMatchObject({ error: { kind: 'crash', state: 'rolled-back' } });
  expect(await value('n')).toBe(1);
});

test('a guest that is computing ends when its host is killed', async () => {
  const program = `import { cpython } from '@monty-sdk/cpython';
    await cpython({ packages: [] }).run('print()\\n${SPIN}', { onPrint: () => console.log('computing') });`;
  const host = spawn(process.execPath, ['--input-type=module', '--eval', program], { cwd: import.meta.dirname });
  onTestFinished(() => void host.kill('SIGKILL'));
  await once(host.stdout, 'data');
  const guests = denoPids(host.pid);
  onTestFinished(() => guests.filter(isRunning).forEach((pid) => process.kill(pid, 'SIGKILL')));
  expect(guests).toHaveLength(1);
  host.kill('SIGKILL');
  await expect.poll(() => guests.filter(isRunning), PATIENTLY).toEqual([]);
});
