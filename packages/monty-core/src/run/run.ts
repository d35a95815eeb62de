import { invalidArgument, messageOf, PendingCallbacks } from '@monty-sdk/base';
import { CallTable } from '../calls/call-table.ts';
import type { Callee, CallHost, RunControl } from '../calls/calls.ts';
import { externalCallee } from '../calls/external-functions.ts';
import { type CallRecord, OpenCall } from '../calls/open-call.ts';
import { BARE_OS, osCallee } from '../calls/os.ts';
import type { Reentry } from '../calls/reentry.ts';
import type { Interrupt } from '../interrupt.ts';
import { LimitExceeded } from '../limits.ts';
import type { Interpreter } from '../engine.ts';
import { HostNode, NODE } from '../values/arena.ts';
import { isLarge } from '../values/decode.ts';
import { encodeValue } from '../values/encode.ts';
import type { Body, CallEvent, Print, Reply } from '../wire/events.ts';
import { MalformedError } from '../wire/reader.ts';
import type { Action, Budget, Outcome } from '../wire/requests.ts';
import { addPrint, printedBytes } from './output.ts';
import { warningAt, warnOfCall, warnOfShieldedCall } from './report.ts';
import type { RunState } from './run-state.ts';
import type { Settings } from './settings.ts';
import { WallClock } from './wall-clock.ts';

/** Above this a checkpoint would delay the reply noticeably, so it follows instead. */
const INLINE_CHECKPOINT_BYTES = 1024 * 1024;
const STALE_FUTURE = 'this awaitable belongs to an earlier run, and can no longer be awaited: call the function again';
/** What `asyncio` calls, with the ids of the host's calls that the script has cancelled. */
const CANCEL = '__monty_cancel';
/** The one OS call that the library makes as it would call a function, since the engine's own takes no range. */
const READ_PIECE = 'Path.read_bytes';
/** What `import` calls, with the name of a module that the interpreter does not carry. */
const SOURCE = '__monty_source';
const MISSING: Action = { kind: 'answer', outcome: { kind: 'missing' }, eager: false };
const FUTURE: Action = { kind: 'answer', outcome: { kind: 'future' }, eager: false };

const GO_ON: Action = { kind: 'settle', outcomes: new Map() };

export interface RunContext {
  interpreter: Interpreter;
  interrupt: Interrupt;
  settings: Settings;
  host: CallHost | undefined;
  /** None for a session that ends with its run, which nobody can call back into and which needs no checkpoint. */
  reentry: Reentry | undefined;
}

export type Ending = Extract<Body, { kind: 'returned' | 'raised' }>;

/** A function of the host's, whether it was given as an option or by the layer above. */
export function findCallee(
  name: string,
  { externalFunctions }: Settings,
  host: CallHost | undefined,
): Callee | undefined {
  const external = externalFunctions && Object.hasOwn(externalFunctions, name) ? externalFunctions[name] : undefined;
  return host?.find(name) ?? (external && externalCallee(external));
}

/** The one loop that drives a run: from its start, or from a pause, to its end or its next pause. */
export class Run {
  readonly #context: RunContext;
  readonly #state: RunState;
  readonly #calls: CallTable;
  readonly #wall: WallClock;
  readonly #printing: PendingCallbacks;
  #turnStart: number | undefined;
  /** Which of the two the engine is keeping in this turn. */
  #timeLimit: 'cpuMs' | 'wallMs' = 'cpuMs';

  constructor(context: RunContext, state: RunState) {
    const { interrupt, reentry, settings } = context;
    this.#context = context;
    this.#state = state;
    this.#wall = new WallClock(settings.limits.wallMs, state.usage.wallMs, interrupt);
    this.#printing = new PendingCallbacks((error) => interrupt.stop(error));
    const control: RunControl = {
      print: (text) => this.#print({ kind: 'print', stream: 'stdout', skippedBytes: 0, text }),
      warn: (rule, name, message) => warnOfCall(state, rule, name, message),
      untimed: (wait) => this.#wall.untimed(wait),
    };
    this.#calls = new CallTable({ interrupt, reentry, control, limits: settings.limits, mapError: settings.mapError });
  }

