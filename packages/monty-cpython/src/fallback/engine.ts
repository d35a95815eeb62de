import type { LoadProgress } from '@monty-sdk/core';
import type { Abilities, Engine, EngineName, Interpreter, Interrupt, Saved } from '@monty-sdk/core/for-engines';
import type { Workshop } from '../interpreter.ts';
import { History } from './history.ts';
import { MovingInterpreter } from './interpreter.ts';

/** Opens sessions that start on one engine, and move to CPython when they must. It owns neither engine. */
export class FallbackEngine implements Engine {
  readonly name: EngineName;
  readonly can: Abilities;
  readonly #first: Engine;
  readonly #workshop: Workshop;

  constructor(first: Engine, workshop: Workshop) {
    this.name = first.name;
    this.can = first.can;
    this.#first = first;
    this.#workshop = workshop;
  }

  admit(behind?: number): void {
    this.#first.admit(behind);
  }

  open(): Interpreter {
    return new MovingInterpreter(this.#first.open(), new History(), this.#workshop);
  }

  async restore(saved: Saved, interrupt: Interrupt): Promise<Interpreter> {
    if (saved.engine) return this.#workshop.engine.restore(saved, interrupt);
    const history = History.from(saved.history);
    return new MovingInterpreter(await this.#first.restore(saved, interrupt), history, this.#workshop);
  }

  warmUp(typeChecker: boolean, onProgress: (progress: LoadProgress) => void, interrupt: Interrupt): Promise<void> {
    return this.#first.warmUp(typeChecker, onProgress, interrupt);
  }

  async dispose(): Promise<void> {}
}
