import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { createMcpServer } from '@monty-sdk/agents/mcp';
import { FatalHostError } from '@monty-sdk/core';
import { defineExtension, hostFunction, memoryStore, MontyRuntime } from '@monty-sdk/runtime';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GENERATIONS, inMemory, overStdio } from './mcp-generations.ts';

function serve(runtimeOptions = {}, options = {}) {
  const server = createMcpServer(() => new MontyRuntime(runtimeOptions), options);
  onTestFinished(() => server.close());
  return server;
}

describe.each(GENERATIONS)('a $name client', (generation) => {
  const call = (client, input, options?) => generation.call(client, { name: 'python', arguments: input }, options);
  const run = async (client, code) => (await call(client, { code })).content[0].text;

  test('finds one tool, which describes the functions', async () => {
    const client = await inMemory(generation, serve({ functions: [hostFunction({ name: 'ping', handler: () => 1 })] }));
    const { tools } = await client.listTools();
    expect(tools).toMatchObject([{ name: 'python', inputSchema: { required: ['code'] } }]);
    expect(tools[0].description).toContain('def ping(');
  });

  test('has a session of its own, which restart clears', async () => {
    const server = serve();
    const [first, second] = [await inMemory(generation, server), await inMemory(generation, server)];
    await run(first, 'x = 41');
    expect(await call(first, { code: 'x + 1' })).toMatchObject({ content: [{ text: 'Result:\n42' }], isError: false });
    expect(await run(second, 'x')).toContain('NameError');
    expect(await call(first, { code: 'x', restart: true })).toMatchObject({ isError: true });
  });

  test('gets mistakes as text, and an unknown tool as a protocol error', async () => {
    const client = await inMemory(generation, serve());
    expect(await run(client, '1/0')).toContain('ZeroDivisionError');
    expect(await call(client, undefined)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(`"code" must be`) }],
    });
    await expect(generation.call(client, { name: 'bash', arguments: {} })).rejects.toThrow('only tool here is python');
  });

  test('cancels a run, and keeps its variables', async () => {
    const stop = new AbortController();
    const client = await inMemory(generation, serve({ externalFunctions: { started: () => stop.abort() } }));
    await run(client, 'x = 1');
    const endless = call(client, { code: 'x = 2\nstarted()\nwhile True: pass' }, { signal: stop.signal });
    await expect(endless).rejects.toThrow(/abort/i);
    expect(await run(client, 'x')).toBe('Result:\n1');
  });

  test('has its runtime disposed when it leaves', async () => {
    const onDispose = vi.fn<() => void>();
    const client = await inMemory(
      generation,
      serve({ extensions: [defineExtension({ namespace: 'a', functions: [], onDispose })] }),
    );
    await run(client, '1');
    await client.close();
    await vi.waitFor(() => expect(onDispose).toHaveBeenCalledOnce(), 60_000);
  });

  test("gets the host's failures as protocol errors, while the application gets the cause", async () => {
    const [fatal, down] = [new FatalHostError('secret detail'), new Error('store is down')];
    const onError = vi.fn<(error: unknown) => void>();
    const boom = () => Promise.reject(fatal);
    const store = { ...memoryStore(), get: () => Promise.reject(down) };
    for (const options of [{ externalFunctions: { boom } }, { session: { store, id: 'a' } }]) {
      const client = await inMemory(generation, serve(options, { onError }));
      await expect(run(client, 'await boom()')).rejects.toThrow('through no fault of the code');
    }
    const [[first], [second]] = onError.mock.calls as [[Error], [Error]];
    expect(first).toBe(fatal);
    expect([second, second.cause]).toContain(down);
  });

  test('is denied calls that need approval, and is not left stuck', async () => {
    const handler = vi.fn<() => void>();
    const client = await inMemory(
      generation,
      serve({ functions: [hostFunction({ name: 'pay', needsApproval: true, handler })] }),
    );
    const [denied, next] = await Promise.all([run(client, 'pay()'), run(client, '2')]);
    expect(denied).toMatch(/PermissionError.*nobody can be asked/);
    expect(next).toBe('Result:\n2');
    expect(handler).not.toHaveBeenCalled();
  });

  test.each(['connect', 'serveStdio'])('works over stdio, by %s', async (way) => {
    const client = await overStdio(generation, 'python-server.js', [way]);
    await run(client, 'print("not a message")\nx = 6');
    expect(await run(client, 'x * 7')).toBe('Result:\n42');
  });
});

