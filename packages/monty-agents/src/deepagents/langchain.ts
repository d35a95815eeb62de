import { missingPeer } from '../peers.ts';

type LangChain = typeof import('langchain') &
  Pick<typeof import('@langchain/langgraph'), GraphExport> &
  Pick<typeof import('@langchain/core/messages'), 'RemoveMessage'> &
  Pick<typeof import('zod/v4'), 'z'> & {
    configs: typeof import('@langchain/core/singletons').AsyncLocalStorageProviderSingleton;
  };
type GraphExport = 'Command' | 'ReducedValue' | 'StateSchema' | 'getConfig' | 'interrupt' | 'isGraphBubbleUp';

const PACKAGES = 'deepagents langchain @langchain/core @langchain/langgraph zod';

async function load(): Promise<LangChain> {
  const agents = await import('langchain');
  const { Command, ReducedValue, StateSchema, getConfig, interrupt, isGraphBubbleUp } =
    await import('@langchain/langgraph');
  const { RemoveMessage } = await import('@langchain/core/messages');
  const { AsyncLocalStorageProviderSingleton: configs } = await import('@langchain/core/singletons');
  const { z } = await import('zod/v4');
  return {
    ...agents,
    Command,
    ReducedValue,
    RemoveMessage,
    StateSchema,
    getConfig,
    interrupt,
    isGraphBubbleUp,
    configs,
    z,
  };
}

// Middleware is made synchronously, so this cannot wait for first use. A plain import could not say what to install.
const loaded = await load().catch((cause: unknown) => ({ cause }));

export function langchain(): LangChain {
  if (!('cause' in loaded)) return loaded;
  throw missingPeer('monty-sdk/deepagents', PACKAGES, loaded.cause);
}

/** Only files need it, so plain LangChain can do without. */
export function deepagents(): Promise<typeof import('deepagents')> {
  return import('deepagents').catch((cause: unknown) => {
    throw missingPeer("Giving Python the agent's files", 'deepagents', cause);
  });
}
