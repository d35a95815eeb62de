import { MontyError, Queue } from '@monty-sdk/base';
import type { EngineName } from '../engine.ts';
import { Cancelled, Interrupt } from '../interrupt.ts';
import { describeStop } from '../run/failures.ts';
import { failed } from '../run/report.ts';
import type { MontyResult } from '../run/results.ts';
import { newRunState } from '../run/run-state.ts';
import { DEFAULT_SETTINGS, type Settings } from '../run/settings.ts';
import { MontyRuntimeError } from '../run/unwrap.ts';
import { Scope } from './scope.ts';
import { type Pause, SessionState } from './state.ts';

/** Work that has the session to itself. It passes `interrupt` to whatever it waits for. */
export type SessionWork<T> = (state: SessionState, interrupt: Interrupt) => T | Promise<T>;

interface Shared {
  state: SessionState;
  busy: boolean;
  waiting: Queue<() => void> | undefined;
}

/** Gives out a session's state to one operation at a time, in the order in which they were asked for. */
export class Session {
  /** What the options of a run are merged into. */
  readonly defaults: Settings;
  readonly #shared: Shared;
  readonly #scope: Scope;
  readonly #ownsState: boolean;

  private constructor(shared: Shared, scope: Scope, defaults: Settings, ownsState: boolean) {
    this.defaults = defaults;
    this.#shared = shared;
    this.#scope = scope;
    this.#ownsState = ownsState;
  }

  static of(state: SessionState, outer: Scope): Session {
    return new Session({ state, busy: false, waiting: undefined }, new Scope('session', outer), DEFAULT_SETTINGS, true);
  }

  /** Another handle on the same state. Disposing it cancels its own operations, and leaves the state alone. */
  share(defaults: Settings, owner: string): Session {
    return new Session(this.#shared, new Scope(owner, this.#scope), defaults, false);
  }

  /** An empty session on the same workers. It is disposed when this one is, if not before. */
  sibling(): Session {
    return Session.of(new SessionState(this.#shared.state.engine, 'one-run'), this.#scope);
  }

  /** As of the last operation that has ended. */
  get pause(): Pause | undefined {
    return this.#shared.state.pause;
  }

  /** The engine that holds the session now. */
  get engineName(): EngineName {
    return this.#shared.state.interpreter.engine.name;
  }

  /** For work that runs code. If it is stopped, even while queued, it resolves with an error result. */
  perform<T>(settings: Settings, work: SessionWork<T>): Promise<T | MontyResult> {
    return this.#enqueue<T | MontyResult>(settings.signals, work, (stop) => {
      const error = describeStop(stop, settings.limits);
      if (!error) throw stop;
      return failed(newRunState(''), settings, error);
    });
  }

  /** For all other work. If it is stopped, it rejects. */
  use<T>(work: SessionWork<T>, settings: Settings = this.defaults, signals: readonly AbortSignal[] = []): Promise<T> {
    return this.#enqueue(signals, work, (stop) => {
      if (stop instanceof Cancelled) this.#scope.check();
      const error = describeStop(stop, settings.limits);
      throw error ? new MontyRuntimeError(error) : stop;
    });
  }

  async dispose(): Promise<void> {
    const ending = this.#scope.close();
    // At once if it can be, so that the next session finds the worker free.
    if (this.#shared.busy) await ending;
    if (this.#ownsState) this.#shared.state.close();
  }

  async #enqueue<T>(signals: readonly AbortSignal[], work: SessionWork<T>, onStop: (stop: unknown) => T): Promise<T> {
    const shared = this.#shared;
    this.#scope.check();
    if (shared.state.reentry?.isInsideCall) {
      const cause = 'A host function called back into the session that is waiting for it, which could never finish.';
      throw new MontyError('invalid-state', `${cause} Use another session, or return the value instead.`);
    }
    shared.state.interpreter.engine.admit(shared.busy ? (shared.waiting?.size ?? 0) : undefined);
    const interrupt = new Interrupt(signals);
    this.#scope.enter(interrupt);
    let hasTurn = false;
    try {
      if (shared.busy) await interrupt.wait<void>((resolve) => (shared.waiting ??= new Queue()).push(resolve));
      shared.busy = hasTurn = true;
      return await work(shared.state, interrupt);
    } catch (stop) {
      return onStop(stop);
    } finally {
      const next = hasTurn ? shared.waiting?.shift() : undefined;
      if (next) next();
      else if (hasTurn) shared.busy = false;
      interrupt.close();
      this.#scope.leave(interrupt);
    }
  }
}
