import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../scripts/paths.ts';

/** Without what the test runner and the package manager add, as in a user's shell. */
export const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_(ENV|PATH)|VITEST.*|npm_(package|lifecycle|config_local).*)$/.test(name),
  ),
);

/** Gives stdout, and fails with all of the output. */
export function exec(program: string, args: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
  return new Promise<string>((resolve, reject) => {
    const options = { cwd, env: { ...USER_ENV, ...env }, maxBuffer: Infinity };
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      if (error) reject(new Error(`${program} ${args.join(' ')} failed:\n${stdout}\n${stderr}`));
      else resolve(stdout);
    });
    child.stdin?.end();
  });
}

export function tool(name: string) {
  return join(ROOT, 'node_modules/.bin', name);
}
