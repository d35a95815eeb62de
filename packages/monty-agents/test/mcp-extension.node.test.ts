import { Server } from '@modelcontextprotocol/server';
import { createMcpServer, mcpExtension } from '@monty-sdk/agents/mcp';
import { unwrap } from '@monty-sdk/core';
import { MontyRuntime } from '@monty-sdk/runtime';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GENERATIONS, inMemory, overStdio } from './mcp-generations.ts';

const text = (...texts: string[]) => ({ content: texts.map((each) => ({ type: 'text', text: each })) });
const object = (properties = {}) => ({ type: 'object', properties, required: Object.keys(properties) });

/** Lists one tool a page. */
function serverOf(tools) {
  const server = new Server({ name: 'tools', version: '1' }, { capabilities: { tools: {} } });
  const listed = Object.entries<{ schemas?: object }>(tools).map(([name, { schemas }]) => ({
    name,
    inputSchema: { type: 'object' as const },
    ...schemas,
  }));
  server.setRequestHandler('tools/list', ({ params }) => {
    const at = Number(params?.cursor ?? 0);
    return { tools: listed.slice(at, at + 1), ...(at + 1 < listed.length && { nextCursor: String(at + 1) }) };
  });
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => tools[params.name].run(params.arguments, mcpReq));
  return server;
}

describe.each(GENERATIONS)('through a $name client', (generation) => {
  async function runtimeOver(tools, options = {}) {
    const client = await inMemory(generation, serverOf(tools));
    const runtime = new MontyRuntime({ extensions: [await mcpExtension(client, { namespace: 'm', ...options })] });
    onTestFinished(() => runtime.dispose());
    return runtime;
  }

  test('tools on every page give structured, text, mixed and empty results', async () => {
    const runtime = await runtimeOver({
      'get-user': {
        schemas: {
          inputSchema: object({ id: { type: 'integer' } }),
          outputSchema: object({ id: { type: 'integer' } }),
        },
        run: (args) => ({ ...text('ignored'), structuredContent: args }),
      },
      lines: { run: () => text('{"a":', '1}') },
      picture: { run: () => ({ content: [{ type: 'image', mimeType: 'image/png', data: 'AP8=' }] }) },
      nothing: { run: () => text() },
    });
    const code = 'import asyncio\nawait asyncio.gather(m_get_user(7), m_lines(), m_picture(), m_nothing())';
    expect(unwrap(await runtime.execute(code).result)).toEqual([
      { id: 7 },
      '{"a":\n1}',
      [{ type: 'image', mimeType: 'image/png', data: new Uint8Array([0, 255]) }],
      null,
    ]);
    expect(runtime.stubs()).toContain('async def m_get_user(id: int)');
  });

  test('errors are exceptions, and a bad call never reaches the server', async () => {
    const run = vi.fn<() => object>(() => ({ ...text('no such row'), isError: true }));
    const runtime = await runtimeOver({
      fail: { schemas: { inputSchema: object({ n: { type: 'integer' } }) }, run },
      crash: { run: () => Promise.reject(new Error('it broke')) },
    });
    const errorOf = async (code) => ((await runtime.execute(code).result) as { error?: object }).error;
    expect(await errorOf('await m_fail("x")')).toMatchObject({ type: 'TypeError' });
    expect(run).not.toHaveBeenCalled();
    expect(await errorOf('await m_fail(1)')).toMatchObject({ type: 'RuntimeError', message: 'no such row' });
    expect(await errorOf('await m_crash()')).toMatchObject({ message: expect.stringContaining('it broke') });
  });

  test('progress comes through, and cancelling the run cancels the call on the server', async () => {
    let signal: AbortSignal | undefined;
    const runtime = await runtimeOver({
      slow: {
        async run(_, request) {
          signal = request.signal;
          const params = { progressToken: request._meta.progressToken, progress: 1, total: 4 };
          await request.notify({ method: 'notifications/progress', params });
          return new Promise(() => {});
        },
      },
    });
    const run = runtime.execute('await m_slow()');
    for await (const event of run.events) if (event.type === 'call-progress' && event.text === '1 of 4') run.cancel();
    expect(await run.result).toMatchObject({ error: { kind: 'cancelled' } });
    await vi.waitFor(() => expect(signal?.aborted).toBe(true), 60_000);
  });

  test('tools can be left out, or made to need approval', async () => {
    const run = () => text('done');
    const options = { filter: ({ name }) => name !== 'hidden', needsApproval: ({ name }) => name === 'drop' };
    const runtime = await runtimeOver({ hidden: { run }, drop: { run } }, options);
    expect(runtime.schemas.map(({ name }) => name)).toEqual(['m_drop']);
    expect(await runtime.execute('await m_drop()').result).toMatchObject({ approvals: [{ name: 'm_drop' }] });
  });

  test('many servers, one of them over stdio, go behind one tool', async () => {
    const extensions = [
      await mcpExtension(await overStdio(generation, 'adder-server.js'), { namespace: 'math' }),
      await mcpExtension(await inMemory(generation, serverOf({ hi: { run: () => text('hi') } })), { namespace: 'm' }),
    ];
    const client = await inMemory(
      generation,
      createMcpServer(() => new MontyRuntime({ extensions })),
    );
    const code = '(await m_hi()) * (await math_add(1, b=2))["sum"]';
    const { content } = await client.callTool({ name: 'python', arguments: { code } });
    expect(content).toEqual(text("Result:\n'hihihi'").content);
  });
});

test('refuses what is no client, a missing namespace, and a list that never ends', async () => {
  const client = { listTools: async () => ({ tools: [], nextCursor: 'again' }), callTool: async () => ({}) };
  await expect(mcpExtension({} as never, { namespace: 'm' })).rejects.toThrow('needs a connected MCP client');
  await expect(mcpExtension(client, { namespace: 'm' })).rejects.toThrow('does not end');
  const empty = { ...client, listTools: async () => ({ tools: [] }) };
  await expect(mcpExtension(empty, {} as never)).rejects.toThrow('namespace');
});
