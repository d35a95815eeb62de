import { fromAiTools, montyTool, type MontyToolOutput, pausedForApproval, resumeTool } from '@monty-sdk/agents/ai';
import { MontyRuntime } from '@monty-sdk/runtime';
import * as ai from 'ai-7';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

declare const model: ai.LanguageModel;
declare const existing: ai.ToolSet;
declare const modelMessages: ai.ModelMessage[];
declare const uiMessages: ai.UIMessage[];

const whoami = ai.tool({
  description: ({ context }) => `For ${context.id}.`,
  inputSchema: z.object({}),
  contextSchema: z.object({ id: z.number() }),
  execute: (_, { context }) => context.id,
});
const runtime = new MontyRuntime({
  functions: [...fromAiTools({ whoami }), ...fromAiTools(existing)],
  data: { id: 1 },
});
const tools = { python: montyTool(runtime) } satisfies ai.ToolSet;
const stopWhen = [ai.isStepCount(5), pausedForApproval];

const result = await ai.generateText({ model, prompt: '', tools, stopWhen, toolsContext: { python: { id: 2 } } });
expectTypeOf(result.staticToolResults[0]!.input.code).toEqualTypeOf<string>();
expectTypeOf(result.staticToolResults[0]!.output).toEqualTypeOf<MontyToolOutput>();
ai.streamText({ model, prompt: '', tools, stopWhen: pausedForApproval });
ai.streamText({ model, prompt: '', tools: { python: montyTool(new MontyRuntime()) } });
await new ai.ToolLoopAgent({ model, tools, stopWhen }).generate({ prompt: '' });
// @ts-expect-error The context is the runtime's data.
ai.streamText({ model, prompt: '', tools, toolsContext: { python: { id: 'ann' } } });

const resumed = await resumeTool(runtime, { messages: modelMessages, decisions: {} });
expectTypeOf(resumed.messages).toEqualTypeOf<ai.ModelMessage[]>();
await ai.convertToModelMessages((await resumeTool(runtime, { messages: uiMessages, decisions: {} })).messages, {
  tools,
});

const live = { python: montyTool(runtime, { live: true }) } satisfies ai.ToolSet;
expectTypeOf<ai.InferUITools<typeof live>['python']['output']['status']>().toEqualTypeOf<
  'ok' | 'error' | 'paused' | 'running'
>();
declare const writer: ai.UIMessageStreamWriter;
await resumeTool(runtime, { messages: [], decisions: {}, live: (chunk) => writer.write(chunk) });
