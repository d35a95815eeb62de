import { join } from 'node:path';
import { ROOT } from './paths.ts';
import { run } from './run.ts';

export function turbo(args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  const quiet = { TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' };
  const program = join(ROOT, 'node_modules/turbo/bin/turbo');
  return run(process.execPath, [program, 'run', ...args], { cwd: ROOT, env: { ...process.env, ...quiet, ...env } });
}
