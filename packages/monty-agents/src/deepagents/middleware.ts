import { checkOptions, invalidArgument, RULES } from '@monty-sdk/runtime/adapter';
import type { AgentMiddleware } from 'langchain';
import { replTool } from './execute-python.ts';
import { interruptIfPaused } from './interrupts.ts';
import { langchain } from './langchain.ts';
import { EXECUTE_PYTHON_RULES, type ExecutePythonOptions } from './options.ts';
import { PythonRepl } from './python-repl.ts';
import { type GraphState, type SavedSession, SESSION_KEY } from './sessions.ts';

export interface MontyMiddlewareOptions<Data = unknown> extends ExecutePythonOptions<Data> {
  /** Replaces `MONTY_SYSTEM_PROMPT`. The functions are declared in the tool's description, and stay there. */
  systemPrompt?: string;
  /** Text to add after `systemPrompt` or its default, with a blank line between. */
  appendSystemPrompt?: string;
  /**
   * Turns a paused script into a LangGraph interrupt, which needs a checkpointer. By default, calls that would pause
   * are denied.
   */
  interrupt?: boolean;
}

/** What the middleware adds to the agent's system prompt. */
export const MONTY_SYSTEM_PROMPT: string = `## Python

The \`python_repl\` tool runs Python in a sandbox. Use it to calculate, to work through data, and to do in one script what would take many tool calls.

- Variables, imports and functions stay from one call to the next. \`restart: true\` clears them first.
- It sees the same files as your file tools, at the same absolute paths.
- You get back what the code prints and the value of its last expression, so return only what you need.
- Nothing can be installed. The tool's description lists the modules and functions that exist.`;

const MIDDLEWARE_RULES = {
  ...EXECUTE_PYTHON_RULES,
  systemPrompt: RULES.string,
  appendSystemPrompt: RULES.string,
  interrupt: RULES.boolean,
};

function latest(current: SavedSession, update: SavedSession): SavedSession {
  return update.revision >= current.revision ? update : current;
}

/**
 * Gives an agent a `python_repl` tool, which shares the agent's files and keeps its variables in the graph's state.
 *
 * @example createDeepAgent({ model, backend, middleware: [createMontyMiddleware({ backend })] })
 */
export function createMontyMiddleware<Data = unknown>(
  options: MontyMiddlewareOptions<Data> = {},
): AgentMiddleware<undefined, undefined, unknown> {
  checkOptions(options, MIDDLEWARE_RULES, 'createMontyMiddleware');
  const { createMiddleware, ReducedValue, StateSchema, z } = langchain();
  const { systemPrompt = MONTY_SYSTEM_PROMPT, appendSystemPrompt, interrupt = false } = options;
  if (interrupt && options.onApproval)
    throw invalidArgument('With onApproval no script pauses. Drop "interrupt" or "onApproval".');
  const prompt = [systemPrompt, appendSystemPrompt].filter(Boolean).join('\n\n');
  const session = z
    .object({
      revision: z.number(),
      snapshot: z.string().optional(),
      emptyDirectories: z.array(z.string()).optional(),
      waiting: z.any().optional(),
    })
    .default(() => ({ revision: 0 }));
  const repl = new PythonRepl(options, true, interrupt);
  const middleware = createMiddleware({
    name: 'MontyMiddleware',
    stateSchema: new StateSchema({ [SESSION_KEY]: new ReducedValue(session, { reducer: latest }) }),
    tools: [replTool(repl)],
    ...(interrupt && {
      beforeModel: { canJumpTo: ['tools' as const], hook: (state: object) => interruptIfPaused(state as GraphState) },
    }),
    async wrapModelCall(request, handler) {
      const { systemMessage, tools, runtime } = request;
      const addition = systemMessage.text ? `\n\n${prompt}` : prompt;
      const answer = await handler(prompt ? { ...request, systemMessage: systemMessage.concat(addition) } : request);
      if (runtime.configurable?.ls_agent_type === 'subagent') repl.forks.note(answer.tool_calls ?? [], tools);
      return answer;
    },
  });
  // Its one key of state is private, so users' types have no use for it.
  return middleware as unknown as AgentMiddleware<undefined, undefined, unknown>;
}
