import { createMCPClient as aiClient1 } from '@ai-sdk/mcp';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { createMcpHandler, InMemoryTransport, McpServer, Server } from '@modelcontextprotocol/server';
import { fromAiTools } from '@monty-sdk/agents/ai';
import { mcpExtension } from '@monty-sdk/agents/mcp';
import { unwrap } from '@monty-sdk/core';
import { hostFunction, MontyRuntime } from '@monty-sdk/runtime';
import { createMCPClient as aiClient2 } from 'ai-mcp-2';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { GENERATIONS, inMemory } from './mcp-generations.ts';

const text = (...texts: string[]) => ({ content: texts.map((each) => ({ type: 'text' as const, text: each })) });
const tool = (properties = {}, more = {}, name = 't') => ({
  name,
  inputSchema: { type: 'object', properties, ...more },
});
const valueOf = async (runtime, code, options?) => unwrap(await runtime.execute(code, options).result);

function open(options) {
  const runtime = new MontyRuntime(options);
  onTestFinished(() => runtime.dispose());
  return runtime;
}

/** A client that checks nothing, and by default answers with what it was sent. */
function clientOf(tools, answer = (params): object => ({ content: [], structuredContent: params.arguments })) {
  return { listTools: async () => ({ tools }), callTool: async (params) => answer(params) };
}

async function over(client, options = {}, runtimeOptions = {}) {
  return open({ extensions: [await mcpExtension(client, { namespace: 's', ...options })], ...runtimeOptions });
}

describe('arguments', () => {
  test.each([
    [{ type: 'string', pattern: '^[\\w-.]+$' }, 'a.b'],
    [{ type: 'string', pattern: '(?i)^[a-z]+$' }, 'Ab'],
    [{ type: 'string', pattern: '\\A[a-z]+\\z' }, 'ab'],
    [{ type: 'string', pattern: '^[[:alnum:]]+$' }, 'ab'],
    [{ type: 'string', pattern: '^\\w+$' }, 'Köln'],
    [{ type: 'string', pattern: '^(a+)+$' }, `${'a'.repeat(99)}!`],
    [{ type: 'string', format: 'date-time' }, '2026-01-02T10:00'],
    [{ type: 'number', minimum: 0, exclusiveMinimum: true }, 0.5],
    [{ type: 'object', required: true, example: { id: 'a' }, properties: { b: { default: 1 } } }, {}],
    [{ type: 'object', patternProperties: { '(?i)^x': {} }, additionalProperties: false }, { X: 1 }],
    [{ oneOf: [{ pattern: '(?i)a' }, { pattern: '(?i)b' }] }, 'a'],
    [{ not: { pattern: '(?i)a' } }, 'b'],
    [{ $ref: '#/components/schemas/Note' }, null],
    [{ type: 'file', enum: 'a', items: 3 }, 'x'],
  ])('%j lets its value through, and nothing is added', async (v, value) => {
    const components = { schemas: { Note: { type: 'string', nullable: true } } };
    const listed = tool({ v, sort: { enum: ['asc'], default: 'asc' } }, { components, required: ['sort'] });
    expect(await valueOf(await over(clientOf([listed])), 'await s_t(v=v)', { inputs: { v: value } })).toEqual({
      v: value,
    });
  });

  test.each([
    [{ type: 'string', pattern: '^[a-z]+$' }, '"A"'],
    [{ type: 'number', minimum: 0, exclusiveMinimum: true }, '0'],
  ])('%j still stops what is sure to fail', async (v, python) => {
    const result = await (await over(clientOf([tool({ v })]))).execute(`await s_t(${python})`).result;
    expect(result).toMatchObject({ error: { type: 'ValueError' }, calls: [{ outcome: 'invalid' }] });
  });

  test('an id is never rounded on its way out', async () => {
    const runtime = await over(clientOf([tool({ id: { type: 'number' } })]));
    expect(await valueOf(runtime, 'await s_t(2**60 + 1)')).toEqual({ id: '1152921504606846977' });
  });

  test('names that clash get their own, whatever the order of the list', async () => {
    const dates = { DateSent: {}, 'DateSent<': {}, 'DateSent>': {} };
    const tools = ['user.get', 'user_get', 'user-get', 'mine'].map((name) => tool(dates, {}, name));
    const functions = [hostFunction({ name: 's-mine', handler: () => 'own' })];
    for (const listed of [tools.slice(0, 3), tools.slice(0, 3).toReversed()]) {
      const runtime = await over(
        clientOf(listed, (params) => text(JSON.stringify(params))),
        { parseJson: true },
        { functions },
      );
      const code = '[await s_user_dot_get(DateSent_lt=1), await s_user_get(2), await s_user_dash_get(DateSent_gt=3)]';
      expect(await valueOf(runtime, code)).toEqual([
        { name: 'user.get', arguments: { 'DateSent<': 1 } },
        { name: 'user_get', arguments: { DateSent: 2 } },
        { name: 'user-get', arguments: { 'DateSent>': 3 } },
      ]);
      const names = runtime.toolSchemas('anthropic').map(({ name }) => name);
      const answers = await Promise.all(names.slice(1).map((name) => runtime.invoke(name)));
      expect(answers).toMatchObject(listed.map(({ name }) => ({ name })));
    }
  });
});

