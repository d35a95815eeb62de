// The providers' own SDKs judge the strict schemas: each must take ours, and find nothing to change.
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import { ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { convertToOpenAITool } from '@langchain/core/utils/function_calling';
import { makeExecutePython } from '@monty-sdk/agents/deepagents';
import { hostFunction, MontyRuntime } from '@monty-sdk/runtime';
import { toStrictJsonSchema } from 'openai/lib/transform';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { z as z3 } from 'zod/v3';

const tree = z.object({
  name: z.string(),
  get children() {
    return z.array(tree);
  },
});
const INPUTS = {
  plain: z.object({ q: z.string().min(2).describe('What.'), n: z.int().max(9).default(3), at: z.date().optional() }),
  union: z.discriminatedUnion('k', [
    z.strictObject({ k: z.literal('a'), x: z.string() }),
    z.strictObject({ k: z.literal('b') }),
  ]),
  set: z.object({ tags: z.set(z.string()) }),
  tuple: z.object({ at: z.tuple([z.number(), z.string()]) }),
  '2odata': z.object({ $filter: z.string(), 'page[size]': z.int().optional() }),
  both: z.object({ who: z.intersection(z.object({ a: z.url() }), z.object({ b: z.boolean().optional() })) }),
  three: z3.object({ p: z3.enum(['a', 'b']).nullable(), ids: z3.set(z3.number()) }),
  old: {
    $schema: 'http://json-schema.org/draft-04/schema#',
    type: 'object',
    properties: { p: { type: 'array', items: [{ type: 'number' }] }, n: { $ref: '#/definitions/N' } },
    definitions: { N: { type: 'number', minimum: 0, exclusiveMinimum: true, nullable: true } },
  },
  none: undefined,
  tree,
  free: z.object({ extra: z.record(z.string(), z.unknown()) }),
};
const functions = Object.entries(INPUTS).map(([name, input]) =>
  hostFunction({ name, input: input as object, output: z.array(z.unknown()), handler: (args) => [args] }),
);
const runtime = new MontyRuntime({ functions });

function* partsOf(schema) {
  yield schema;
  const { properties = {}, $defs = {}, anyOf = [], prefixItems = [], items } = schema;
  for (const part of [
    ...Object.values({ ...properties, ...$defs }),
    ...anyOf,
    ...prefixItems,
    ...(items ? [items] : []),
  ]) {
    yield* partsOf(part);
  }
}

test('every root is one object, every array has items, and MCP 1 takes the list', () => {
  const schemas = [
    ...runtime.toolSchemas('anthropic').map(({ input_schema }) => input_schema),
    ...runtime.toolSchemas('openai-responses').map(({ parameters }) => parameters),
    ...runtime.toolSchemas('gemini').map(({ parametersJsonSchema }) => parametersJsonSchema),
  ];
  for (const schema of [...schemas, ...runtime.schemas.map(({ inputSchema }) => inputSchema)]) {
    expect(schema).toMatchObject({ type: 'object', properties: {} });
    expect(Object.keys(schema).filter((key) => /Of$|^\$ref$/.test(key))).toEqual([]);
  }
  const arrays = schemas.flatMap((schema) => [...partsOf(schema)]).filter(({ type }) => type === 'array');
  expect(arrays.filter(({ items }) => typeof items !== 'object' || Array.isArray(items))).toEqual([]);
  expect(ListToolsResultSchema.safeParse({ tools: runtime.schemas }).error).toBeUndefined();
});

test('OpenAI takes the strict ones, and only a free-form dict is left loose', () => {
  const tools = runtime.toolSchemas('openai-chat', { strict: true }).map((tool) => tool.function);
  expect(tools.filter(({ strict }) => !strict).map(({ name }) => name)).toEqual(['free']);
  for (const { parameters } of tools.filter(({ strict }) => strict)) {
    expect(toStrictJsonSchema(parameters as never)).toEqual(parameters);
  }
  expect(tools[0]!.parameters.properties).toMatchObject({
    q: { type: 'string', description: 'What. (minLength: 2)' },
    n: { anyOf: [{ type: 'integer', maximum: 9 }, { type: 'null' }] },
  });
});

test('Anthropic takes the strict ones, up to the number that it allows', () => {
  const tools = runtime.toolSchemas('anthropic', { strict: true });
  expect(tools.filter(({ strict }) => !strict).map(({ name }) => name)).toEqual(['tree', 'free']);
  const withoutEnumTypes = (schema) => JSON.stringify(schema).replace(/"type":"\w+",(?="enum")/g, '');
  for (const { input_schema } of tools.filter(({ strict }) => strict)) {
    expect(transformJSONSchema(input_schema)).toEqual(JSON.parse(withoutEnumTypes(input_schema)));
  }
  const many = Array.from({ length: 25 }, (_, at) => hostFunction({ name: `f${at}`, handler() {} }));
  const strict = new MontyRuntime({ functions: many }).toolSchemas('anthropic', { strict: true });
  expect(strict.filter((tool) => tool.strict)).toHaveLength(20);
});

test('Gemini gets only the keywords that it documents', () => {
  const known =
    'type format description enum items minItems maxItems minimum maximum anyOf properties additionalProperties required';
  const parts = runtime.toolSchemas('gemini').flatMap(({ parametersJsonSchema }) => [...partsOf(parametersJsonSchema)]);
  expect(parts.flatMap(Object.keys).filter((key) => !known.split(' ').includes(key))).toEqual([]);
});

test("invoke takes what a model sends: respelt names, and a strict model's nulls", async () => {
  const { name, parametersJsonSchema } = runtime.toolSchemas('gemini')[4]!;
  expect([name, Object.keys(parametersJsonSchema.properties as object)]).toEqual([
    '_2odata',
    ['_filter', 'page_size_'],
  ]);
  expect(await runtime.invoke(name, { _filter: 'a', page_size_: 2 })).toEqual([{ $filter: 'a', 'page[size]': 2 }]);
  expect(await runtime.invoke('union', { k: 'b', x: null })).toEqual([{ k: 'b' }]);
  expect(await runtime.invoke('plain', { q: 'ab', n: null, at: null })).toEqual([{ q: 'ab', n: 3 }]);
  expect(await runtime.invoke('set', { tags: ['a'] })).toEqual([{ tags: new Set(['a']) }]);
});

test("LangChain's Python tool suits strict mode, and restart may still be null or left out", async () => {
  const python = makeExecutePython({ typeCheck: false });
  const { parameters } = convertToOpenAITool(python, { strict: true }).function;
  expect(toStrictJsonSchema(parameters as never)).toEqual(parameters);
  expect([await python.invoke({ code: '1' }), await python.invoke({ code: '2', restart: null })]).toEqual([
    'Result:\n1',
    'Result:\n2',
  ]);
});
