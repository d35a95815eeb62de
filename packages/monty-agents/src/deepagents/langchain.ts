import { missingPeer } from '../peers.ts';

type LangChain = typeof import('langchain') & Pick<typeof import('@langchain/langgraph'), GraphExport>;
type GraphExport = 'Command' | 'ReducedValue' | 'StateSchema' | 'isGraphBubbleUp';

async function load(): Promise<LangChain> {
  const [agents, graph] = await Promise.all([import('langchain'), import('@langchain/langgraph')]);
  const { Command, ReducedValue, StateSchema, isGraphBubbleUp } = graph;
  return { ...agents, Command, ReducedValue, StateSchema, isGraphBubbleUp };
}

// Middleware is made synchronously, so this cannot wait for first use. A plain import could not say what to install.
const loaded = await load().catch((cause: unknown) => ({ cause }));

export function langchain(): LangChain {
  if (!('cause' in loaded)) return loaded;
  throw missingPeer('monty-sdk/deepagents', 'deepagents langchain @langchain/core @langchain/langgraph', loaded.cause);
}

/** Only files need it, so plain LangChain can do without. */
export function deepagents(): Promise<typeof import('deepagents')> {
  return import('deepagents').catch((cause: unknown) => {
    throw missingPeer("Giving Python the agent's files", 'deepagents', cause);
  });
}