describe('results', () => {
  const giving = (result, outputSchema?, options?) =>
    over(
      clientOf([{ ...tool(), outputSchema }], () => result),
      options,
    );
  const structured = (structuredContent) => ({ content: [], structuredContent });
  const object = (properties) => ({ type: 'object', properties });

  test('gain no defaults, and one that breaks its schema comes with a warning', async () => {
    const schema = object({ paid: { type: 'boolean', default: true }, note: { type: 'string' } });
    const result = await (await giving(structured({ note: null }), schema)).execute('await s_t()').result;
    expect(result).toMatchObject({
      repr: "{'note': None}",
      warnings: [{ message: expect.stringContaining("['note']") }],
    });
  });

  test.each([object({ rows: { items: object({ id: { type: 'integer' } }) } }), undefined])(
    'a rounded integer is an error that names its field',
    async (schema) => {
      const runtime = await giving(structured({ rows: [{ id: 1 }, { id: 2 ** 60 }] }), schema);
      expect(await runtime.execute('await s_t()').result).toMatchObject({
        error: { message: expect.stringContaining("result['rows'][1]['id']") },
      });
    },
  );

  test('content beside a structured value becomes outputs, unless it repeats the value', async () => {
    const image = { type: 'image', mimeType: 'image/png', data: 'iVBORw0KGgo=' };
    const content = [...text('{"rows": [{"b": 2, "a": 1}]}', '[{"a": 1, "b": 2}]', 'Only page 1.').content, image];
    const runtime = await giving({ content, structuredContent: { rows: [{ a: 1, b: 2 }] } });
    expect(await runtime.execute('await s_t()').result).toMatchObject({
      value: { rows: [{ a: 1, b: 2 }] },
      outputs: [{ type: 'text', text: 'Only page 1.' }, { type: 'image' }],
    });
  });

  test('a large float is no such integer', async () => {
    const runtime = await giving(structured({ a: 1e18, b: 6e23 }), object({ a: { type: 'number' } }));
    expect(await runtime.execute('await s_t()').result).toMatchObject({ repr: "{'a': 1e+18, 'b': 6e+23}" });
  });

  test('a broken character is replaced, with one warning', async () => {
    const result = await (await giving(text('cut \ud83d'))).execute('await s_t()\nawait s_t()').result;
    expect(result).toMatchObject({ value: 'cut \ufffd', warnings: [{ rule: 'broken-text' }] });
  });

  test.each([
    [
      text('{"id": 9007199254740993, "s": "1.0 \\" 2.0", "n": [1.0, -0.5]}'),
      `{'id': 9007199254740993, 's': '1.0 " 2.0', 'n': [1.0, -0.5]}`,
    ],
    [text('{"a": 1}', '{"a": 2}'), "[{'a': 1}, {'a': 2}]"],
    [text('{not json'), "'{not json'"],
  ])('parseJson reads %j as json.loads would', async (result, repr) => {
    const runtime = await giving(result, undefined, { parseJson: true });
    expect(await runtime.execute('await s_t()').result).toMatchObject({ repr });
  });

  test('help shows the shape that a function gave, with no values, and only in that runtime', async () => {
    const rows = [
      { id: 7, email: 'ann@example.com', tags: ['secret'] },
      { id: 8, email: null },
    ];
    const answer = () => text(JSON.stringify({ rows, seen: { 'ann@example.com': 1.5 } }));
    const shape = `{'rows': list[{'id': int, 'email': str | None, 'tags': NotRequired[list[str]]}], 'seen': dict[str, float]}`;
    for (const [parseJson, prefix] of [
      [true, ''],
      [false, 'str, from which json.loads gives '],
    ] as const) {
      const extensions = [await mcpExtension(clientOf([tool()], answer), { namespace: 's', parseJson })];
      const [runtime, other] = [open({ extensions }), open({ extensions })];
      const prompt = runtime.systemPrompt();
      expect((await runtime.execute('await s_t()\nhelp(s_t)').result).stdout).toContain(
        `has given: ${prefix}${shape}\n`,
      );
      expect((await other.execute('help("s_t")').result).stdout).not.toContain('has given');
      expect(runtime.systemPrompt()).toBe(prompt);
    }
  });
});

