import { rmSync } from 'node:fs';
import { run, type RunOptions } from './run.ts';

/** A download can stall for ever on a closed network. */
export const DOWNLOAD_TIMEOUT_MS: number = 5 * 60_000;

export function download(program: string, args: readonly string[], options: RunOptions = {}): Promise<void> {
  return run(program, args, { ...options, timeoutMs: DOWNLOAD_TIMEOUT_MS });
}

/** Into a folder of our own, replacing whatever an interrupted attempt left there. */
export function condaInstall(prefix: string, packages: readonly string[]): Promise<void> {
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  return download('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages]);
}
