/** An import path of `monty-sdk`, and the workspace modules whose exports it has. */
export interface Entry {
  from: string[];
  /** It has no browser build. */
  nodeOnly?: boolean;
}

export const ENTRIES: Record<string, Entry> = {
  index: { from: ['@monty-sdk/core', '@monty-sdk/vfs', '@monty-sdk/runtime'] },
  node: { from: ['@monty-sdk/core/node', '@monty-sdk/vfs/node', '@monty-sdk/runtime/node'], nodeOnly: true },
  adapter: { from: ['@monty-sdk/runtime/adapter'] },
  extensions: { from: ['@monty-sdk/extensions'] },
  cpython: { from: ['@monty-sdk/cpython'] },
  ai: { from: ['@monty-sdk/agents/ai'] },
  deepagents: { from: ['@monty-sdk/agents/deepagents'], nodeOnly: true },
  mcp: { from: ['@monty-sdk/agents/mcp'] },
  otel: { from: ['@monty-sdk/runtime/otel'] },
  sandbox: { from: ['@monty-sdk/agents/sandbox'], nodeOnly: true },
};
