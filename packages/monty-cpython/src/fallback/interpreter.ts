import type { Engine, Interpreter, Interrupt, Reply, Saved, Script, TurnRequest } from '@monty-sdk/core/for-engines';
import { missingModule, packagesHint } from '../hints.ts';
import { importsOf } from '../imports.ts';
import { CPythonInterpreter, type Workshop } from '../interpreter.ts';
import { pack } from './departure.ts';
import type { History } from './history.ts';
import { cpythonHasAny, lackedByMonty } from './needs.ts';

/** A session that is still on Monty. It notes what runs, and hands over to CPython before a script that needs it. */
export class MovingInterpreter implements Interpreter {
  readonly engine: Engine;
  readonly #monty: Interpreter;
  readonly #history: History;
  readonly #workshop: Workshop;

  constructor(monty: Interpreter, history: History, workshop: Workshop) {
    this.engine = monty.engine;
    this.#monty = monty;
    this.#history = history;
    this.#workshop = workshop;
  }

  get heapBytes(): number {
    return this.#monty.heapBytes;
  }

  get isEmpty(): boolean {
    return this.#monty.isEmpty;
  }

  settled(interrupt: Interrupt): Promise<void> | undefined {
    return this.#monty.settled(interrupt);
  }

  successorFor(script: Script, interrupt: Interrupt): Promise<Interpreter | undefined> | undefined {
    const lacked = lackedByMonty(importsOf(script.source), script.settings.compat);
    return lacked.length > 0 ? this.#moveIfItHelps(lacked, script, interrupt) : undefined;
  }

  turn(request: TurnRequest): Reply | Promise<Reply> {
    if (request.action.kind === 'feed') this.#history.begin(request.action);
    const reply = this.#monty.turn(request);
    return reply instanceof Promise ? reply.then((late) => this.#note(late, request)) : this.#note(reply, request);
  }

  commit(inline: Uint8Array): void {
    this.#history.commit();
    this.#monty.commit(inline);
  }

  rollBack(): void {
    this.#history.rollBack();
    this.#monty.rollBack();
  }

  setAside(): void {
    this.#monty.setAside!();
  }

  pause(interrupt: Interrupt): Promise<void> {
    return this.#monty.pause!(interrupt);
  }

  save(): Saved {
    return { ...this.#monty.save(), history: this.#history.toBytes() };
  }

  #note(reply: Reply, { budget }: TurnRequest): Reply | Promise<Reply> {
    const { body } = reply;
    if (body.kind === 'raised') this.#history.noteFailure(body.exception);
    // A session that serves one run is never committed, but its preambles must still be recorded.
    if (body.kind === 'returned' && budget.inlineCheckpointBytes === 0) this.#history.commit();
    if (body.kind !== 'raised') return reply;
    const module = missingModule(body.exception);
    if (!module) return reply;
    const { packages } = this.#workshop;
    const advise = (isOffered: boolean): Reply => {
      body.exception.hint = isOffered
        ? `Write \`import ${module}\` as a plain statement, which is seen before the script runs. What came before this line has run.`
        : packagesHint(packages.names);
      return reply;
    };
    return cpythonHasAny([module], packages).then(advise, () => reply);
  }

  async #moveIfItHelps(lacked: string[], script: Script, interrupt: Interrupt): Promise<Interpreter | undefined> {
    const { engine, packages } = this.#workshop;
    if (!(await interrupt.race(cpythonHasAny(lacked, packages)))) return undefined;
    engine.admit();
    await this.#monty.settled(interrupt);
    const successor = new CPythonInterpreter(this.#workshop);
    if (this.#monty.isEmpty) {
      await successor.arrive(null, interrupt);
    } else {
      const luggage = await pack(this.#monty, script.settings, interrupt);
      await successor.arrive(
        { ...luggage, history: this.#history.entries, seed: script.settings.os?.settings?.randomSeed },
        interrupt,
      );
    }
    return successor;
  }
}
