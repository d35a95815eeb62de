import { type MontyPlatform, MontyWasm, type MontyWasmOptions } from '@monty-sdk/core';

export type PoolOptions = Pick<MontyWasmOptions, 'maxWorkers' | 'maxQueue'>;

export interface Placement {
  name: string;
  create(options?: PoolOptions): MontyPlatform;
  /** Only where there are workers. `kill` ends them all from outside, and resolves when they are gone. */
  createKillable?(options?: PoolOptions): { platform: MontyPlatform; kill: () => Promise<unknown> };
}

export const WASM_IN_PROCESS: Placement = {
  name: 'wasm, isolation none',
  create: (options) => new MontyWasm({ ...options, isolation: 'none' }),
};

export function wasmInWorker<W extends ReturnType<NonNullable<MontyWasmOptions['createWorker']>>>(
  start: () => W,
  stop: (worker: W) => unknown,
): Placement {
  return {
    name: 'wasm, isolation worker',
    create: (options) => new MontyWasm(options),
    createKillable(options) {
      const workers: W[] = [];
      const platform = new MontyWasm({ ...options, createWorker: () => workers[workers.push(start()) - 1]! });
      return { platform, kill: () => Promise.all(workers.splice(0).map(stop)) };
    },
  };
}