test('serves the newest protocol through serveStdio', async () => {
  const modern = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: 'auto' } });
  await overStdio(GENERATIONS[1], 'python-server.js', ['serveStdio'], modern);
  await modern.callTool({ name: 'python', arguments: { code: 'x = 6' } });
  expect(modern.getProtocolEra()).toBe('modern');
  expect(await modern.callTool({ name: 'python', arguments: { code: 'x' } })).toMatchObject({ isError: false });
});

test.each(['legacy', 'auto'] as const)(
  'over HTTP, in %s mode, each request has a runtime, which is disposed',
  async (mode) => {
    let attached = 0;
    const counting = { namespace: 'a', functions: [], onAttach: () => ++attached, onDispose: () => --attached };
    const session = { store: memoryStore(), id: 'user' };
    const handler = createMcpHandler(serve({ session, extensions: [defineExtension(counting)] }).factory);
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
    const fetch = (url, init) => handler.fetch(new Request(url, init));
    await client.connect(new StreamableHTTPClientTransport(new URL('http://localhost/'), { fetch }));
    onTestFinished(() => client.close());
    await client.callTool({ name: 'python', arguments: { code: 'x = 6' } });
    expect(await client.callTool({ name: 'python', arguments: { code: 'x' } })).toMatchObject({ isError: false });
    await vi.waitFor(() => expect(attached).toBe(0), 60_000);
  },
);

test('keeps a shared runtime until its last connection closes, and then says what is wrong', async () => {
  const runtime = new MontyRuntime();
  const server = createMcpServer(() => runtime);
  const [first, second] = [await inMemory(GENERATIONS[1], server), await inMemory(GENERATIONS[1], server)];
  await first.close();
  expect(await second.callTool({ name: 'python', arguments: { code: '1' } })).toMatchObject({ isError: false });
  await second.close();
  await expect(server.factory()).rejects.toThrow('Make a new one each time');
});

test('refuses a wrong set-up, and use after closing', async () => {
  expect(() => createMcpServer(new MontyRuntime() as never)).toThrow('needs a function that makes a runtime');
  await expect(createMcpServer(() => ({}) as never).factory()).rejects.toThrow('must give a MontyRuntime');
  const server = serve();
  await server.close();
  await expect(server.factory()).rejects.toMatchObject({ code: 'disposed' });
});

describe('over HTTP', () => {
  function serveUsers(makeRuntime, options = {}) {
    const server = createMcpServer(makeRuntime, options);
    onTestFinished(() => server.close());
    const handler = createMcpHandler(server.factory);
    return async (user: string, code: string) => {
      const client = new Client({ name: user, version: '1' });
      const authInfo = { token: user, clientId: user, scopes: [] };
      const fetch = (url, init) => handler.fetch(new Request(url, init), { authInfo });
      await client.connect(new StreamableHTTPClientTransport(new URL('http://mock.invalid/mcp'), { fetch }));
      onTestFinished(() => client.close());
      const { content } = await client.callTool({ name: 'python', arguments: { code } });
      return `${(await client.listTools()).tools[0].description}\n${content[0].text}`;
    };
  }

  test('each user can have a session of their own', async () => {
    const store = memoryStore();
    const as = serveUsers(({ authInfo }) => new MontyRuntime({ session: { store, id: authInfo.clientId } }));
    await as('ann', 'secret = 42');
    expect(await as('bob', 'secret')).toContain('NameError');
    expect(await as('ann', 'secret')).toMatch(/42$/);
  });

  test('with no stored session, nothing says that variables are kept', async () => {
    const text = await serveUsers(() => new MontyRuntime())('ann', '1 / 0');
    expect(text).toMatch(/starts afresh[^]*No variables are kept/);
  });

  test('a factory that throws, rejects or hangs affects only its own user', async () => {
    const misbehaviours = {
      throws: () => JSON.parse('{'),
      rejects: () => Promise.reject(new Error('no luck')),
      hangs: () => new Promise(() => {}),
    };
    const as = serveUsers(({ authInfo }) => misbehaviours[authInfo.clientId]?.() ?? new MontyRuntime());
    as('hangs', '1').catch(() => {});
    for (const user of ['throws', 'rejects']) await expect(as(user, '1')).rejects.toBeInstanceOf(Error);
    expect(await as('ann', '6 * 7')).toMatch(/42$/);
  });

  test('an onError that rejects is logged', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const externalFunctions = { boom: () => Promise.reject(new FatalHostError('down')) };
    const failure = new Error('no luck');
    const as = serveUsers(() => new MontyRuntime({ externalFunctions }), { onError: () => Promise.reject(failure) });
    await expect(as('ann', 'await boom()')).rejects.toThrow('server failed');
    expect(logged.mock.calls.flat()).toContain(failure);
  });
});
