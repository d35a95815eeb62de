export { pausedForApproval, resumeTool, type ResumeToolOptions, type ResumeToolResult } from './ai/approvals.ts';
export { type AiTool, fromAiTools } from './ai/from-ai-tools.ts';
export { type LiveMontyTool, type MontyTool, montyTool, type MontyToolOptions } from './ai/monty-tool.ts';
export type { MontyToolOutput, RunningOutput } from './ai/output.ts';
