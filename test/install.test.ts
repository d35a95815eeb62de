import { chmod, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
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

  test.each(['dev', 'build'] as const)('runs in an empty Vite app: %s', async (mode) => {
    await expectViteAppToWork(await appWithPackage(VITE_APP, ['vite']), mode);
  });

  test('has a command', async () => {
    const app = await appWithPackage({ 'hello.py': 'print(6 * 7)' });
    expect(await exec(join(app, 'node_modules/monty-sdk/dist/cli.js'), ['run', 'hello.py'], app)).toBe('42\n');
  });
});
