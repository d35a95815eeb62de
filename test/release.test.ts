import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { faultsIn, filesOf, SYSTEMS } from '../scripts/release/systems.ts';
import { emptyApp } from './support/app.ts';

/** The start of an executable, as hex at offsets. */
const HEADERS: Record<string, Record<number, string>> = {
  'linux-x64': { 0: '7f454c46', 18: '3e00' },
  'linux-arm64': { 0: '7f454c46', 18: 'b700' },
  'darwin-x64': { 0: 'cffaedfe07000001' },
  'darwin-arm64': { 0: 'cffaedfe0c000001' },
  'win32-x64': { 0: '4d5a', 60: '80000000', 128: '504500006486' },
};

function stage(folder: string, system: string, builtFor: string, strings = '') {
  const header = Buffer.alloc(256);
  for (const [at, hex] of Object.entries(HEADERS[builtFor]!)) header.write(hex, Number(at), 'hex');
  mkdirSync(join(folder, system), { recursive: true });
  for (const name of filesOf(system))
    writeFileSync(join(folder, system, name), Buffer.concat([header, Buffer.from(strings)]));
}

test('a release is refused if a file is missing, is for another system, or needs a new C library', async () => {
  const folder = await emptyApp();
  const names = SYSTEMS.map(({ name }) => name);
  expect(faultsIn(folder, ['win32-x64'])).toContain('win32-x64/monty-worker.exe is missing.');
  for (const name of names) stage(folder, name, name.replace('-musl', ''));
  stage(folder, 'linux-x64', 'linux-x64', '\0GLIBC_2.2.5\0GLIBC_2.28\0');
  expect(faultsIn(folder, names)).toEqual([]);
  stage(folder, 'linux-x64', 'linux-x64', '\0GLIBC_2.34\0');
  stage(folder, 'linux-x64-musl', 'linux-x64', '\0GLIBC_2.17\0');
  stage(folder, 'darwin-arm64', 'darwin-x64');
  expect(faultsIn(folder, names).filter((fault) => fault.includes('.node'))).toEqual([
    'linux-x64/monty.node needs glibc 2.34.',
    'linux-x64-musl/monty.node needs glibc 2.17.',
    'darwin-arm64/monty.node is built for darwin-x64.',
  ]);
});
