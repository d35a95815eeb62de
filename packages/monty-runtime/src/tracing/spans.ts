// By OpenTelemetry's GenAI conventions. A run is the model's call to its Python tool, so it is an `execute_tool` too.
import { isThenable, logCallbackFailure, messageOf, shorten } from '@monty-sdk/base';
import { toJson } from '@monty-sdk/core';
import { Deferred } from '@monty-sdk/core/internal';
import {
  type Attributes,
  type Context,
  context,
  isSpanContextValid,
  type Span,
  SpanStatusCode,
  trace,
  type Tracer,
} from '@opentelemetry/api';
import type { BridgeEvent } from '../bridge/events.ts';
import type { ObservedCall, Observer } from '../bridge/observer.ts';

const MAX_CONTENT_CHARS = 16_000;
/** A W3C `traceparent`. Stored sessions hold these. */
const MARK = /^00-([0-9a-f]{32})-([0-9a-f]{16})-([0-9a-f]{2})$/;

interface OpenSpan {
  span: Span;
  /** A context in which this is the active span. */
  inside: Context;
}

/** The open spans of one runtime. */
export class Spans implements Observer {
  readonly #tracer: Tracer;
  readonly #recordsContent: boolean;
  readonly #sessionId: string | undefined;
  /** By the id of a run or of a call. */
  readonly #open = new Map<string, OpenSpan>();

  constructor(tracer: Tracer, recordsContent: boolean, sessionId: string | undefined) {
    this.#tracer = tracer;
    this.#recordsContent = recordsContent;
    this.#sessionId = sessionId;
  }

  hear(event: BridgeEvent): void {
    switch (event.type) {
      case 'run-start': {
        const { runId, code } = event;
        const { span } = this.#start(runId, 'python', context.active(), { 'monty.run.resumed': code === undefined });
        if (code !== undefined) this.#record(span, 'arguments', { code });
        break;
      }
      case 'call-start':
        this.#start(event.callId, event.name, this.#open.get(event.runId)?.inside ?? context.active());
        break;
      case 'call-end':
        this.#end(event.callId, event.error, { 'monty.call.outcome': event.outcome });
        break;
      case 'run-end':
        this.#end(event.runId, event.error, {
          'monty.run.status': event.status,
          'monty.run.cpu_ms': event.usage?.cpuMs,
          'monty.run.host_calls': event.usage?.hostCalls,
          'monty.run.peak_memory_bytes': event.usage?.peakMemoryBytes,
        });
        break;
      default:
    }
  }

  aroundCall({ callId, name, description, args }: ObservedCall, work: () => unknown): unknown {
    // A call from `invoke` has no events to start and end its span.
    const isAlone = !this.#open.has(callId);
    const open = quietly(() => {
      const found = this.#open.get(callId) ?? this.#start(callId, name, context.active());
      if (description) found.span.setAttribute('gen_ai.tool.description', description);
      this.#record(found.span, 'arguments', args);
      return found;
    });
    if (!open) return work();
    const succeed = (value: unknown): void =>
      quietly(() => {
        if (!(value instanceof Deferred)) this.#record(open.span, 'result', value);
        if (isAlone) this.#end(callId, undefined);
      });
    const fail = (error: unknown): void => {
      const type = error instanceof Error ? error.name : '_OTHER';
      if (isAlone) quietly(() => this.#end(callId, { type, message: messageOf(error) }));
    };
    try {
      const answer = context.with(open.inside, work);
      if (isThenable(answer)) Promise.resolve(answer).then(succeed, fail);
      else succeed(answer);
      return answer;
    } catch (error) {
      fail(error);
      throw error;
    }
  }

  markOf(runId: string): string | undefined {
    const own = quietly(() => this.#open.get(runId)?.span.spanContext());
    if (!own || !isSpanContextValid(own)) return undefined;
    return `00-${own.traceId}-${own.spanId}-${own.traceFlags.toString(16).padStart(2, '0')}`;
  }

  resumed(runId: string, mark: string): void {
    const [, traceId, spanId, flags] = MARK.exec(mark) ?? [];
    if (!traceId || !spanId || !flags) return;
    const paused = { traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true };
    quietly(() => this.#open.get(runId)?.span.addLink({ context: paused }));
  }

  endAll(): void {
    for (const id of this.#open.keys()) this.#end(id, undefined);
  }

  #start(id: string, name: string, parent: Context, more: Attributes = {}): OpenSpan {
    const attributes = {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': name,
      'gen_ai.tool.type': 'function',
      'gen_ai.tool.call.id': id,
      'gen_ai.conversation.id': this.#sessionId,
      ...more,
    };
    const span = this.#tracer.startSpan(`execute_tool ${name}`, { attributes }, parent);
    const open = { span, inside: trace.setSpan(parent, span) };
    this.#open.set(id, open);
    return open;
  }

  #end(id: string, error: { type: string; message: string } | undefined, attributes: Attributes = {}): void {
    const span = this.#open.get(id)?.span;
    this.#open.delete(id);
    span?.setAttributes({ ...attributes, 'error.type': error?.type });
    if (error) span?.setStatus({ code: SpanStatusCode.ERROR, ...(this.#recordsContent && { message: error.message }) });
    span?.end();
  }

  #record(span: Span, part: 'arguments' | 'result', value: unknown): void {
    if (!this.#recordsContent || !span.isRecording()) return;
    span.setAttribute(`gen_ai.tool.call.${part}`, shorten(JSON.stringify(toJson(value)), MAX_CONTENT_CHARS));
  }
}

/** A tracer that fails is no reason to fail a call. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    logCallbackFailure(error);
    return undefined;
  }
}
