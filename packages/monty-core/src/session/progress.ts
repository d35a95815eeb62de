import { MontyError } from '@monty-sdk/base';
import { type Callee, type CallHost, Deferred, Encoded } from '../calls/calls.ts';
import { osAnswer } from '../calls/os.ts';
import type { MontyResult } from '../run/results.ts';
import { prepareScript } from '../run/script.ts';
import type { Settings } from '../run/settings.ts';
import { encodeValue } from '../values/encode.ts';
import type { MontyValue } from '../values/types.ts';
import { execute } from './execute.ts';
import type { Session } from './session.ts';
import type { Pause, SessionState } from './state.ts';

/** A run that is waiting for one answer. It can be answered once, and the wait counts against no limit. */
export interface MontyCallStep {
  /** A call to a function that the run's options lack, or an OS call if they have no `os`. */
  readonly kind: 'call' | 'os-call';
  readonly name: string;
  readonly args: MontyValue[];
  readonly kwargs: Record<string, MontyValue>;
  /** Goes on with this as the call's value. */
  resume(value?: unknown): Promise<MontyProgress>;
  /** Goes on by raising this in Python, as if a host function had thrown it. */
  throw(error: unknown): Promise<MontyProgress>;
  /** Ends the run as cancelled, and rolls the session back. */
  abort(): Promise<MontyDoneStep>;
}

export interface MontyDoneStep {
  readonly kind: 'done';
  readonly result: MontyResult;
}

/** One step of a run that is driven by hand. */
export type MontyProgress = MontyCallStep | MontyDoneStep;

const putOff = (): Deferred => new Deferred();
const PUT_OFF: CallHost = { find: () => undefined, fallback: { awaitable: false, call: putOff } };

/** Drives a run by deferring every call that nothing else answers. */
export class ManualRun {
  readonly #session: Session;
  readonly #settings: Settings;
  readonly #onDone: (() => unknown) | undefined;

  constructor(session: Session, settings: Settings, onDone?: () => unknown) {
    this.#session = session;
    this.#settings = { ...settings, os: settings.os ?? { handle: putOff } };
    this.#onDone = onDone;
  }

  async start(code: string): Promise<MontyProgress> {
    const settings = this.#settings;
    const script = prepareScript(code, settings);
    return this.#follow(
      this.#session.perform(settings, (state, interrupt) => {
        if (state.interpreter.engine.can.pauseInCall) return execute(state, script, PUT_OFF, interrupt);
        throw new MontyError(
          'invalid-state',
          'CPython cannot pause inside a call. Run the code with externalFunctions.',
        );
      }),
    );
  }

  stepAt(pause: Pause): MontyCallStep {
    const waiting = pause.calls[0]!;
    const { name, args, kwargs, isOs } = waiting;
    const stillAt = (state: SessionState): SessionState => {
      if (state.pause === pause) return state;
      throw new MontyError('invalid-state', `The run is no longer waiting at ${name}(). A step can be answered once.`);
    };
    const answer = (give: () => unknown): Promise<MontyProgress> => {
      const settings = this.#settings;
      const resumed: Callee = { call: ({ id }) => (id === waiting.id ? give() : putOff()) };
      const host = { ...PUT_OFF, resumed };
      return this.#follow(
        this.#session.perform(settings, (state, stop) => stillAt(state).resume(settings, host, stop)),
      );
    };
    return {
      kind: isOs ? 'os-call' : 'call',
      name,
      args,
      kwargs,
      // Encoded first, so that a value which cannot cross leaves the step open.
      resume: async (value) => {
        const encoded = new Encoded(encodeValue(isOs ? osAnswer(waiting, value) : value, 'value'));
        return answer(() => encoded);
      },
      throw: (error) =>
        answer(() => {
          throw error;
        }),
      abort: async () => this.#done(await this.#session.use((state) => stillAt(state).discardPaused(this.#settings))),
    };
  }

  async #follow(running: Promise<MontyResult | Pause>): Promise<MontyProgress> {
    const outcome = await running;
    return outcome.status === 'paused' ? this.stepAt(outcome) : this.#done(outcome);
  }

  #done(result: MontyResult): MontyDoneStep {
    this.#onDone?.();
    return { kind: 'done', result };
  }
}
