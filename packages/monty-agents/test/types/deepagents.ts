import { ToolNode } from '@langchain/langgraph/prebuilt';
import { createMontyMiddleware, makeExecutePython } from '@monty-sdk/agents/deepagents';
import { type HostContext, hostFunction } from '@monty-sdk/runtime';
import { createDeepAgent, type FilesystemPermission, StateBackend, StoreBackend } from 'deepagents';
import { type BaseMessage, createAgent } from 'langchain';
import { expectTypeOf } from 'vitest';

declare const permissions: FilesystemPermission[];
const [model, backend] = ['a:model', new StoreBackend()];
const whoami = hostFunction({ name: 'whoami', handler: (_, { data }: HostContext<{ id: number }>) => data.id });
const monty = createMontyMiddleware({
  backend,
  permissions,
  functions: [whoami],
  externalFunctions: { add: (a: number, b: number) => a + b },
});

const agent = createDeepAgent({
  model,
  backend,
  permissions,
  middleware: [monty],
  subagents: [{ name: 'a', description: '', systemPrompt: '', middleware: [monty], tools: [makeExecutePython()] }],
});
const state = await agent.invoke({ messages: [{ role: 'user', content: '' }] });
expectTypeOf(state.messages).toExtend<BaseMessage[]>();

await createAgent({ model, middleware: [monty] }).invoke({ messages: [] });
await createAgent({ model, tools: [makeExecutePython()] }).invoke({ messages: [] });
await new ToolNode([makeExecutePython({ backend: () => new StateBackend() })]).invoke({ messages: [] });
// @ts-expect-error It is no backend.
createMontyMiddleware({ backend: { read: 1 } });
