import { spawnSync } from 'node:child_process';

function ask(program: string, ...args: string[]) {
  const { error, stdout } = spawnSync(program, args, { encoding: 'utf8' });
  if (error) throw error;
  return stdout.trim();
}

/** The worker processes that are children of this one, or of another that the test started. */
export function workerPids(parent = process.pid) {
  return ask('pgrep', '-P', String(parent), 'monty-worker').split('\n').filter(Boolean).map(Number);
}

/** An orphan that has ended stays listed until it is reaped, which in a container may be never. */
export function isRunning(pid: number) {
  return /^[^Z]/.test(ask('ps', '-o', 'stat=', '-p', String(pid)));
}
