import { hostFunction, memoryStore, type MontyRuntimeOptions } from '@monty-sdk/runtime';
import { instrument } from '@monty-sdk/runtime/otel';
import { context, SpanStatusCode } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { approveAll, errorOf, ok, opener, pause, refunds, sleep } from './helpers.ts';

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
const exporter = new InMemorySpanExporter();
const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer('test');
beforeEach(() => exporter.reset());

const query = async (text: unknown) => {
  await sleep(1);
  tracer.startSpan(`query ${String(text)}`).end();
};
const lookUp = hostFunction({
  name: 'look_up',
  description: 'Finds a user.',
  input: { type: 'object', properties: { user: { type: 'string' } } },
  awaitable: true,
  async handler({ user }) {
    if (user === 'secret-bob') throw new Error('no secret-bob');
    await query(String(user).length);
    return 'secret-card';
  },
});

function traced(options: MontyRuntimeOptions = {}, more = {}) {
  const runtime = opener()({ functions: [lookUp, refunds().refund], externalFunctions: { query }, ...options });
  return { runtime, undo: instrument(runtime, { tracer, ...more }) };
}

const spans = () => exporter.getFinishedSpans();
function pathOf(span): string {
  const parent = spans().find((each) => each.spanContext().spanId === span.parentSpanContext?.spanId);
  return parent ? `${pathOf(parent)} > ${span.name}` : span.name;
}

test("runs and calls are spans under the caller's, and a call's is active in its handler", async () => {
  const { runtime } = traced();
  const code = 'import asyncio\nawait asyncio.gather(look_up("a"), look_up("bb"), query("x"))';
  await tracer.startActiveSpan('request', (span) => ok(runtime, code).finally(() => span.end()));
  await runtime.invoke('look_up', { user: 'ccc' });
  expect(
    spans()
      .filter(({ name }) => name.startsWith('query'))
      .map(pathOf)
      .sort(),
  ).toEqual([
    'execute_tool look_up > query 3',
    'request > execute_tool python > execute_tool look_up > query 1',
    'request > execute_tool python > execute_tool look_up > query 2',
    'request > execute_tool python > execute_tool query > query x',
  ]);
  expect(spans().find(({ name }) => name === 'execute_tool look_up')!.attributes).toEqual({
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': 'look_up',
    'gen_ai.tool.type': 'function',
    'gen_ai.tool.description': 'Finds a user.',
    'gen_ai.tool.call.id': expect.any(String),
    'monty.call.outcome': 'ok',
  });
});

test('a resumed run links to the span that paused, from another runtime', async () => {
  const session = { store: memoryStore(), id: 'chat' };
  const { approvals } = await pause(traced({ session }).runtime, 'refund(500)');
  await traced({ session }).runtime.resume(approveAll(approvals)).result;
  const [waited, paused, paid, resumed] = spans();
  expect(paused!.attributes).toMatchObject({ 'monty.run.status': 'paused', 'gen_ai.conversation.id': 'chat' });
  const { traceId, spanId } = paused!.spanContext();
  expect(resumed!.links).toMatchObject([{ context: { traceId, spanId } }]);
  expect([waited, paid].map((span) => span!.attributes['gen_ai.tool.call.id'])).toEqual(
    Array(2).fill(approvals[0]!.callId),
  );
});

test('arguments, results and messages are recorded only on request', async () => {
  const code = 'await look_up("secret-ann")\nawait look_up("secret-bob")';
  await errorOf(traced().runtime, code);
  expect(JSON.stringify(spans().map(({ attributes, status, events }) => [attributes, status, events]))).not.toContain(
    'secret',
  );
  expect(spans().slice(-2)).toMatchObject(
    Array(2).fill({ attributes: { 'error.type': 'RuntimeError' }, status: { code: SpanStatusCode.ERROR } }),
  );
  exporter.reset();
  await errorOf(traced({}, { recordContent: true }).runtime, code);
  expect(spans().slice(1)).toMatchObject([
    {
      attributes: { 'gen_ai.tool.call.arguments': '{"user":"secret-ann"}', 'gen_ai.tool.call.result': '"secret-card"' },
    },
    { status: { message: 'no secret-bob' } },
    { attributes: { 'gen_ai.tool.call.arguments': JSON.stringify({ code }) } },
  ]);
});

test('it can be undone, and a tracer that throws fails no call', async () => {
  const { runtime, undo } = traced();
  expect(() => instrument(runtime)).toThrow('instrumented already');
  undo();
  await ok(runtime, 'refund(1)');
  expect(spans()).toEqual([]);
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  instrument(runtime, { tracer: { startSpan: () => JSON.parse('{') } as never });
  expect((await ok(runtime, 'refund(1)')).value).toBe('paid 1');
});
