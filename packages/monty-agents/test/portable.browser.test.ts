import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { fromAiTools, montyTool } from '@monty-sdk/agents/ai';
import { createMcpServer, mcpExtension } from '@monty-sdk/agents/mcp';
import { MontyRuntime } from '@monty-sdk/runtime';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { MAJORS, seenBy } from './ai-models.ts';

test.each(MAJORS)('in a page, AI SDK $major reaches an MCP server of ours', async ({ ai, model: scripted }) => {
  const double = ai.tool({ inputSchema: z.object({ n: z.int() }), execute: ({ n }) => n * 2 });
  const server = createMcpServer(() => new MontyRuntime({ functions: fromAiTools({ double }) }));
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'test', version: '1' });
  await server.connect(far);
  await client.connect(near);
  const runtime = new MontyRuntime({ extensions: [await mcpExtension(client, { namespace: 'inner' })] });
  onTestFinished(() => runtime.dispose());
  onTestFinished(() => server.close());

  const model = scripted([{ code: 'print(await inner_python("await double(21)"))' }], 'Done.');
  await ai.generateText({ model, prompt: 'Go.', tools: { python: montyTool(runtime) }, stopWhen: ai.stepCountIs(3) });
  expect(seenBy(model)).toEqual([{ type: 'text', value: 'Output:\nResult:\n42' }]);
});
