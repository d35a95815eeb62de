import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { PATIENTLY } from '../../monty-core/test/helpers.ts';

export function denoPids(parent = process.pid) {
  const { stdout } = spawnSync('pgrep', ['-P', String(parent), 'deno'], { encoding: 'utf8' });
  return stdout.split('\n').filter(Boolean).map(Number);
}

/** Those that this test process has started. */
export async function killDenos() {
  const pids = denoPids();
  for (const pid of pids) process.kill(pid, 'SIGKILL');
  await expect.poll(() => denoPids().filter((pid) => pids.includes(pid)), PATIENTLY).toEqual([]);
}
