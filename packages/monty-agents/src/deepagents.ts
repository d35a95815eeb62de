export { makeExecutePython } from './deepagents/execute-python.ts';
export { createMontyMiddleware, MONTY_SYSTEM_PROMPT, type MontyMiddlewareOptions } from './deepagents/middleware.ts';
export type { ExecutePythonOptions } from './deepagents/options.ts';
