import { setLangChain } from './deepagents/langchain.ts';

export * from './deepagents/index.ts';

// Middleware is made synchronously, so this cannot wait for first use. A plain import could not say what to install.
setLangChain(await import('./deepagents/frameworks.ts').catch((cause: unknown) => ({ cause })));
