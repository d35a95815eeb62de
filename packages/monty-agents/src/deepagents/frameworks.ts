// All that the adapter uses of LangChain at run time. Only the two entries import this.
export { RemoveMessage } from '@langchain/core/messages';
export { AsyncLocalStorageProviderSingleton as configs } from '@langchain/core/singletons';
export { Command, getConfig, interrupt, isGraphBubbleUp, ReducedValue, StateSchema } from '@langchain/langgraph';
export { createMiddleware, tool, ToolMessage } from 'langchain';
export { z } from 'zod/v4';
