import { spawn } from 'node:child_process';

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  timeoutMs?: number;
}

/** A failure that the reader can act on, shown without a stack trace. */
export class SetupError extends Error {}

/** Runs a program with its output on our stderr, so that stdout stays the caller's. */
export function run(program: string, args: readonly string[], options: RunOptions = {}): Promise<void> {
  const { cwd, env, timeoutMs } = options;
  const command = [program, ...args].join(' ');
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd,
      env,
      timeout: timeoutMs,
      killSignal: 'SIGKILL',
      stdio: ['ignore', 2, 2],
    });
    child.on('error', (error) => reject(new SetupError(`Could not run ${program}: ${error.message}`)));
    child.on('exit', (code) => {
      if (code === 0) resolve();
      else if (child.killed) reject(new SetupError(`\`${command}\` did not finish in ${timeoutMs! / 1000} s.`));
      else reject(new SetupError(`\`${command}\` failed.`));
    });
  });
}

export function announce(step: string): void {
  console.error(`▸ ${step}`);
}

export async function main(script: () => Promise<void>): Promise<void> {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
