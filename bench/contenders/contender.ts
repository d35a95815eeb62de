import type { Batch } from '../measure.ts';
import type { Workload } from '../workloads.ts';

export const NAMES = {
  process: 'native process',
  addon: 'native addon',
  worker: 'wasm worker',
  pydanticPython: 'pydantic-monty',
  pydanticNode: '@pydantic/monty',
  pyodide: 'Pyodide',
  cpython: 'CPython',
} as const;

export interface Contender {
  name: string;
  version: string;
  /** Gives nothing for work that has no like here. */
  batch(workload: Workload): Batch | undefined;
  dispose(): unknown;
}

export function echo(value: unknown): unknown {
  return value;
}

/** The peers give a dict as a `Map`. It is made plain for the check, after the clock has stopped. */
export function withPlainRows(batch: Batch): Batch {
  return async (repeats) => {
    const { ms, answer } = await batch(repeats);
    const plain = (row: unknown): unknown => (row instanceof Map ? Object.fromEntries(row) : row);
    return { ms, answer: Array.isArray(answer) ? answer.map(plain) : answer };
  };
}
