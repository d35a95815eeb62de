import type { Abilities, Engine, Interpreter, LoadProgress, Saved } from '../engine.ts';
import { fetchModule, libraryRequest } from '../python-library.ts';
import { Interrupt } from '../interrupt.ts';
import { DEFAULT_LIMITS, type Limits, quietBudget } from '../limits.ts';
import type { Connect } from '../pool/bindings.ts';
import { Pool } from '../pool/pool.ts';
import { snapshotInvalid } from '../snapshot/envelope.ts';
import { Overran, WorkerLost } from '../stops.ts';
import { TypeChecker } from '../type-check/checker.ts';
import type { Finding } from '../type-check/findings.ts';
import type { Subject } from '../type-check/prelude.ts';
import { decodeValue } from '../values/decode.ts';
import { MalformedError } from '../wire/reader.ts';
import { SESSION_GREETING } from '../wire/requests.ts';
import { MontyInterpreter } from './interpreter.ts';
import { coreCount } from '#host';
import { type OptionRule, RULES } from '@monty-sdk/base';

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
  /** Reports the progress of any download to the listener. Returns a function that unsubscribes. */
  watch?(listener: (progress: LoadProgress) => void): () => void;
}

const IDLE_MS = 30_000;

const RETIRE_ABOVE_BYTES = 128 * 1024 * 1024;

/** Monty, on a pool of workers from any backend, with the type checker beside it. */
export class MontyEngine implements Engine {
  readonly name = 'monty' as const;
  readonly can: Abilities = {
    checkpoint: 'everything',
    park: true,
    pauseInCall: true,
    checkTypes: true,
    runAllPython: false,
  };
  readonly #backends: readonly Backend[];
  readonly #pool: Pool;
  readonly #checker: TypeChecker;

  constructor(interpreter: Backend, checker: Backend, options: PoolSizeOptions) {
    const { maxWorkers = Math.min(8, Math.max(2, coreCount())), maxQueue = 100_000 } = options;
    const tuning = { greeting: SESSION_GREETING, idleMs: IDLE_MS, retireAboveBytes: RETIRE_ABOVE_BYTES };
    this.#backends = [interpreter, checker];
    this.#pool = new Pool({
      connect: interpreter.connect,
      firstRequest: libraryRequest,
      remedy: interpreter.remedy,
      maxWorkers,
      maxQueue,
      ...tuning,
    });
    this.#checker = new TypeChecker(checker.connect, checker.remedy, maxQueue);
  }

  admit(behind?: number): void {
    this.#pool.admit(behind);
  }

  open(): Interpreter {
    return new MontyInterpreter(this, this.#pool);
  }

  /** A worker loads each checkpoint first, so that a bad checkpoint never replaces a live session. */
  async restore({ engine, checkpoint, paused }: Saved, interrupt: Interrupt): Promise<Interpreter> {
    if (engine) throw snapshotInvalid('it holds a session of CPython. Give cpython() as `fallback` or as `platform`');
    const resting = checkpoint && !paused && MontyInterpreter.takeUp(this, checkpoint);
    if (resting) return resting;
    if (checkpoint) await this.#probe(checkpoint, false, interrupt);
    if (paused) await this.#probe(paused, true, interrupt);
    return new MontyInterpreter(this, this.#pool, checkpoint, paused);
  }

  checkTypes(subject: Subject, limits: Limits, interrupt: Interrupt): Promise<Finding[]> {
    return this.#checker.check(subject, limits, interrupt);
  }

  moduleSource(name: string): Promise<string | undefined> {
    return fetchModule(name);
  }

  async warmUp(
    typeChecker: boolean,
    onProgress: (progress: LoadProgress) => void,
    interrupt: Interrupt,
  ): Promise<void> {
    const pools = typeChecker ? [this.#pool, this.#checker.pool] : [this.#pool];
    const watches = pools.map((_, index) => this.#backends[index]!.watch?.(onProgress));
    // An interrupt supports only one wait at a time, so each pool gets its own.
    const waits = pools.map(() => new Interrupt());
    try {
      await interrupt.race(Promise.all(pools.map((pool, index) => pool.warmUp(waits[index]!))));
    } finally {
      for (const wait of waits) wait.stop(interrupt.reason);
      for (const unwatch of watches) unwatch?.();
    }
  }

  async dispose(): Promise<void> {
    await Promise.all([this.#pool.dispose(), this.#checker.pool.dispose()]);
  }

  async #probe(checkpoint: Uint8Array, isPaused: boolean, interrupt: Interrupt): Promise<void> {
    const trial = new MontyInterpreter(this, this.#pool, checkpoint);
    try {
      const { body } = await trial.turn({ action: { kind: 'probe' }, budget: quietBudget(DEFAULT_LIMITS), interrupt });
      if (body.kind !== 'value') throw new MalformedError(body.kind === 'refused' ? body.message : 'it is too large');
      if (decodeValue(body.value) !== isPaused) throw snapshotInvalid('its parts do not belong together');
    } catch (error) {
      if (!(error instanceof MalformedError || error instanceof WorkerLost || error instanceof Overran)) throw error;
      throw snapshotInvalid(`the engine could not load it (${error.message})`);
    } finally {
      trial.rollBack();
    }
  }
}