test("clientFor picks each tenant's client, and needsApproval sees the call", async () => {
  const listed = [tool({ cents: { type: 'integer' } })];
  const clients = { a: clientOf(listed, () => text('a')), b: clientOf(listed, () => text('b')) };
  const runtime = await over(clientOf(listed), {
    clientFor: async ({ data }) => clients[data],
    needsApproval: ({ name }, { cents }, { data }) => name === 't' && data === 'b' && cents > 100,
  });
  expect(await valueOf(runtime, 'await s_t(500)', { data: 'a' })).toBe('a');
  expect(await valueOf(runtime, 'await s_t(5)', { data: 'b' })).toBe('b');
  expect(await runtime.execute('await s_t(5)', { data: 'c' }).result).toMatchObject({
    error: { message: expect.stringContaining('clientFor must give a connected MCP client') },
  });
  const { approvals } = (await runtime.execute('await s_t(500)', { data: 'b' }).result) as never as {
    approvals: { id: string }[];
  };
  expect(unwrap(await runtime.resume({ [approvals[0]!.id]: true }, { data: 'b' }).result)).toBe('b');
});

describe('the list of tools', () => {
  test.each(GENERATIONS)(
    'is followed between runs through a $name client, and old names keep their meaning',
    async (generation) => {
      const server = new McpServer({ name: 's', version: '1' });
      server.registerTool('a.b', {}, () => text('old'));
      const login = server.registerTool('login', {}, () => {
        server.registerTool('a_b', {}, () => text('new'));
        login.remove();
        return text('in');
      });
      const runtime = await over(await inMemory(generation, server));
      expect(await valueOf(runtime, 'await s_login()')).toBe('in');
      expect(await valueOf(runtime, '[await s_a_b(), await s_a_b_()]')).toEqual(['old', 'new']);
      expect(runtime.systemPrompt()).not.toContain('s_login');
      expect(await runtime.execute('await s_login()').result).toMatchObject({ error: { type: 'NameError' } });
    },
  );

  test("is followed on the protocol of 2026, and the application's own handler still hears", async () => {
    const names = ['a'];
    const handler = createMcpHandler(() => {
      const server = new McpServer({ name: 's', version: '1' });
      for (const name of names) server.registerTool(name, {}, () => text(name));
      return server;
    });
    const client = new Client({ name: 'c', version: '1' }, { versionNegotiation: { mode: 'auto' } });
    const heard = vi.fn<() => void>();
    client.setNotificationHandler('notifications/tools/list_changed', heard);
    const fetch = (url, init) => handler.fetch(new Request(url, init));
    await client.connect(new StreamableHTTPClientTransport(new URL('http://localhost/mcp'), { fetch }));
    onTestFinished(() => client.close());
    const runtime = await over(client);
    expect(client.getProtocolEra()).toBe('modern');
    names.push('b');
    handler.notify.toolsChanged();
    await vi.waitFor(() => expect(runtime.systemPrompt()).toContain('s_b('), 60_000);
    expect(await valueOf(runtime, 'await s_b()')).toBe('b');
    expect(heard).toHaveBeenCalled();
  });

  test.each([
    [(cursor) => (cursor === undefined ? { tools: [tool({}, {}, 'a')], nextCursor: '' } : { tools: [tool()] }), 2],
    [() => ({ tools: [tool()], nextCursor: '' }), 1],
  ])('goes on past an empty cursor, and still ends', async (page, length) => {
    const runtime = await over({ ...clientOf([]), listTools: async (params) => page(params?.cursor) });
    expect(runtime.schemas).toHaveLength(length);
  });
});

test.each([aiClient1, aiClient2])(
  'a client of @ai-sdk/mcp works either way, and its failures raise',
  async (create) => {
    const server = new Server({ name: 's', version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', ({ params }) =>
      params?.cursor
        ? { tools: [tool({ q: { type: 'string' } }, {}, 'echo')] }
        : { tools: [tool({}, {}, 'pay')], nextCursor: '2' },
    );
    server.setRequestHandler('tools/call', ({ params }) =>
      params.name === 'pay' ? { ...text('declined'), isError: true } : text(JSON.stringify(params.arguments)),
    );
    const [near, far] = InMemoryTransport.createLinkedPair();
    await server.connect(far);
    const client = await create({ transport: near as never });
    onTestFinished(() => client.close());
    const schemas = { pay: { inputSchema: z.object({}), outputSchema: z.object({ receipt: z.string() }) } };
    for (const tools of [await client.tools(), await client.tools({ schemas })]) {
      const result = await open({ functions: fromAiTools(tools as never) }).execute('await pay()').result;
      expect(result).toMatchObject({ error: { type: 'RuntimeError', message: 'declined' } });
    }
    expect(await valueOf(await over(client), 'await s_echo("x")')).toBe('{"q":"x"}');
  },
);
