// Real installs, with real downloads. They are too slow for `npm test`.
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { ROOT } from '../../scripts/paths.ts';
import { emptyApp, installed } from '../support/app.ts';
import { exec } from '../support/exec.ts';
import { NODE_APP, report, TRY_THE_SDK, VITE_APP } from '../support/programs.ts';
import { expectViteAppToWork, freePort, startServer } from '../support/servers.ts';

test.each([
  ['the tarball', () => inject('tarball')],
  ['the last commit, from git', () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`],
])('npm installs %s', async (_name, source) => {
  const app = await installed({ ...NODE_APP, 'hello.py': 'print(6 * 7)' }, [source()]);
  expect(JSON.parse(await exec(process.execPath, ['main.js'], app))).toEqual(report('native'));
  expect(await exec('npx', ['--no', 'monty-sdk', 'run', 'hello.py'], app)).toBe('42\n');
});

test.each(['6.4.6', '7.3.8'])('Vite %s serves it and builds it', async (version) => {
  const app = await installed(VITE_APP, [inject('tarball'), `vite@${version}`]);
  await expectViteAppToWork(app, 'dev');
  await expectViteAppToWork(app, 'build');
});

test('a Next.js route built as standalone runs it, with the settings in the docs', async () => {
  const files = {
    'try.js': TRY_THE_SDK,
    'app/run/route.js': `
      import { tryTheSdk } from '../../try.js';
      export const dynamic = 'force-dynamic';
      export const GET = async () => new Response(await tryTheSdk());`,
    'next.config.js': `export default {
      output: 'standalone',
      serverExternalPackages: ['monty-sdk'],
      outputFileTracingIncludes: { '/*': ['./node_modules/monty-sdk/dist/**/*'] },
    };`,
  };
  const app = await installed(files, [inject('tarball'), 'next@16', 'react@19', 'react-dom@19']);
  await exec('npx', ['--no', 'next', 'build'], app, { NEXT_TELEMETRY_DISABLED: '1' });
  const deployed = await emptyApp();
  await cp(join(app, '.next/standalone'), deployed, { recursive: true, verbatimSymlinks: true });
  await rm(app, { recursive: true });
  const address = await startServer(['server.js'], deployed, { HOSTNAME: '127.0.0.1', PORT: String(await freePort()) });
  await expect.poll(async () => (await fetch(`${address}/run`)).json(), { timeout: 60_000 }).toEqual(report('native'));
});
