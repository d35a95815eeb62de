import { invalidArgument, MontyError } from '@monty-sdk/base';
import type { CallHost, HostCall } from '../calls/calls.ts';
import { OpenCall } from '../calls/open-call.ts';
import { Reentry } from '../calls/reentry.ts';
import type { Engine, Interpreter } from '../engine.ts';
import { Cancelled, type Interrupt } from '../interrupt.ts';
import { describeStop, pythonFailure } from '../run/failures.ts';
import { failed, report, succeeded } from '../run/report.ts';
import type { MontyResult, RunReport } from '../run/results.ts';
import { newRunState, type RunState } from '../run/run-state.ts';
import { type Ending, Run } from '../run/run.ts';
import { feedOf, prepareScript, type Script, withInputsEncoded } from '../run/script.ts';
import type { Preamble, Settings } from '../run/settings.ts';
import { CannotPause, StateLost } from '../stops.ts';
import { crc32 } from '../wire/crc32.ts';
import type { Action } from '../wire/requests.ts';
import type { SessionImage } from './image.ts';

/** A run that has stopped because all that it waits for was deferred. It holds no worker. */
export interface Pause {
  readonly status: 'paused';
  /** In the order in which they were made. */
  readonly calls: readonly (HostCall & { readonly isOs: boolean })[];
  /** The report of the run so far. */
  report(settings: Settings): RunReport;
}

/** A session that serves one run needs no checkpoint, and nobody can call back into it. */
export type Lifetime = 'lasting' | 'one-run';

/** A session's Python and its paused run. Only the operation whose turn it is in `Session` may call these methods. */
export class SessionState {
  readonly engine: Engine;
  reentry: Reentry | undefined;
  /** Clearing and loading replace it. */
  interpreter: Interpreter;
  /** Whether its last image is kept in this process, for another session to load. */
  isRemembered: boolean = false;
  #paused: { pause: Pause; run: RunState } | undefined;
  /** Checksums of the preambles that have run. */
  #preambles: readonly number[] = [];

  constructor(engine: Engine, lifetime: Lifetime) {
    this.engine = engine;
    this.reentry = lifetime === 'lasting' ? new Reentry() : undefined;
    this.interpreter = engine.open();
  }

  get pause(): Pause | undefined {
    return this.#paused?.pause;
  }

  /**
   * @param check Sees the session as the script will find it, and stops the run by throwing.
   * @throws Only for trouble on the host's side, after rolling back.
   */
  async run(
    script: Script,
    host: CallHost | undefined,
    interrupt: Interrupt,
    check?: (run: RunState) => Promise<void>,
  ): Promise<MontyResult | Pause> {
    const { settings } = script;
    if (this.#paused) {
      throw new MontyError('invalid-state', 'A run of this session is paused. Resume it or abort it before the next.');
    }
    const run = newRunState(script.source);
    let feed: Action;
    try {
      interrupt.throwIfStopped();
      if (script.largeInputs) script = await withInputsEncoded(script, interrupt);
      if (script.excess) throw script.excess;
      feed = feedOf(script, host);
      const moving = this.#moveFor(script, interrupt);
      if (moving) await moving;
      const preparing = this.prepare(settings, host, interrupt);
      if (preparing) await preparing;
      if (check) await check(run);
    } catch (stop) {
      if (stop instanceof StateLost) this.clear();
      return this.#stopped(stop, run, settings);
    } finally {
      run.usage.queuedMs = performance.now() - interrupt.askedAt;
    }
    return this.#drive(run, settings, host, interrupt, feed);
  }

  /** Makes each deferred call again, and goes on from there. */
  resume(settings: Settings, host: CallHost | undefined, interrupt: Interrupt): Promise<MontyResult | Pause> {
    const { run } = this.#takePaused();
    run.usage.queuedMs += performance.now() - interrupt.askedAt;
    return this.#drive(run, settings, host, interrupt, undefined);
  }

  /** Rolls the paused run back, and gives its result as that of a cancelled one. */
  discardPaused(settings: Settings): MontyResult {
    const { run } = this.#takePaused();
    this.interpreter.rollBack();
    return this.#stopped(new Cancelled('The run was aborted while it was paused.'), run, settings);
  }

