// Each tool of a real server is called directly, and then from Python on a fresh server. Both must send and get the same.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { mcpExtension } from '@monty-sdk/agents/mcp';
import { toJson, unwrap } from '@monty-sdk/core';
import { MontyRuntime } from '@monty-sdk/runtime';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { fastMcpPython } from '../../../scripts/python-environment.ts';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'monty-mcp-')));
afterAll(() => rmSync(folder, { recursive: true }));

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const fromNpm = (name, ...args) => ({
  command: process.execPath,
  args: [here(`../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`), ...args],
  env: { MEMORY_FILE_PATH: join(folder, 'memory.jsonl') },
  stderr: 'ignore' as const,
});
const FASTMCP = {
  command: await fastMcpPython(),
  args: [here('programs/records_server.py')],
  env: { FASTMCP_CHECK_FOR_UPDATES: 'off' },
  stderr: 'ignore' as const,
};

async function listening(handle?) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: (server.address() as { port: number }).port };
}

const overStdio = async (program) => new StdioClientTransport(program);

/** The servers from npm speak only stdio, or listen on every address, so their messages are relayed. */
async function relayedOverHttp(program) {
  const inner = new StdioClientTransport(program);
  const outer = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  outer.onmessage = (message) => void inner.send(message as never);
  inner.onmessage = (message) => void outer.send(message as never).catch(() => {});
  await inner.start();
  const { server, port } = await listening((request, response) => void outer.handleRequest(request, response));
  onTestFinished(() => (server.close().closeAllConnections(), inner.close()));
  return new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${port}/mcp`));
}

async function fastMcpOverHttp({ command, args, env }) {
  const { server, port } = await listening();
  await once(server.close(), 'close');
  const child = spawn(command, [...args, String(port)], { env, stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/`), { timeout: 100_000, interval: 200 });
  return new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${port}/mcp`));
}

async function connect(transport) {
  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  const sent: unknown[] = [];
  const send = transport.send.bind(transport);
  transport.send = (message, options) => {
    if (message.method === 'tools/call') sent.push([message.params.name, message.params.arguments]);
    return send(message, options);
  };
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return { client, sent };
}

async function runtimeOver(client, options = {}) {
  const extensions = [await mcpExtension(client, { namespace: 's', ...options })];
  const runtime = new MontyRuntime({ extensions });
  onTestFinished(() => runtime.dispose());
  return runtime;
}

/** What the manual says that Python gets, as JSON. */
function expectedFor({ content, structuredContent, isError }) {
  const text = content.map((block) => block.text).join('\n');
  if (isError) return { error: text };
  return { value: structuredContent ?? (content.every(({ type }) => type === 'text') ? text : content) };
}

const file = join(folder, 'notes', 'Köln.txt');
const ann = { name: 'Ann', entityType: 'person', observations: ['likes 🍵'] };
const SERVERS = [
  {
    name: 'everything',
    program: fromNpm('everything'),
    overHttp: relayedOverHttp,
    calls: [
      ['echo', { message: 'a "b"\n🙂' }],
      ['get-sum', { a: 0.1, b: 2 }],
      ['get-annotated-message', { messageType: 'success' }],
      ['get-annotated-message', { messageType: 'error', includeImage: true }],
      ['get-resource-links', {}],
      ['get-structured-content', { location: 'Chicago' }],
      ['get-tiny-image', {}],
      ['gzip-file-as-resource', { data: 'data:text/plain,hello', outputType: 'resource' }],
      ['trigger-long-running-operation', { duration: 0.02, steps: 2 }],
    ],
  },
  {
    name: 'filesystem',
    program: fromNpm('filesystem', folder),
    overHttp: relayedOverHttp,
    calls: [
      ['create_directory', { path: join(folder, 'notes') }],
      ['write_file', { path: file, content: 'one\ntwo\n' }],
      ['edit_file', { path: file, edits: [{ oldText: 'two', newText: 'three' }] }],
      ['read_text_file', { path: file, tail: 2 }],
      ['read_multiple_files', { paths: [file, join(folder, 'absent')] }],
      ['read_text_file', { path: join(folder, 'absent') }],
      ['list_directory_with_sizes', { path: folder }],
      ['directory_tree', { path: folder }],
      ['search_files', { path: folder, pattern: '**/*.txt' }],
      ['move_file', { source: file, destination: join(folder, 'moved.png') }],
      ['read_media_file', { path: join(folder, 'moved.png') }],
      ['list_allowed_directories', {}],
    ],
  },
  {
    name: 'memory',
    program: fromNpm('memory'),
    overHttp: relayedOverHttp,
    calls: [
      ['create_entities', { entities: [ann, { ...ann, name: 'Bob' }] }],
      ['create_relations', { relations: [{ from: 'Ann', to: 'Bob', relationType: 'knows' }] }],
      ['add_observations', { observations: [{ entityName: 'Bob', contents: ['tall'] }] }],
      ['add_observations', { observations: [{ entityName: 'Nobody', contents: ['x'] }] }],
      ['search_nodes', { query: 'tall' }],
      ['open_nodes', { names: ['Ann'] }],
      ['delete_entities', { entityNames: ['Bob'] }],
      ['read_graph', {}],
    ],
  },
  {
    name: 'FastMCP',
    program: FASTMCP,
    overHttp: fastMcpOverHttp,
    calls: [
      ['update', { id: 1, changes: { title: 'x' } }],
      ['update', { id: 1, changes: { title: null }, notify: false }],
      ['lookup', { page: '1429989fe8ac4effbc8f57f56486db54', at: '2026-01-02T10:00', link: 'https://a.example/Köln' }],
      ['greet', { name: 'Zoë', code: 'Ab' }],
      ['count', { tree: { name: 'a', children: [{ name: 'b' }] } }],
      ['scale', { point: [1, 2.5] }],
      ['pay', { cents: 5 }],
    ],
  },
];

describe.each(SERVERS)('$name', ({ program, overHttp, calls }) => {
  test.each([
    ['stdio', overStdio],
    ['HTTP', overHttp],
  ])('over %s, Python sends and gets what a direct caller does', async (_, transportTo) => {
    const direct = await connect(await transportTo(program));
    const expected: unknown[] = [];
    for (const [name, args] of calls) {
      expected.push(expectedFor((await direct.client.callTool({ name, arguments: args } as never)) as never));
    }
    const ours = await connect(await transportTo(program));
    const runtime = await runtimeOver(ours.client);
    const got: unknown[] = [];
    for (const [name, args] of calls as [string, object][]) {
      const result = await runtime.execute(`await s_${name.replaceAll('-', '_')}(**args)`, { inputs: { args } }).result;
      got.push(result.status === 'error' ? { error: result.error.message } : { value: toJson(unwrap(result)) });
      expect(result.warnings).toEqual([]);
    }
    expect(ours.sent).toEqual(direct.sent);
    expect(got).toEqual(expected);
  });
});

test("a Python server's 64-bit id is exact, or else an error that names it", async () => {
  const runtime = await runtimeOver((await connect(await overStdio(FASTMCP))).client, { parseJson: true });
  const code = 'row = await s_newest_row()\nrow, await s_digits(row["id"])';
  expect(await runtime.execute(code).result).toMatchObject({
    repr: "({'id': 1152921504606846977, 'score': 2.0}, {'result': '1152921504606846977'})",
  });
  expect(await runtime.execute('await s_newest_id()').result).toMatchObject({
    error: { message: expect.stringMatching(/result\['result'\].*2\^53/) },
  });
});