  /**
   * Gives nothing if the run has paused, and throws whatever stopped it.
   * @param feed Left out to resume.
   */
  async drive(feed?: Action): Promise<Ending | undefined> {
    const { interrupt, reentry } = this.#context;
    let cause: unknown;
    try {
      for (let action = feed ?? (await this.#watched(this.#resume())); action;) {
        const reply = this.#turn(action);
        const body = this.#account(reply instanceof Promise ? await this.#watched(reply) : reply);
        if (body.kind === 'returned' || body.kind === 'raised') {
          this.#calls.abortAll(undefined, { spareShielded: true });
          while (this.#calls.running > 0) await this.#watched(this.#calls.changed());
          const printing = this.#printing.grace();
          if (printing) await interrupt.race(printing);
          interrupt.throwIfStopped();
          return body;
        }
        // No host function is called before the caller has got its promise.
        if (action === feed) await Promise.resolve();
        const next = this.#respond(body);
        action = next instanceof Promise ? await this.#watched(next) : next;
      }
      await this.#printing.grace();
      interrupt.throwIfStopped();
      this.#state.deferred = this.#calls.deferred;
      this.#state.settled = [...this.#calls.settled];
      return undefined;
    } catch (stop) {
      cause = stop;
      throw stop;
    } finally {
      const now = performance.now();
      this.#state.usage.wallMs = this.#wall.stop();
      this.#state.usage.cpuMs += now - (this.#turnStart ?? now);
      this.#calls.abortAll(cause, { spareShielded: false });
      this.#printing.close();
      reentry?.rest();
    }
  }

  #watched<T>(wait: Promise<T>): Promise<T> {
    this.#wall.watch();
    return wait;
  }

  #turn(action: Action): Reply | Promise<Reply> {
    const { interpreter, interrupt, reentry, settings } = this.#context;
    const { limits } = settings;
    const { usage, printed } = this.#state;
    const cpuLeft = limits.cpuMs - usage.cpuMs;
    if (cpuLeft <= 0) throw new LimitExceeded('cpuMs');
    const budget: Budget = {
      cpuMs: cpuLeft,
      memoryBytes: limits.memoryBytes,
      valueBytes: limits.valueBytes,
      streamBytes: Math.max(0, limits.outputBytes - printedBytes(printed)),
      tailBytes: limits.outputBytes / 2,
      recursionDepth: limits.recursionDepth,
      inlineCheckpointBytes: reentry ? INLINE_CHECKPOINT_BYTES : 0,
    };
    return interpreter.turn({
      action,
      budget,
      interrupt,
      onPrint: (print) => this.#print(print),
      onWarning: (rule, message) => this.#state.warnings.push(warningAt('', 0, 0, rule, message)),
      onGrowth: (bytes) => this.#notePeak(interpreter.heapBytes + bytes),
      onWorker: (waitedMs) => {
        this.#notePeak(interpreter.heapBytes);
        usage.queuedMs += waitedMs;
        // An engine on this thread keeps the timer from firing, so it has to watch the wall clock too.
        budget.cpuMs = Math.min(cpuLeft, this.#wall.left());
        this.#timeLimit = budget.cpuMs < cpuLeft ? 'wallMs' : 'cpuMs';
        if (waitedMs > 0) this.#wall.watch();
        this.#turnStart = performance.now();
      },
    });
  }

  #account({ body, cpuMs, peakBytes }: Reply): Body {
    this.#turnStart = undefined;
    this.#state.usage.cpuMs += cpuMs;
    this.#notePeak(peakBytes);
    this.#context.interrupt.throwIfStopped();
    if (body.kind !== 'limit') return body;
    throw new LimitExceeded(body.limit === 'cpuMs' ? this.#timeLimit : body.limit, body.exception);
  }

  #notePeak(bytes: number): void {
    const { usage } = this.#state;
    usage.peakMemoryBytes = Math.max(usage.peakMemoryBytes, bytes);
  }

  #print(print: Print): void {
    const { limits, onPrint } = this.#context.settings;
    const text = addPrint(this.#state.printed, print, limits.outputBytes);
    if (text && onPrint) this.#printing.call(() => onPrint(text, print.stream));
  }