  /** Waits for the last checkpoint and runs the preambles that are due. Gives nothing if there is no need to wait. */
  prepare(settings: Settings, host: CallHost | undefined, interrupt: Interrupt): Promise<void> | undefined {
    const saving = this.interpreter.settled(interrupt);
    if (saving) return saving.then(() => this.prepare(settings, host, interrupt));
    const due = this.#paused
      ? undefined
      : settings.preambles.find((one) => !this.#preambles.includes(this.#markOf(one)));
    return due && this.#runPreamble(due, settings, host, interrupt).then(() => this.prepare(settings, host, interrupt));
  }

  clear(): void {
    this.#replace(this.engine.open(), []);
  }

  /** Clears it for good. */
  close(): void {
    if (this.isRemembered && this.interpreter.setAside) {
      this.interpreter.setAside();
      // It may have a new owner from now on, so nothing here may roll it back.
      this.interpreter = this.engine.open();
    }
    this.clear();
  }

  async save(interrupt: Interrupt): Promise<SessionImage> {
    await this.interpreter.settled(interrupt);
    const run = this.#paused?.run;
    const { paused, ...saved } = this.interpreter.save();
    return { ...saved, preambles: this.#preambles, paused: run && { checkpoint: paused!, run } };
  }

  /** The session as it was before its paused run. Clear the copy when its work is done. */
  async copyBeforePause(interrupt: Interrupt): Promise<SessionState> {
    const copy = new SessionState(this.engine, 'one-run');
    // Share the guard, since a call from the copy back into this session would also deadlock.
    copy.reentry = this.reentry;
    await copy.load({ ...(await this.save(interrupt)), paused: undefined }, interrupt);
    return copy;
  }

  /** @throws MontyError `snapshot-invalid`, with the session untouched. */
  async load(image: SessionImage, interrupt: Interrupt): Promise<void> {
    const saved = { ...image, paused: image.paused?.checkpoint };
    this.#replace(await this.engine.restore(saved, interrupt), image.preambles);
    if (image.paused) this.#pause(image.paused.run);
  }

  #markOf(preamble: Preamble): number {
    return checksum(preamble) + (preamble.isPerEngine ? crc32(this.interpreter.engine.name) : 0);
  }

  #moveFor(script: Script, interrupt: Interrupt): Promise<void> | undefined {
    const moving = this.interpreter.successorFor?.(script, interrupt);
    return moving?.then((successor) => successor && this.#replace(successor, this.#preambles));
  }

  #replace(interpreter: Interpreter, preambles: readonly number[]): void {
    this.interpreter.rollBack();
    this.interpreter = interpreter;
    this.#preambles = preambles;
    this.#paused = undefined;
  }

  #takePaused(): { run: RunState } {
    const paused = this.#paused;
    if (!paused) throw new MontyError('invalid-state', 'No run of this session is paused.');
    this.#paused = undefined;
    return paused;
  }

  #pause(run: RunState): Pause {
    this.#paused = { pause: pauseOf(run), run };
    return this.#paused.pause;
  }

  async #drive(
    run: RunState,
    settings: Settings,
    host: CallHost | undefined,
    interrupt: Interrupt,
    feed: Action | undefined,
  ): Promise<MontyResult | Pause> {
    const { interpreter, reentry } = this;
    try {
      const ending = await new Run({ interpreter, interrupt, settings, host, reentry }, run).drive(feed);
      if (!ending) {
        if (!interpreter.pause) throw new CannotPause();
        await interpreter.pause(interrupt);
        return this.#pause(run);
      }
      const made =
        ending.kind === 'returned'
          ? succeeded(run, settings.limits, ending, interrupt)
          : failed(run, settings, pythonFailure(ending.exception), interpreter.engine.can.runAllPython);
      const result = made instanceof Promise ? await made : made;
      if (result.status === 'error' && result.error.state !== 'kept') interpreter.rollBack();
      else this.#commit(ending);
      return result;
    } catch (stop) {
      interpreter.rollBack();
      return this.#stopped(stop, run, settings);
    }
  }

  #commit({ checkpoint }: Ending): void {
    if (this.reentry) this.interpreter.commit(checkpoint);
  }

  #stopped(stop: unknown, run: RunState, settings: Settings): MontyResult {
    const error = describeStop(stop, settings.limits);
    if (!error) throw stop;
    return failed(run, settings, error);
  }

  /**
   * A preamble is the host's code, so its failure rejects and is not reported as the script's. Its output is dropped.
   */
  async #runPreamble(
    preamble: Preamble,
    base: Settings,
    host: CallHost | undefined,
    interrupt: Interrupt,
  ): Promise<void> {
    const limits = { ...base.limits, sourceBytes: Infinity };
    const settings = { ...base, limits, inputs: preamble.inputs, scriptName: preamble.name, onPrint: undefined };
    let script = prepareScript(preamble.code, settings);
    if (script.largeInputs) script = await withInputsEncoded(script, interrupt);
    if (script.excess) throw script.excess;
    await this.#moveFor(script, interrupt);
    const { interpreter, reentry } = this;
    try {
      const run = new Run({ interpreter, interrupt, settings, host, reentry }, newRunState(script.source));
      const ending = await run.drive(feedOf(script, host));
      if (!ending) throw invalidArgument(`${preamble.name} made a call that has to wait. A preamble cannot pause.`);
      if (ending.kind === 'raised') throw invalidArgument(`${preamble.name} failed:\n${ending.exception.traceback}`);
      this.#commit(ending);
      this.#preambles = [...this.#preambles, this.#markOf(preamble)];
    } catch (stop) {
      interpreter.rollBack();
      throw stop;
    }
  }
}

/** The calls of a paused run, for a caller that must see them before it loads the image. */
export function pauseOf(run: RunState): Pause {
  return {
    status: 'paused',
    calls: run.deferred.map((record) => Object.assign(new OpenCall(record, Infinity), { isOs: record.isOs })),
    report: ({ limits }) => report(run, limits),
  };
}

const checksums = new WeakMap<Preamble, number>();

function checksum(preamble: Preamble): number {
  let sum = checksums.get(preamble);
  if (sum === undefined) checksums.set(preamble, (sum = crc32(`${preamble.name}\0${preamble.code}`)));
  return sum;
}
