import { spawnSync } from 'node:child_process';
import { accessSync, chmodSync, constants, existsSync, readFileSync } from 'node:fs';
import { messageOf } from '@monty-sdk/base';
import { packageFile } from '../files.node.ts';
import { SESSION_GREETING } from '../wire/requests.ts';

const SYSTEM = `${process.platform}-${process.arch}`;
const PROBE_TIMEOUT_MS = 10_000;

/** A release has a second build of each file for Linux with musl. Other packages have one folder for each system. */
function nativeFile(name: string): string {
  const forMusl = packageFile(`engine/${SYSTEM}-musl/${name}`);
  return existsSync(forMusl) && usesMusl() ? forMusl : packageFile(`engine/${SYSTEM}/${name}`);
}

function usesMusl(): boolean {
  try {
    return readFileSync('/proc/self/maps', 'latin1').includes('/ld-musl-');
  } catch {
    return false;
  }
}

export function addonPath(): string {
  return nativeFile('monty.node');
}

export function workerPath(): string {
  const path = nativeFile(`monty-worker${process.platform === 'win32' ? '.exe' : ''}`);
  try {
    accessSync(path, constants.X_OK);
  } catch {
    makeExecutable(path);
  }
  return path;
}

/** Some packers and deploy tools drop the mode bits. */
function makeExecutable(path: string): void {
  try {
    chmodSync(path, 0o755);
  } catch {
    // Ignored, since starting the worker will report the problem.
  }
}

/** Runs the worker, which is the only way to learn whether it works with this system's C library and policies. */
export function whyWorkerIsUnusable(): string | undefined {
  try {
    const path = workerPath();
    if (!existsSync(path)) return `There is no native worker for ${SYSTEM} at ${path}.`;
    const probe = spawnSync(path, ['--version'], {
      encoding: 'utf8',
      env: {},
      timeout: PROBE_TIMEOUT_MS,
      windowsHide: true,
    });
    if (probe.stdout === SESSION_GREETING) return undefined;
    const reason =
      probe.error?.message ?? (probe.stderr.trim() || `it answered ${JSON.stringify(probe.stdout.slice(0, 100))}`);
    return `The native worker at ${path} does not run here: ${reason}`;
  } catch (error) {
    // Node's permission model throws.
    return `The native worker could not be started: ${messageOf(error)}`;
  }
}
