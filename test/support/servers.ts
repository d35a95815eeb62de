import { spawn } from 'node:child_process';
import { type AddressInfo, createServer } from 'node:net';
import { stripVTControlCharacters } from 'node:util';
import { chromium } from 'playwright';
import { expect, onTestFinished } from 'vitest';
import { chromiumLaunchOptions } from '../../scripts/chromium.ts';
import { exec, USER_ENV } from './exec.ts';
import { report } from './programs.ts';

export async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs a Node script until the test ends, and gives the address that it prints. */
export function startServer(args: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...USER_ENV, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  return new Promise<string>((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output += chunk.toString();
      const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(stripVTControlCharacters(output));
      if (address) resolve(address[1]!);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('exit', () => reject(new Error(`The server stopped:\n${output}`)));
  });
}

/** Serves `VITE_APP` with the app's own Vite and no settings, and tries it in Chromium. */
export async function expectViteAppToWork(app: string, mode: 'dev' | 'build') {
  const vite = 'node_modules/vite/bin/vite.js';
  if (mode === 'build') await exec(process.execPath, [vite, 'build'], app);
  const command = mode === 'build' ? 'preview' : 'dev';
  const address = await startServer([vite, command, '--host', '127.0.0.1', '--port', String(await freePort())], app);
  const browser = await chromium.launch(chromiumLaunchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const modules: string[] = [];
  let beforeChecking: string[] = [];
  page.on('request', (request) =>
    modules.push(...(/(interpreter|checker)(?=[^/]*\.wasm)/.exec(request.url())?.slice(1) ?? [])),
  );
  await page.exposeFunction('beforeChecking', () => (beforeChecking = [...modules]));
  await page.goto(address, { timeout: 0 });
  await page.waitForFunction('window.tryTheSdk !== undefined', undefined, { timeout: 0 });
  expect(JSON.parse(await page.evaluate<string>('tryTheSdk(beforeChecking)'))).toEqual(report('wasm'));
  expect(beforeChecking).toEqual(['interpreter']);
  expect(modules).toEqual(['interpreter', 'checker']);
}
