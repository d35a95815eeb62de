import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installFiles } from '../files.ts';
import { CORE, CPYTHON, ROOT } from '../paths.ts';
import { bundleMcpSdk } from './carried-mcp.ts';
import { bundleCode, INLINED } from './code.ts';
import { copyTypes } from './types.ts';
import { PACKAGES } from './workspace.ts';

const DIST = join(ROOT, 'dist');

function noticeOf(folder: string): string {
  const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { name: string };
  return `${name}\n\n${readFileSync(join(folder, 'LICENSE'), 'utf8')}`;
}

/** Makes the root package's `dist` from the built workspace packages. */
export async function assemblePackage(): Promise<void> {
  mkdirSync(DIST, { recursive: true });
  for (const name of readdirSync(DIST)) if (name !== 'engine') rmSync(join(DIST, name), { recursive: true });
  await bundleCode(DIST);
  chmodSync(join(DIST, 'cli.js'), 0o755);
  const inlined = Object.keys(INLINED).map((library) => join(ROOT, 'node_modules', library));
  writeFileSync(
    join(DIST, 'THIRD-PARTY-NOTICES.txt'),
    [...inlined, ...(await bundleMcpSdk(DIST))].map(noticeOf).join('\n\n'),
  );
  copyFileSync(join(CPYTHON, 'dist/browser/cpython-frame.html'), join(DIST, 'cpython-frame.html'));
  copyTypes(DIST);
  installFiles(join(CORE, 'dist/engine'), join(DIST, 'engine'));
  installFiles(join(PACKAGES, 'monty-agents/skills'), join(ROOT, 'skills'));
}
