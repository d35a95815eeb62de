import { setLangChain } from './deepagents/langchain.ts';

export * from './deepagents/index.ts';

// The frameworks are loaded now, because middleware is made synchronously. A static import would fail without saying
// what to install.
setLangChain(await import('./deepagents/frameworks.ts').catch((cause: unknown) => ({ cause })));
