export { makeExecutePython } from './execute-python.ts';
export { createMontyMiddleware, MONTY_SYSTEM_PROMPT, type MontyMiddlewareOptions } from './middleware.ts';
export type { ExecutePythonOptions } from './options.ts';
