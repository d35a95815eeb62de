import { Client } from '@modelcontextprotocol/client';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioServerTransport as Stdio1 } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { createMcpServer, mcpExtension } from '@monty-sdk/agents/mcp';
import { MontyRuntime } from '@monty-sdk/runtime';

const info = { name: '', version: '' };
const extensions = [
  await mcpExtension(new Client1(info), { namespace: 'one' }),
  await mcpExtension(new Client(info), { namespace: 'two', needsApproval: (tool) => !tool.annotations?.readOnlyHint }),
];
const server = createMcpServer(async () => new MontyRuntime({ extensions, data: { id: 1 } }));
await server.connect(new Stdio1());
await server.connect(new StdioServerTransport());
serveStdio(server.factory);
createMcpHandler(server.factory);
// @ts-expect-error It takes a function.
createMcpServer(new MontyRuntime());
