import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { invalidArgument, MontyError } from '@monty-sdk/base';
import type { CPythonOptions } from '../options.ts';
import type { Place } from '../place.ts';
import { connectDeno } from './deno.ts';
import { diskFolder } from './folder.ts';

const INSTALL = 'Run `npm install pyodide@314.0.3 deno`.';
const SUPPORTED = /^314\.0\.\d+$/;

/** A bundler moves this code away from `node_modules`, so the working directory is tried too. */
function packageFolder(name: string, from: string[] = [import.meta.url, join(process.cwd(), 'index.js')]): string {
  for (const start of from) {
    try {
      return dirname(createRequire(start).resolve(`${name}/package.json`));
    } catch {
      // The next may have it.
    }
  }
  throw new MontyError('missing-dependency', `CPython needs the package ${name}, which is not installed. ${INSTALL}`);
}

function pyodideVersion(): string {
  const { version } = JSON.parse(readFileSync(join(packageFolder('pyodide'), 'package.json'), 'utf8')) as {
    version: string;
  };
  if (SUPPORTED.test(version)) return version;
  throw new MontyError('missing-dependency', `CPython needs pyodide 314.0.x, and ${version} is installed. ${INSTALL}`);
}

/**
 * Finds the binary itself. The package's launcher would start it as a child process, which we could not kill directly.
 */
function denoExecutable(): string {
  const folder = packageFolder('deno');
  const name = process.platform === 'win32' ? 'deno.exe' : 'deno';
  if (existsSync(join(folder, name))) return join(folder, name);
  const system = `${process.platform}-${process.arch}${process.platform === 'linux' ? '-glibc' : ''}`;
  return join(packageFolder(`@deno/${system}`, [join(folder, 'package.json')]), name);
}

function wheelsPath(packageDir: CPythonOptions['packageDir']): string {
  if (packageDir) return packageDir instanceof URL ? fileURLToPath(packageDir) : resolve(packageDir);
  const { MONTY_SDK_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(MONTY_SDK_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'monty-sdk'), 'wheels');
}

export function placeFor({ packageDir, packages }: CPythonOptions): Place {
  const path = wheelsPath(packageDir);
  if (packageDir && !packages && !existsSync(path)) {
    throw invalidArgument(
      `packageDir is ${path}, which does not exist. Make it, or list \`packages\` to fetch into it.`,
    );
  }
  return {
    folder: diskFolder(path),
    version: pyodideVersion,
    async readRuntime(file, onProgress) {
      pyodideVersion();
      const bytes = await readFile(join(packageFolder('pyodide'), file));
      onProgress(bytes.length, bytes.length);
      return bytes;
    },
    connector: (maxBytes) => (listener) => connectDeno(denoExecutable(), maxBytes, listener),
  };
}
