import { checkOptions, type OptionRule, PendingCallbacks, RULES } from '@monty-sdk/base';
import { coreCount } from '#host';
import { Interrupt } from '../interrupt.ts';
import type { Connect } from '../pool/bindings.ts';
import { Pool } from '../pool/pool.ts';
import { Scope } from '../session/scope.ts';
import { Session } from '../session/session.ts';
import { type Engines, type Lifetime, SessionState } from '../session/state.ts';
import { TypeChecker } from '../type-check/checker.ts';
import { SESSION_GREETING } from '../wire/requests.ts';
import { type LoadProgress, MontyPlatform, type WarmUpOptions } from './platform.ts';

export interface PoolSizeOptions {
  /** How many sessions can compute at once. Default: the number of cores, from 2 to 8. */
  maxWorkers?: number;
  /** How many runs may wait. One more is rejected as `overloaded`. Default: 100,000. */
  maxQueue?: number;
}

export const POOL_RULES: Record<keyof PoolSizeOptions, OptionRule> = {
  maxWorkers: RULES.wholeNumberFrom(1),
  maxQueue: RULES.wholeNumberFrom(0),
};

/** A way to start workers. */
export interface Backend {
  connect: Connect;
  /** What to tell the user if none starts. */
  remedy: string;
  /** Hears of a download, if there is one, until what it returns is called. */
  watch?(listener: (progress: LoadProgress) => void): () => void;
}

const IDLE_MS = 30_000;
const RETIRE_ABOVE_BYTES = 128 * 1024 * 1024;

const disposedPlatforms = new WeakSet<MontyPlatform>();

export function isDisposed(platform: MontyPlatform): boolean {
  return disposedPlatforms.has(platform);
}

/** A platform with workers of its own. */
export abstract class PooledPlatform extends MontyPlatform {
  readonly #backends: readonly Backend[];
  readonly #engines: Engines;
  readonly #scope = new Scope('platform');

  protected constructor(engine: Backend, checker: Backend, options: PoolSizeOptions) {
    super();
    const { maxWorkers = Math.min(8, Math.max(2, coreCount())), maxQueue = 100_000 } = options;
    const tuning = { greeting: SESSION_GREETING, idleMs: IDLE_MS, retireAboveBytes: RETIRE_ABOVE_BYTES };
    this.#backends = [engine, checker];
    this.#engines = {
      pool: new Pool({ connect: engine.connect, remedy: engine.remedy, maxWorkers, maxQueue, ...tuning }),
      checker: new TypeChecker(checker.connect, checker.remedy, maxQueue),
    };
  }

  async warmUp(options: WarmUpOptions = {}): Promise<void> {
    checkOptions(options, { typeChecker: RULES.boolean, onProgress: RULES.function }, 'warmUp');
    this.#scope.check();
    const { pool, checker } = this.#engines;
    const pools = options.typeChecker ? [pool, checker.pool] : [pool];
    await Promise.all(pools.map((each, index) => warm(each, this.#backends[index]!, options.onProgress)));
  }

  async dispose(): Promise<void> {
    disposedPlatforms.add(this);
    await this.#scope.close();
    await Promise.all([this.#engines.pool.dispose(), this.#engines.checker.pool.dispose()]);
  }

  protected openSession(lifetime: Lifetime): Session {
    return Session.of(new SessionState(this.#engines, lifetime), this.#scope);
  }
}

async function warm(pool: Pool, backend: Backend, onProgress: WarmUpOptions['onProgress']): Promise<void> {
  const interrupt = new Interrupt();
  // Only this wait is stopped, since others may be waiting for the same download.
  const reports = new PendingCallbacks((error) => interrupt.stop(error));
  const unwatch = backend.watch?.((progress) => reports.call(() => onProgress?.(progress)));
  try {
    await pool.warmUp(interrupt);
    await reports.grace();
    interrupt.throwIfStopped();
  } finally {
    unwatch?.();
    reports.close();
  }
}
