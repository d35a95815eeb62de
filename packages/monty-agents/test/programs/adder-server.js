import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'adder', version: '1.0.0' });
server.registerTool('add', { inputSchema: { a: z.int(), b: z.int() }, outputSchema: { sum: z.int() } }, ({ a, b }) => ({
  content: [],
  structuredContent: { sum: a + b },
}));
await server.connect(new StdioServerTransport());
