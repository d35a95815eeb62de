import { MontyError } from '@monty-sdk/base';
import type { LoadProgress } from '@monty-sdk/core';
import {
  type Abilities,
  type Engine,
  type Interpreter,
  type Interrupt,
  type Saved,
  snapshotInvalid,
} from '@monty-sdk/core/for-engines';
import { placeFor } from '#place';
import { FallbackEngine } from './fallback/engine.ts';
import { CPythonInterpreter, type Workshop } from './interpreter.ts';
import { Nursery } from './nursery.ts';
import type { CPythonOptions } from './options.ts';
import { Packages } from './packages/packages.ts';
import { Seats } from './seats.ts';

/** CPython as an engine. Each session has a confined process to itself, which is never used again. */
export class CPythonEngine implements Engine {
  readonly name = 'cpython' as const;
  readonly can: Abilities = {
    checkpoint: 'variables',
    park: false,
    pauseInCall: false,
    checkTypes: false,
    runAllPython: true,
  };
  readonly #workshop: Workshop;
  #isDisposed = false;

  constructor(options: CPythonOptions) {
    const { maxWorkers = 4, maxQueue = 100_000 } = options;
    const place = placeFor(options);
    const packages = new Packages(place, options);
    const [nursery, seats] = [new Nursery(place, packages), new Seats(maxWorkers, maxQueue)];
    this.#workshop = { engine: this, packages, nursery, seats };
  }

  get packages(): readonly string[] {
    return this.#workshop.packages.names;
  }

  admit(behind?: number): void {
    // A session that moved here belongs to another platform, which does not know that this one has been disposed.
    if (this.#isDisposed) throw new MontyError('disposed', 'The CPython platform has been disposed. Make a new one.');
    this.#workshop.seats.admit(behind);
  }

  open(): Interpreter {
    return new CPythonInterpreter(this.#workshop);
  }

  async restore({ engine, checkpoint, paused }: Saved, interrupt: Interrupt): Promise<Interpreter> {
    if (!engine && !checkpoint && !paused) return this.open();
    if (!engine) throw snapshotInvalid('it holds a session of Monty. Give cpython() as `fallback`, not as `platform`');
    if (engine !== this.name || paused) throw snapshotInvalid('it is of no engine that this version has');
    const interpreter = new CPythonInterpreter(this.#workshop, checkpoint);
    if (checkpoint) await interpreter.verify(interrupt);
    return interpreter;
  }

  behind(first: Engine): Engine {
    return new FallbackEngine(first, this.#workshop);
  }

  async warmUp(_typeChecker: boolean, onProgress: (progress: LoadProgress) => void, stop: Interrupt): Promise<void> {
    const { packages, nursery } = this.#workshop;
    packages.listeners.add(onProgress);
    await stop.race(nursery.warmUp()).finally(() => packages.listeners.delete(onProgress));
  }

  dispose(): Promise<void> {
    this.#isDisposed = true;
    return this.#workshop.nursery.dispose();
  }
}