  #respond(body: Body): Action | undefined | Promise<Action | undefined> {
    const { settings, host } = this.#context;
    switch (body.kind) {
      case 'call':
        if (body.name === READ_PIECE && !body.isOs) return this.#call({ ...body, isOs: true, awaited: false });
        if (body.name === SOURCE && !body.isOs) return this.#source(body);
        return body.name === CANCEL && !body.isOs ? this.#cancel(body) : this.#call(body);
      case 'lookup': {
        if (body.name !== CANCEL && !findCallee(body.name, settings, host)) return MISSING;
        const value = encodeValue(new HostNode(NODE.function, body.name), body.name);
        return { kind: 'answer', outcome: { kind: 'value', value }, eager: false };
      }
      case 'blocked':
        this.#state.stoppedAt = undefined;
        this.#calls.forgetDelivered();
        return this.#deliver();
      case 'yielded':
        // The wait for its next turn is time in the queue.
        this.#wall.rest();
        return GO_ON;
      case 'refused':
        throw invalidArgument(`The engine refused the run: ${body.message}.`);
      default:
        throw new MalformedError('it does not answer the request');
    }
  }

  #callee({ name, isOs }: CallRecord): Callee | undefined {
    const { settings, host } = this.#context;
    return isOs
      ? osCallee(settings.os ?? BARE_OS, settings.limits)
      : (findCallee(name, settings, host) ?? host?.fallback);
  }

  #call(event: CallEvent): Action | undefined | Promise<Action | undefined> {
    const { limits } = this.#context.settings;
    const state = this.#state;
    const { id, name, isOs, awaited, eager } = event;
    const calls = this.#calls;
    const record: CallRecord = { id, name, isOs, arguments: event.arguments };
    const callee = this.#callee(record);
    if (!isOs) calls.startQueued();
    const hasRoom = calls.hasRoom(isOs);
    // A script that gets a future goes on, and can time the call out before it has started. Any other is left at the
    // call until there is room, which also bounds what the host holds for it.
    const mayQueue = !isOs && !eager && (awaited || callee?.awaitable) && calls.hasRoomInQueue;
    if (!hasRoom && !mayQueue) return calls.changed().then(() => this.#call(event));
    const countsAsOs = isOs || callee?.isBuiltin;
    if (countsAsOs ? state.osCalls >= limits.osCalls : state.usage.hostCalls + state.missingCalls >= limits.hostCalls) {
      throw new LimitExceeded(countsAsOs ? 'osCalls' : 'hostCalls');
    }
    if (!callee) {
      state.missingCalls++;
      return MISSING;
    }
    this.#context.interrupt.throwIfStopped();
    if (countsAsOs) state.osCalls++;
    else state.usage.hostCalls++;
    if (!hasRoom) calls.enqueue(record, callee);
    else if (isLarge(record.arguments)) {
      return calls.startLarge(record, callee).then((isPromised) => this.#made(event, callee, isPromised));
    }
    return this.#made(event, callee, !hasRoom || calls.start(record, callee));
  }

  #made(event: CallEvent, callee: Callee, isPromised: boolean): Action | undefined | Promise<Action | undefined> {
    const { id, name, awaited, eager } = event;
    const state = this.#state;
    if (!eager && (awaited || (callee.awaitable ?? isPromised))) {
      if (!awaited) state.loose.set(id, name);
      return FUTURE;
    }
    state.stoppedAt = { id, eager };
    return this.#deliver();
  }

  async #source(event: CallEvent): Promise<Action> {
    const { interpreter, interrupt } = this.#context;
    const [name] = new OpenCall(event, this.#context.settings.limits.valueBytes).args;
    let outcome: Outcome;
    try {
      const source = typeof name === 'string' && interpreter.engine.moduleSource?.(name);
      outcome = { kind: 'value', value: encodeValue((source && (await interrupt.race(source))) ?? null, SOURCE) };
    } catch (error) {
      interrupt.throwIfStopped();
      const message = `the host could not load the module ${JSON.stringify(name)}: ${messageOf(error)}`;
      outcome = { kind: 'raise', type: 'ImportError', message };
    }
    return { kind: 'answer', outcome, eager: event.eager };
  }

  #cancel(event: CallEvent): Action {
    const ids = new OpenCall(event, this.#context.settings.limits.valueBytes).args;
    for (const id of ids.filter((given) => typeof given === 'number')) {
      this.#state.loose.delete(id);
      const shielded = this.#calls.cancel(id);
      if (shielded) warnOfShieldedCall(this.#state, shielded.name);
    }
    return { kind: 'answer', outcome: { kind: 'value', value: encodeValue(null, CANCEL) }, eager: event.eager };
  }

  /** What the interpreter is waiting for, as soon as there is any of it. Nothing, if only deferred calls are left. */
  #deliver(): Action | undefined | Promise<Action | undefined> {
    const calls = this.#calls;
    const { stoppedAt, loose } = this.#state;
    // An answer that is ready goes first, since it may be the timeout that cancels the queue.
    if (stoppedAt ? !calls.settled.has(stoppedAt.id) : calls.settled.size === 0) calls.startQueued();
    const outcome = stoppedAt && calls.take(stoppedAt.id);
    if (outcome) return { kind: 'answer', outcome, eager: stoppedAt.eager };
    if (!stoppedAt && calls.settled.size > 0) {
      const outcomes = calls.takeAll();
      for (const id of outcomes.keys()) loose.delete(id);
      return { kind: 'settle', outcomes };
    }
    if (calls.running > 0) return calls.changed().then(() => this.#deliver());
    this.#context.interrupt.throwIfStopped();
    return calls.deferred.length > 0 ? undefined : { kind: 'abort', message: STALE_FUTURE };
  }

  async #resume(): Promise<Action | undefined> {
    const { deferred, settled } = this.#state;
    this.#wall.left();
    for (const [id, outcome] of settled) this.#calls.settle(id, outcome);
    for (const record of deferred) {
      while (!this.#calls.hasRoom(record.isOs)) await this.#calls.changed();
      this.#context.interrupt.throwIfStopped();
      const callee = this.#context.host?.resumed ?? this.#callee(record);
      if (callee && isLarge(record.arguments)) await this.#calls.startLarge(record, callee);
      else if (callee) this.#calls.start(record, callee);
      else
        this.#calls.settle(record.id, {
          kind: 'raise',
          type: 'NameError',
          message: `name '${record.name}' is not defined`,
        });
    }
    return this.#deliver();
  }
}
