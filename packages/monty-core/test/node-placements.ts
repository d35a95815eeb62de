import { Worker } from 'node:worker_threads';
import { MontyNative } from '@monty-sdk/core/node';
import { expect } from 'vitest';
import { PATIENTLY } from './helpers.ts';
import { type Placement, WASM_IN_PROCESS, wasmInWorker } from './placements.ts';
import { workerPids } from './processes.ts';

export async function killWorkerProcesses() {
  const pids = workerPids();
  for (const pid of pids) process.kill(pid, 'SIGKILL');
  await expect.poll(() => workerPids().filter((pid) => pids.includes(pid)), PATIENTLY).toEqual([]);
}

export const NODE_PLACEMENTS: Placement[] = [
  {
    name: 'native, isolation process',
    create: (options) => new MontyNative(options),
    createKillable: (options) => ({ platform: new MontyNative(options), kill: killWorkerProcesses }),
  },
  { name: 'native, isolation none', create: (options) => new MontyNative({ ...options, isolation: 'none' }) },
  wasmInWorker(
    () => new Worker(new URL('../dist/worker.node.js', import.meta.url), { execArgv: [] }),
    (worker) => worker.terminate(),
  ),
  WASM_IN_PROCESS,
];
