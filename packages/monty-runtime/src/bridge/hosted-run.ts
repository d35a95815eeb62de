import { type Diagnostic, MontyError, type OsCall, PyPath } from '@monty-sdk/core';
import {
  type Callee,
  type CallHost,
  Deferred,
  externalCallee,
  type HostCall,
  type Interrupt,
  type RunControl,
  type Settings,
} from '@monty-sdk/core/internal';
import { andThen } from '../and-then.ts';
import { helpText } from '../llm/help.ts';
import type { MemoryUse } from '../llm/limit-hints.ts';
import type { SessionOs } from '../os-call/session-os.ts';
import type { Produced } from '../outputs/output.ts';
import { RunProducts } from '../outputs/run-products.ts';
import type { ApprovalDecision, ApprovalRequest, CallSummary } from '../run-result.ts';
import { toPython } from '../schema/conform.ts';
import type { Catalog, Tool } from '../tool/catalog.ts';
import type { HostContext } from '../tool/host-function.ts';
import { askInTime, type Decisions } from './answers.ts';
import { bind, invalidArguments } from './bind.ts';
import { CallContext } from './call-context.ts';
import { CallLog } from './call-log.ts';
import { type BridgeEvent, preview } from './events.ts';
import { type Caller, cannotAsk, Invocation, LATER } from './invocation.ts';
import { readNote, writeNote } from './notes.ts';
import type { Observer } from './observer.ts';
import type { Interceptor, PlatformBridgeOptions } from './options.ts';

/** What all the runs of a bridge share. */
export interface Shared {
  catalog: Catalog;
  interceptors: readonly Interceptor[];
  onApproval: PlatformBridgeOptions['onApproval'];
  options: Pick<PlatformBridgeOptions, 'pauseTtlMs'>;
  observer: Observer | undefined;
  stateOf(tool: Tool): unknown;
}

/** What a run has to remember across a pause. Stored snapshots hold this, so the shape is fixed. */
export interface Progress {
  /** The id of the handle that started the run. */
  id: string;
  calls: CallSummary[];
  /** The notes of the calls that have been approved. */
  approved: Uint8Array[];
  /** Missing from snapshots that an earlier release wrote. */
  produced?: Produced;
}

/** A run's claim on a stored session. */
export interface Guard {
  /** Returns a promise if the claim must be renewed before anything more runs. */
  check(): Promise<void> | undefined;
  /** From now on, each write to the store lists the calls that this gives. */
  track(calls: () => CallSummary[]): void;
  /** Resolves once the store knows that this call may happen. */
  recordApproved(note: Uint8Array): Promise<void>;
}

/** The parts of a run that are known only when its turn comes. */
export interface Turn {
  interrupt: Interrupt;
  mayPause?: boolean;
  /** Whether it runs beside a paused run. */
  isAside?: boolean;
  guard?: Guard;
  resumed?: { progress: Progress; decisions: Decisions };
}

/** The parts of a run that are known as soon as it is requested. */
export interface RunRequest {
  id: string;
  emit: (event: BridgeEvent) => void;
  data: unknown;
  os: SessionOs;
  settings: Settings;
}

const ONE_PAUSE = 'an earlier script is still waiting. Make the call again once that one has ended';

/** Answers the calls of one run, from its start or a pause to its end or the next pause. */
export class HostedRun implements CallHost {
  /** The request's settings, changed so that the run's output and OS calls also emit events. */
  readonly settings: Settings;
  /** For the hint after a `MemoryError`. */
  largestRead: MemoryUse['largestRead'];
  readonly #shared: Shared;
  /** The catalog as it was when the run began. */
  readonly #catalog: Catalog;
  readonly #request: RunRequest;
  readonly #turn: Turn;
  readonly #log: CallLog;
  readonly #products: RunProducts;
  readonly #approved: Uint8Array[];
  #mayHaveWritten = false;
  #isOver = false;

