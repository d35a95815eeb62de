// The same entry for `require` and for bundlers, since CommonJS has no top-level `await`.
import * as frameworks from './deepagents/frameworks.ts';
import { setLangChain } from './deepagents/langchain.ts';

export * from './deepagents/index.ts';

setLangChain(frameworks);
