import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { createMcpServer } from '@monty-sdk/agents/mcp';
import { MontyRuntime } from '@monty-sdk/runtime';

const server = createMcpServer(() => new MontyRuntime());
if (process.argv[2] === 'serveStdio') serveStdio(server.factory);
else await server.connect(new StdioServerTransport());
