import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, realpath, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { inject } from 'vitest';
import { ROOT } from '../../scripts/paths.ts';
import { exec } from './exec.ts';

export interface Manifest {
  version: string;
  scripts: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional: boolean }>;
}

export async function manifestOf(folder: string) {
  return JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')) as Manifest;
}

export async function workspacePackages() {
  return (await readdir(join(ROOT, 'packages'))).map((name) => join(ROOT, 'packages', name));
}

export async function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  }
}

export async function emptyApp(files: Record<string, string> = {}) {
  const app = await mkdtemp(join(inject('scratch'), 'app-'));
  await writeFiles(app, { 'package.json': '{ "name": "app", "private": true, "type": "module" }', ...files });
  return app;
}

/** An app with the tarball unpacked in it. Its dependencies, and any others, are links into the checkout. */
export async function appWithPackage(files: Record<string, string> = {}, others: string[] = []) {
  const app = await emptyApp(files);
  const unpacked = join(app, 'node_modules/monty-sdk');
  await mkdir(unpacked, { recursive: true });
  await exec('tar', ['-xzf', inject('tarball'), '--strip-components=1'], unpacked);
  const folders = [ROOT, ...(await workspacePackages())];
  for (const name of new Set([...Object.keys((await manifestOf(unpacked)).dependencies ?? {}), ...others])) {
    const source = folders.map((folder) => join(folder, 'node_modules', name)).find((path) => existsSync(path));
    if (!source) throw new Error(`${name} is installed nowhere in the workspace.`);
    await mkdir(dirname(join(app, 'node_modules', name)), { recursive: true });
    await symlink(await realpath(source), join(app, 'node_modules', name), 'junction');
  }
  return app;
}

/** An app in which npm has really installed these packages. */
export async function installed(files: Record<string, string>, packages: string[]) {
  const app = await emptyApp(files);
  await exec('npm', ['install', '--no-audit', '--no-fund', ...packages], app);
  return app;
}
