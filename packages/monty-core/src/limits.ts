import { invalidArgument } from '@monty-sdk/base';
import type { Raised } from './wire/events.ts';
import type { Budget } from './wire/requests.ts';

/** What one run may use. All are on by default, and `Infinity` lifts any but `recursionDepth`. */
export interface Limits {
  /** Time in the interpreter. Default: 30,000. */
  cpuMs: number;
  /** Time from when the run first gets a worker, tools and sleeps included. Default: 300,000. */
  wallMs: number;
  /** The session's heap, earlier runs' variables included. Default: 256 MiB. */
  memoryBytes: number;
  /** Calls to host functions. Default: 10,000. */
  hostCalls: number;
  /** File and other OS calls. Each `write` is one. Default: 1,000,000. */
  osCalls: number;
  /** The size of one value or file, passed to or from Python. Default: 64 MiB. */
  valueBytes: number;
  /** The source, as UTF-8. Default: 1 MiB. */
  sourceBytes: number;
  /**
   * The most nested calls. Going deeper raises `RecursionError`, which Python can catch. Default and maximum: 1,000.
   */
  recursionDepth: number;
  /** Printed text. Past it the run goes on, streaming stops, and the result keeps the start and the end. Default: 1 MiB. */
  outputBytes: number;
  /** Host calls in flight at once. Further calls wait. Default: 32. */
  concurrentCalls: number;
}

const MIB = 1024 * 1024;

export const DEFAULT_LIMITS: Readonly<Limits> = Object.freeze({
  cpuMs: 30_000,
  wallMs: 300_000,
  memoryBytes: 256 * MIB,
  hostCalls: 10_000,
  osCalls: 1_000_000,
  valueBytes: 64 * MIB,
  sourceBytes: MIB,
  recursionDepth: 1000,
  outputBytes: MIB,
  concurrentCalls: 32,
});

const MAY_BE_ZERO = new Set(['hostCalls', 'osCalls', 'outputBytes']);

export function mergeLimits(base: Readonly<Limits>, changes: Partial<Limits>): Limits {
  const limits = { ...base };
  for (const [name, value] of Object.entries(changes)) {
    if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
      throw invalidArgument(`There is no limit called ${name}. There are: ${Object.keys(DEFAULT_LIMITS).join(', ')}.`);
    }
    if (value === undefined) continue;
    const least = MAY_BE_ZERO.has(name) ? 0 : 1;
    if (typeof value !== 'number' || !(value >= least)) {
      throw invalidArgument(`limits.${name} must be a number of at least ${least}, or Infinity to lift it.`);
    }
    if (name === 'recursionDepth' && value > DEFAULT_LIMITS.recursionDepth) {
      throw invalidArgument("limits.recursionDepth can be at most 1000, since more would overflow the engine's stack.");
    }
    limits[name as keyof Limits] = Math.floor(value);
  }
  return limits;
}

/** Ends the run with a `limit` error, which Python cannot catch. An OS handler may throw it too. */
export class LimitExceeded extends Error {
  readonly limit: keyof Limits;
  /** Where the script was, if the interpreter itself noticed. */
  readonly at: Raised | undefined;

  constructor(limit: keyof Limits, at?: Raised) {
    super(`The run went past its ${limit} limit.`);
    this.limit = limit;
    this.at = at;
  }
}

/** A budget for work that prints nothing and leaves the session as it is. */
export function quietBudget({ cpuMs, memoryBytes, valueBytes }: Limits): Budget {
  const { recursionDepth } = DEFAULT_LIMITS;
  return { cpuMs, memoryBytes, valueBytes, recursionDepth, streamBytes: 0, tailBytes: 0, inlineCheckpointBytes: 0 };
}
