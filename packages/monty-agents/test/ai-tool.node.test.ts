import { fromAiTools, montyTool } from '@monty-sdk/agents/ai';
import { FatalHostError, unwrap } from '@monty-sdk/core';
import { hostFunction, memoryStore, MontyRuntime } from '@monty-sdk/runtime';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { z as z3 } from 'zod/v3';
import { MAJORS, seenBy } from './ai-models.ts';

function open(options = {}) {
  const runtime = new MontyRuntime(options);
  onTestFinished(() => runtime.dispose());
  return runtime;
}

describe.each(MAJORS)('AI SDK $major', ({ ai, model: scripted, withData }) => {
  const settings = (runtime, model) => ({
    model,
    prompt: 'Go.',
    tools: { python: montyTool(runtime) },
    stopWhen: ai.stepCountIs(9),
  });
  const ways = [
    { way: 'generateText', finish: async (options) => (await ai.generateText(options)).text },
    { way: 'streamText', finish: async (options) => ai.streamText(options).text },
  ];

  describe.each(ways)('$way', ({ finish }) => {
    test('runs the loop, with mistakes going back as text', async () => {
      const model = scripted([{ code: 'x = 6\n1/0' }], [{ code: 'x * 7' }, { code: 'x', restart: true }], 'Done.');
      expect(await finish(settings(open(), model))).toBe('Done.');
      expect(seenBy(model)).toEqual([
        { type: 'text', value: expect.stringContaining('ZeroDivisionError') },
        { type: 'text', value: 'Result:\n42' },
        { type: 'text', value: expect.stringContaining('NameError') },
      ]);
    });

    test('rejects with a FatalHostError, and the model is not asked again', async () => {
      const fatal = new FatalHostError('no database');
      const model = scripted([{ code: 'try:\n  await boom()\nexcept Exception:\n  pass' }], 'Retrying.');
      const runtime = open({ externalFunctions: { boom: () => Promise.reject(fatal) } });
      await expect(finish(settings(runtime, model))).rejects.toBe(fatal);
      expect(model.doGenerateCalls.length + model.doStreamCalls.length).toBe(1);
    });

    test('rejects when the store cannot save', async () => {
      const inner = memoryStore();
      let isDown = false;
      const put = (...args: Parameters<typeof inner.put>) =>
        isDown ? Promise.reject(new Error('down')) : inner.put(...args);
      const externalFunctions = { outage: () => void (isDown = true) };
      const runtime = open({ session: { store: { ...inner, put }, id: 'a' }, externalFunctions });
      const finished = finish(settings(runtime, scripted([{ code: 'outage()' }], 'Retrying.')));
      await expect(finished).rejects.toMatchObject({ code: 'save-failed' });
    });
  });

  test.each([1, 9])('a stream of up to %i steps gives its client an error part when the store fails', async (steps) => {
    const down = () => Promise.reject(new Error('down'));
    const runtime = open({ session: { id: 'a', store: { get: down, put: down, delete: down } } });
    const model = scripted([{ code: '1' }, { code: '2' }], 'Retrying.');
    const onError = vi.fn<(event: unknown) => void>();
    const tools = { python: { ...montyTool(runtime), title: 'A copy' } };
    const stream = ai.streamText({ model, prompt: 'Go.', tools, stopWhen: ai.stepCountIs(steps), onError });
    expect(await stream.toUIMessageStreamResponse().text()).toContain('"type":"error"');
    expect(onError.mock.calls[0]).toMatchObject([{ error: { code: 'store-unavailable' } }]);
    expect(model.doStreamCalls).toHaveLength(1);
  });

  test('an onResult that rejects ends the generation, and one that hangs does not hold it', async () => {
    const generate = (onResult) => {
      const tools = { python: montyTool(open(), { onResult }) };
      return ai.generateText({ model: scripted([{ code: '1' }], 'Done.'), prompt: 'Go.', tools });
    };
    await expect(generate(() => Promise.reject(new Error('no luck')))).rejects.toThrow('no luck');
    expect((await generate(() => new Promise(() => {}))).toolResults).toMatchObject([{ output: { value: 1 } }]);
  });

  test('gives the application plain JSON, and the model a schema and the functions', async () => {
    const model = scripted([{ code: '{1: 2**70, "s": {3}}' }, { code: '"x" * 200_000' }, { code: 5 }], 'Done.');
    const runtime = open({ functions: [hostFunction({ name: 'ping', handler: () => 1 })] });
    const { steps } = await ai.generateText(settings(runtime, model));
    expect(steps[0]!.toolResults.map(({ output }) => output)).toEqual([
      { status: 'ok', text: expect.any(String), value: { 1: '1180591620717411303424', s: [3] } },
      { status: 'ok', text: expect.any(String) },
    ]);
    expect(seenBy(model).find(({ type }) => type === 'error-text').value).toContain('must be a string of Python');
    expect(model.doGenerateCalls[0].tools).toMatchObject([
      { description: expect.stringContaining('def ping('), inputSchema: { required: ['code'] } },
    ]);
  });

  test("carries the caller's data and messages to a tool, and its abort signal", async () => {
    const stop = new AbortController();
    const execute = vi.fn<(input: object, options) => Promise<never>>(() => (stop.abort(), new Promise(() => {})));
    const functions = fromAiTools({ hang: ai.tool({ inputSchema: z.object({}), execute }) });
    const onResult = vi.fn<(result: object) => void>();
    const tools = { python: montyTool(open({ functions }), { onResult, data: { user: 'fallback' } }) };
    const model = scripted([{ code: 'await hang()' }], 'Unreached.');
    const options = { ...settings(open(), model), tools, ...withData({ user: 'ann' }), abortSignal: stop.signal };
    await expect(ai.generateText(options)).rejects.toThrow(/abort/i);
    expect(execute.mock.calls[0]![1]).toMatchObject({
      abortSignal: { aborted: true },
      context: { user: 'ann' },
      experimental_context: { user: 'ann' },
      messages: [{ role: 'user', content: 'Go.' }],
    });
    expect(onResult.mock.calls).toMatchObject([[{ error: { kind: 'cancelled' } }]]);
  });

  test('overlaps the parallel calls of a stateless runtime', async () => {
    const waiting: (() => void)[] = [];
    const meet = () => new Promise<void>((go) => waiting.push(go) === 2 && waiting.forEach((each) => each()));
    const model = scripted([{ code: 'await meet()\n1' }, { code: 'await meet()\n2' }], 'Done.');
    await ai.generateText(settings(open({ stateless: true, externalFunctions: { meet } }), model));
    expect(seenBy(model).map(({ value }) => value)).toEqual(['Result:\n1', 'Result:\n2']);
  });

  describe('fromAiTools', () => {
    const zod3 = z3.object({ n: z3.number().int().min(1), tag: z3.enum(['a', 'b']).optional() });
    const json = { type: 'object', properties: { n: { type: 'integer', minimum: 1 } }, required: ['n'] };
    const validate = (value) =>
      value.n > 0 ? { success: true as const, value } : { success: false as const, error: new Error('too small') };

    test.each([
      ['zod', z.object({ n: z.int().min(1) })],
      ['zod 3', zod3],
      ['zod/mini', mini.object({ n: mini.int().check(mini.minimum(1)), more: mini.optional(mini.array(mini.null())) })],
      ['zodSchema', ai.zodSchema(zod3)],
      ['jsonSchema', ai.jsonSchema(json as never)],
      ['jsonSchema with a validator', ai.jsonSchema(json as never, { validate })],
      ['a lazy schema', () => ai.jsonSchema(json as never)],
    ])('keeps the validation of %s', async (_, inputSchema) => {
      const execute = vi.fn<(input: { n: number }) => number>(({ n }) => n * 2);
      const runtime = open({ functions: fromAiTools({ double: { description: 'Doubles.', inputSchema, execute } }) });
      expect(runtime.stubs()).toMatch(/async def double\(n: int\b[^]*Doubles\./);
      expect(unwrap(await runtime.execute('await double(21)').result)).toBe(42);
      expect(await runtime.execute('await double(0)').result).toMatchObject({ error: { type: 'ValueError' } });
      expect(execute).toHaveBeenCalledOnce();
    });

    test('gives the last value of a streaming tool, as JSON unless it has an outputSchema', async () => {
      const inputSchema = z.object({});
      const functions = fromAiTools({
        streaming: ai.tool({
          inputSchema,
          async *execute() {
            yield 'working';
            yield { at: new Date(0), url: new URL('https://example.com') };
          },
        }),
        typed: ai.tool({ inputSchema, outputSchema: z.object({ total: z.number() }), execute: () => ({ total: 1 }) }),
      });
      expect(await open({ functions }).execute('[await streaming(), await typed()]').result).toMatchObject({
        repr: "[{'at': '1970-01-01T00:00:00.000Z', 'url': 'https://example.com/'}, {'total': 1.0}]",
      });
    });
  });
});

test.each([
  [z.object({ usd: z.number().transform((cents) => cents / 100) }), { usd: 12.5, secret: 1 }, "{'usd': 12.5}"],
  [z.object({ n: z.string().transform(Number) }), { n: 5, secret: 1 }, "{'n': 5}"],
  [z.object({ a: z.int() }).transform(({ a }) => ({ a, b: a })), { a: 1, b: 2, secret: 1 }, "{'a': 1, 'b': 2}"],
  [z.array(z.object({ paid: z.boolean().default(true) })), [{ secret: 1 }], '[{}]'],
  [z.looseObject({}), { more: 1 }, "{'more': 1}"],
  [
    z3.object({ rows: z3.array(z3.object({ n: z3.string().transform(Number) })) }),
    { rows: [{ n: 5, secret: 1 }] },
    "{'rows': [{'n': 5}]}",
  ],
])('outputSchema %# strips fields, and changes no value', async (outputSchema, result, repr) => {
  const runtime = open({ functions: fromAiTools({ give: { outputSchema, execute: () => result } }) });
  expect(await runtime.execute('await give()').result).toMatchObject({ repr });
});

test("a tool gets the other options of the AI SDK's call", async () => {
  const tool = montyTool(
    open({ functions: fromAiTools({ where: { execute: (_, call) => call.experimental_sandbox } }) }),
  );
  expect(await tool.execute({ code: 'await where()' }, { experimental_sandbox: 'box' } as never)).toMatchObject({
    value: 'box',
  });
});

test('a zod 3 schema gives a full signature, even one that refers to itself', () => {
  const node = z3.object({ name: z3.string(), children: z3.lazy(() => z3.array(node)) });
  const inputSchema = z3.object({
    size: z3.enum(['s', 'm']).default('s').describe('How big.'),
    ids: z3.array(z3.union([z3.string(), z3.literal(0)])).refine(() => true),
    note: z3.string().nullable(),
    tree: node.optional(),
  });
  const stubs = open({ functions: fromAiTools({ order: { inputSchema, execute: () => 1 } }) }).stubs();
  expect(stubs).toMatch(/order\(ids: list\[Literal\[0\] \| str\], note: str \| None, size: Literal\["s", "m"\]/);
  expect(stubs).toContain('How big.');
});

test("data that does not fit a tool's contextSchema is the host's fault", async () => {
  const whoami = { contextSchema: z.object({ user: z.string() }), execute: (_, { context }) => context };
  const runtime = open({ functions: fromAiTools({ whoami }) });
  const fitting = runtime.execute('await whoami()', { data: { user: 'ann', secret: 1 } });
  expect(unwrap(await fitting.result)).toEqual({ user: 'ann' });
  await expect(runtime.execute('await whoami()').result).rejects.toBeInstanceOf(FatalHostError);
});

test('refuses a wrong set-up', () => {
  expect(() => fromAiTools({ search: { type: 'provider', inputSchema: z.object({}) } })).toThrow('no execute');
  expect(() => fromAiTools({ search: {} })).toThrow('no AI SDK tool');
  const late = { inputSchema: { jsonSchema: Promise.resolve({}) }, execute: () => 1 };
  expect(() => fromAiTools({ late })).toThrow('inputSchema of "late" is a promise');
  expect(() => montyTool({} as never)).toThrow('montyTool needs a MontyRuntime');
});
