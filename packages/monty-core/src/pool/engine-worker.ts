import { messageOf, MontyError } from '@monty-sdk/base';
import { setKeepsAlive } from '#host';
import type { Interrupt } from '../interrupt.ts';
import { Overran, WorkerLost } from '../stops.ts';
import type { Connect, MontyCoreBindings } from './bindings.ts';

const WATCHDOG_INTERVAL_MS = 20;
const GREETING_TIMEOUT_MS = 60_000;
const MAX_GREETING_BYTES = 200;

export interface Turn<T> {
  /** `read` may raise it. */
  timeoutMs: number;
  maxEventBytes: number;
  interrupt?: Interrupt;
  /** Returns the result if the event ends the turn. If this throws, the worker is killed. */
  read(event: Uint8Array): T | undefined;
}

export interface Start {
  connect: Connect;
  greeting: string;
  /** What the worker needs before it can work. It answers this with its greeting too. */
  firstRequest?: () => Promise<Uint8Array>;
  /** What to tell the user if no worker starts. */
  remedy: string;
}

interface OpenTurn {
  turn: Turn<unknown>;
  startedAt: number;
  overdue: boolean;
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** Sends one worker one turn at a time, with a timeout. If anything goes wrong in a turn, the worker is killed. */
export class EngineWorker {
  alive: boolean = true;
  readonly #onEnd: () => void;
  #bindings: MontyCoreBindings | undefined;
  #open: OpenTurn | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #gone: Promise<void> = Promise.resolve();

  constructor(onEnd: () => void) {
    this.#onEnd = onEnd;
  }

  /** @throws MontyError `engine-unavailable`, unless the worker starts and gives this greeting. */
  async start({ connect, greeting, firstRequest, remedy }: Start): Promise<void> {
    try {
      // The request loads while the worker starts.
      const [, request] = await Promise.all([this.#connect(connect, greeting), firstRequest?.()]);
      if (request) await this.#greet(request, greeting);
    } catch (cause) {
      void this.kill(cause);
      if (cause instanceof MontyError) throw cause;
      throw new MontyError('engine-unavailable', `The engine did not start: ${messageOf(cause)}. ${remedy}`, { cause });
    }
  }

  /** Makes no promise if the worker answers at once, since promises would be most of the cost of such a turn. */
  exchange<T>(request: Uint8Array, turn: Turn<T>): T | Promise<T> {
    turn.interrupt?.throwIfStopped();
    if (!this.alive) throw new WorkerLost({ reason: 'it had already ended', requestUnread: true });
    let ending: { result: T } | { error: unknown } | undefined;
    const open: OpenTurn = {
      turn,
      startedAt: 0,
      overdue: false,
      resolve: (result) => (ending = { result }),
      reject: (error) => (ending = { error }),
    };
    this.#open = open;
    if (turn.interrupt) turn.interrupt.onStop = (reason) => void (this.#open === open && this.kill(reason));
    this.#bindings!.send(request, turn.maxEventBytes);
    if (ending && 'error' in ending) throw ending.error;
    if (ending) return ending.result;
    // The watchdog's timer also keeps Node alive while we wait for the worker.
    setKeepsAlive((this.#watchdog ??= setInterval(() => this.#watch(), WATCHDOG_INTERVAL_MS)), true);
    open.startedAt = performance.now();
    return new Promise<T>((resolve, reject) => {
      open.resolve = resolve;
      open.reject = reject;
    });
  }

  /** Rejects the open turn with `reason`, and resolves when the worker is gone. */
  kill(reason?: unknown): Promise<void> {
    if (!this.alive) return this.#gone;
    this.alive = false;
    clearInterval(this.#watchdog);
    if (this.#bindings) this.#gone = this.#bindings.kill();
    this.#open?.reject(reason);
    this.#open = undefined;
    this.#onEnd();
    return this.#gone;
  }

  async #connect(connect: Connect, greeting: string): Promise<void> {
    const bindings = await connect({
      event: (bytes) => this.#receive(bytes),
      ended: (end) => void this.kill(new WorkerLost(end)),
    });
    if (!this.alive) return bindings.kill();
    this.#bindings = bindings;
    await this.#greet(new Uint8Array(), greeting);
  }

  async #greet(request: Uint8Array, greeting: string): Promise<void> {
    const heard = await this.exchange(request, {
      timeoutMs: GREETING_TIMEOUT_MS,
      maxEventBytes: MAX_GREETING_BYTES,
      read: (event) => new TextDecoder().decode(event),
    });
    if (heard !== greeting) throw new Error(`it is ${JSON.stringify(heard)}, and this SDK needs "${greeting}"`);
  }

  #receive(event: Uint8Array): void {
    const open = this.#open;
    try {
      if (!open) throw new Error('nothing had been asked');
      if (event.length > open.turn.maxEventBytes) throw new Error('it is too long');
      const result = open.turn.read(event);
      if (result === undefined) return;
      this.#open = undefined;
      if (this.#watchdog) setKeepsAlive(this.#watchdog, false);
      open.resolve(result as never);
    } catch (error) {
      void this.kill(new WorkerLost({ reason: `it sent a message that cannot be believed (${messageOf(error)})` }));
    }
  }

  #watch(): void {
    const open = this.#open;
    if (!open) {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
      return;
    }
    const wasOverdue = open.overdue;
    open.overdue = performance.now() - open.startedAt > open.turn.timeoutMs;
    // Kill only on the second check. If it was the host that stalled, the reply may be waiting to be read.
    if (wasOverdue && open.overdue) void this.kill(new Overran('it did not answer in time'));
  }
}