  constructor(shared: Shared, request: RunRequest, turn: Turn) {
    const { id: runId, emit, os, settings } = request;
    this.#shared = shared;
    this.#catalog = shared.catalog;
    this.#request = request;
    this.#turn = turn;
    this.#log = new CallLog(runId, emit, turn.resumed?.progress);
    const before = turn.resumed?.progress.produced;
    this.#products = new RunProducts(os, (output) => this.#isOver || emit({ type: 'output', runId, output }), before);
    turn.guard?.track(() => this.#log.calls);
    this.#approved = [...(turn.resumed?.progress.approved ?? [])];
    this.settings = {
      ...settings,
      os: { settings: os.settings, handle: (call) => this.#serveOs(call) },
      onPrint: (text, stream) => {
        emit({ type: 'print', runId, stream, text });
        return settings.onPrint?.(text, stream);
      },
    };
  }

  get progress(): Required<Progress> {
    return {
      id: this.#turn.resumed?.progress.id ?? this.#request.id,
      calls: this.#log.calls,
      approved: this.#approved,
      produced: this.#products.produced,
    };
  }

  get os(): SessionOs {
    return this.#request.os;
  }

  /** Warnings about the run's outputs and files. */
  get warnings(): Diagnostic[] {
    return this.#products.warnings;
  }

  find(name: string): Callee | undefined {
    const catalog = this.#catalog;
    const { externalFunctions = {} } = this.settings;
    const ended: Callee['ended'] = (call, raised) => this.#log.ended(call, raised);
    const tool = catalog.findInPython(name);
    const abandoned: Callee['abandoned'] = (call) =>
      this.#log.abandon(call, tool, call.note && readNote(call.note).call);
    if (tool) {
      const awaitable = tool.definition.declared.awaitable ?? false;
      return { awaitable, mendsText: true, call: (call, run) => this.#callTool(tool, call, run), ended, abandoned };
    }
    if (Object.hasOwn(externalFunctions, name)) {
      const callee = externalCallee(externalFunctions[name]!);
      return { call: (call, run) => this.#callExternal(callee, call, run), ended, abandoned };
    }
    if (name !== 'help') {
      const { valueBytes: maxBytes } = this.settings.limits;
      return this.#products.find(name, (call) => this.#serveOs({ ...call, kwargs: {}, maxBytes }));
    }
    return {
      call: ({ args, kwargs }, run) => run.print(`${helpText(catalog, args[0] ?? Object.values(kwargs)[0])}\n`),
    };
  }

  /** No handler starts after this. @param lastValue What the script gave, if it ran to its end. */
  close(isPaused: boolean, lastValue?: unknown): void {
    if (typeof lastValue === 'object') this.#products.showPictures(lastValue);
    this.#isOver = true;
    this.#log.close(isPaused);
  }

  /** Waits for writes that a file system has held back. */
  flush(): Promise<void> | undefined {
    return this.#mayHaveWritten && this.#request.os.hasFiles ? this.#products.flush() : undefined;
  }

  #serveOs(call: OsCall): unknown {
    const { id: runId, emit } = this.#request;
    const [first, second] = call.args;
    const event: BridgeEvent = { type: 'os-call', runId, operation: call.name };
    if (first instanceof PyPath) event.path = preview(first.path);
    if (second instanceof PyPath) event.target = preview(second.path);
    emit(event);
    this.#mayHaveWritten = true;
    const answer = andThen(this.#turn.guard?.check(), () => this.#products.handleOs(call));
    const { path } = event;
    return path && call.name.startsWith('Path.read_') ? andThen(answer, (data) => this.#noteRead(path, data)) : answer;
  }

  #noteRead(path: string, data: unknown): unknown {
    const size = typeof data === 'string' || data instanceof Uint8Array ? data.length : 0;
    if (size > (this.largestRead?.size ?? 0)) this.largestRead = { path, size };
    return data;
  }

  #callExternal(callee: Callee, call: HostCall, run: RunControl): unknown {
    const entry = this.#log.start(call, undefined);
    const work = (): unknown => {
      const answer = andThen(this.#checkOpen(call), () => callee.call(call, run));
      return andThen(answer, (value) => (entry.value = value));
    };
    const { observer } = this.#shared;
    if (!observer) return work();
    const args = { ...Object.fromEntries(call.args.entries()), ...call.kwargs };
    return observer.aroundCall({ callId: entry.summary.id, name: call.name, description: undefined, args }, work);
  }

  #callTool(tool: Tool, call: HostCall, run: RunControl): unknown {
    const note = call.note && readNote(call.note);
    const decided = note && { ...note, decisions: this.#turn.resumed?.decisions ?? new Map() };
    call.isShielded = decided?.requests.some(({ id }) => decided.decisions.get(id) === true) ?? false;
    const entry = this.#log.start(call, tool, note?.call);
    const caller: Caller = {
      interceptors: this.#shared.interceptors,
      pauseTtlMs: this.#shared.options.pauseTtlMs,
      contextWith: (defer) => this.#context(tool, call, entry.summary.id, defer),
      onChildCall: (made) => this.#log.noteChildCall(call, made),
      invalid: invalidArguments,
      warn: (message) => run.warn('unexpected-result', call.name, message),
      ask: (request, context, mayPause) => this.#ask(request, context, mayPause, call, run, entry.index),
      checkOpen: () => this.#checkOpen(call),
      checkWanted: () => this.#checkWanted(call),
      holdRun: call.holdRun,
    };
    const invocation = new Invocation(tool, caller, decided);
    entry.invocation = invocation;
    this.#mayHaveWritten = true;
    const args = bind(tool, call);
    const finish = (value: unknown): unknown => {
      if (invocation.waitsFor) {
        const deferred = new Deferred(writeNote(invocation.waitsFor, entry.index));
        if (invocation.stage === 'handled') entry.summary.deferred = true;
        this.#log.end(call, 'waiting');
        return deferred;
      }
      const type = tool.definition.output?.side('output').type;
      return (entry.value = type ? toPython(value, type) : value);
    };
    const { observer } = this.#shared;
    if (!observer) return invocation.run(args, finish);
    const { description } = tool.definition.declared;
    const observed = { callId: entry.summary.id, name: tool.name, description, args };
    return observer.aroundCall(observed, () => invocation.run(args, finish));
  }

  #context(tool: Tool, call: HostCall, callId: string, defer: HostContext['defer']): HostContext {
    const { id: runId, data } = this.#request;
    return new CallContext(call, {
      runId,
      callId,
      progress: (text) => this.#log.progress(call, text),
      display: (value) => {
        if (this.#log.isOpen(call)) this.#products.display(value);
      },
      defer,
      fs: this.#products.fs,
      data,
      state: this.#shared.stateOf(tool),
    });
  }

  async #ask(
    request: ApprovalRequest,
    context: HostContext,
    mayPause: boolean,
    call: HostCall,
    run: RunControl,
    index: number,
  ): Promise<ApprovalDecision | undefined | typeof LATER> {
    const { onApproval } = this.#shared;
    const { guard } = this.#turn;
    if (!onApproval && mayPause && this.#turn.mayPause) return LATER;
    if (!onApproval) throw cannotAsk(request, this.#turn.isAside ? ONE_PAUSE : undefined);
    const note = guard && request.kind === 'approval' && writeNote({ requests: [request] }, index);
    // `wallMs` stops during this wait. It starts again if the script cancels the call, even if nobody has answered.
    const decision = await run.untimed(askInTime(onApproval, request, context));
    call.isShielded ||= decision === true;
    if (note && decision === true) {
      await this.#checkOpen(call);
      this.#approved.push(note);
      await guard.recordApproved(note);
    }
    return decision;
  }

  #checkWanted(call: HostCall): void {
    if (this.#isOver || this.#turn.interrupt.stopped) throw new MontyError('invalid-state', 'The run has ended.');
    if (!this.#log.isOpen(call)) throw new MontyError('invalid-state', 'The script has cancelled the call.');
  }

  #checkOpen(call: HostCall): Promise<void> | undefined {
    this.#checkWanted(call);
    return this.#turn.guard?.check();
  }
}
