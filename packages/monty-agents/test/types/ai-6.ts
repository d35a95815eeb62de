import { fromAiTools, montyTool, type MontyToolOutput, pausedForApproval, resumeTool } from '@monty-sdk/agents/ai';
import { pythonExecTool, LocalREPL, sandboxedPython, type SandboxedPythonInput } from '@monty-sdk/agents/sandbox';
import { MontyRuntime } from '@monty-sdk/runtime';
import * as ai from 'ai';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

declare const model: ai.LanguageModel;
declare const existing: ai.ToolSet;
declare const modelMessages: ai.ModelMessage[];
declare const uiMessages: ai.UIMessage[];

const refund = ai.tool({
  inputSchema: z.object({ amount: z.number() }),
  needsApproval: ({ amount }) => amount > 100,
  execute: async ({ amount }) => amount,
});
const runtime = new MontyRuntime({
  functions: [...fromAiTools({ refund }), ...fromAiTools(existing)],
  data: { id: 1 },
});
const tools = { python: montyTool(runtime), refund } satisfies ai.ToolSet;
const stopWhen = [ai.stepCountIs(5), pausedForApproval];

const result = await ai.generateText({ model, prompt: '', tools, stopWhen, experimental_context: { id: 2 } });
for (const each of result.staticToolResults) {
  if (each.toolName !== 'python') continue;
  expectTypeOf(each.input.code).toEqualTypeOf<string>();
  expectTypeOf(each.output).toEqualTypeOf<MontyToolOutput>();
}
ai.streamText({ model, prompt: '', tools, stopWhen: pausedForApproval });
await new ai.ToolLoopAgent({ model, tools, stopWhen }).generate({ prompt: '' });
expectTypeOf<ai.InferUITools<typeof tools>['python']['output']>().toEqualTypeOf<MontyToolOutput>();

const resumed = await resumeTool(runtime, { messages: modelMessages, decisions: {} });
expectTypeOf(resumed.messages).toEqualTypeOf<ai.ModelMessage[]>();
await ai.convertToModelMessages((await resumeTool(runtime, { messages: uiMessages, decisions: {} })).messages, {
  tools,
});
// @ts-expect-error The data is the runtime's.
montyTool(runtime, { data: { id: 'ann' } });

const [sandboxed, exec] = [sandboxedPython(), pythonExecTool(new LocalREPL())];
ai.tool({
  inputSchema: ai.jsonSchema<SandboxedPythonInput>(sandboxed.inputSchema),
  execute: (input, { abortSignal }) => sandboxed.execute(input, { signal: abortSignal }),
  toModelOutput: ({ output }) => ({ type: 'json', value: output }),
});
ai.tool({ inputSchema: ai.jsonSchema<{ code: string }>(exec.inputSchema), execute: (input) => exec.execute(input) });

const live = { python: montyTool(runtime, { live: true }) } satisfies ai.ToolSet;
expectTypeOf<ai.InferUITools<typeof live>['python']['output']['status']>().toEqualTypeOf<
  'ok' | 'error' | 'paused' | 'running'
>();
declare const writer: ai.UIMessageStreamWriter;
await resumeTool(runtime, { messages: [], decisions: {}, live: (chunk) => writer.write(chunk) });
