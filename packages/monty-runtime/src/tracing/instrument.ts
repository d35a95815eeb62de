import { checkOptions, invalidArgument, type OptionRule, RULES } from '@monty-sdk/base';
import { MontyError } from '@monty-sdk/core';
import { trace, type Tracer } from '@opentelemetry/api';
import { OBSERVED } from '../bridge/observer.ts';
import type { PlatformBridge } from '../bridge/platform-bridge.ts';
import { Spans } from './spans.ts';

export interface InstrumentOptions {
  /** Default: the global provider's tracer called `monty-sdk`. */
  tracer?: Tracer;
  /** Records code, arguments, results and the messages of errors, any of which may be private. Default: false. */
  recordContent?: boolean;
}

const INSTRUMENT_RULES: Record<keyof InstrumentOptions, OptionRule> = {
  tracer: ['an OpenTelemetry tracer', (tracer) => typeof (tracer as Tracer | null)?.startSpan === 'function'],
  recordContent: RULES.boolean,
};

/** Makes an OpenTelemetry span of each run and each call, until the function that it gives is called. */
export function instrument<Data>(runtime: PlatformBridge<Data>, options: InstrumentOptions = {}): () => void {
  const slot = OBSERVED.get(runtime);
  if (!slot) throw invalidArgument('instrument needs a MontyRuntime or a PlatformBridge.');
  checkOptions(options, INSTRUMENT_RULES, 'instrument');
  if (slot.observer) throw new MontyError('invalid-state', 'This runtime is instrumented already. Undo that first.');
  const { tracer = trace.getTracer('monty-sdk'), recordContent = false } = options;
  const spans = new Spans(tracer, recordContent, (runtime as { sessionId?: string }).sessionId);
  const unsubscribe = runtime.subscribe((event) => spans.hear(event));
  slot.observer = spans;
  return () => {
    unsubscribe();
    if (slot.observer === spans) slot.observer = undefined;
    spans.endAll();
  };
}
