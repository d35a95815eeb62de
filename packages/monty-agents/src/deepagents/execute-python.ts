import type { PythonToolInput } from '@monty-sdk/runtime';
import { checkOptions } from '@monty-sdk/runtime/adapter';
import type { DynamicStructuredTool } from 'langchain';
import { modelImages } from '../shown.ts';
import { langchain } from './langchain.ts';
import { EXECUTE_PYTHON_RULES, type ExecutePythonOptions } from './options.ts';
import { Bubbling, PythonRepl, type Reply } from './python-repl.ts';
import { type CallRuntime, SESSION_KEY, Sessions, type Turn } from './sessions.ts';

const NAME = 'python_repl';
const FORGOTTEN = 'Variables from earlier calls are gone. Define them again.';

/**
 * Makes a command that throws when the agent reads its update, which ends the agent's run. Throwing from the tool would
 * not do that, because an agent may pass the error to the model to try again.
 */
function failing(error: unknown): object {
  const update = {
    get [SESSION_KEY](): never {
      throw error;
    },
  };
  return new (langchain().Command)({ update });
}

function answer(
  { text, shown, isError, filesUpdate }: Reply,
  { session, conversation }: Turn,
  call: CallRuntime,
): unknown {
  const { Command, ToolMessage } = langchain();
  const id = call.toolCall?.id;
  if (id === undefined) return text;
  const images = modelImages(shown).map(({ mediaType, data }) => ({ type: 'image', mimeType: mediaType, data }));
  const artifact = { ...shown, ...(conversation && { [SESSION_KEY]: conversation }) };
  const message = new ToolMessage({
    content: images.length > 0 ? [{ type: 'text', text }, ...images] : text,
    tool_call_id: id,
    name: NAME,
    artifact: Object.keys(artifact).length > 0 ? artifact : undefined,
    status: isError ? 'error' : 'success',
  });
  const update = {
    ...(call.state?.[SESSION_KEY] && { [SESSION_KEY]: session.saved }),
    ...(filesUpdate?.size && { files: Object.fromEntries(filesUpdate) }),
  };
  return Object.keys(update).length > 0 ? new Command({ update: { ...update, messages: [message] } }) : message;
}

function hasRunBefore({ state }: CallRuntime): boolean {
  return state?.messages?.some(({ type, name }) => type === 'tool' && name === NAME) ?? false;
}

export function replTool<Data>(repl: PythonRepl<Data>): DynamicStructuredTool {
  const sessions = new Sessions(NAME);

  async function execute(given: unknown, call: CallRuntime): Promise<unknown> {
    const input = given as PythonToolInput;
    try {
      return await sessions.inTurn(call, async (turn) => {
        const wasForgotten = turn.session.saved.revision === 0 && !input.restart && hasRunBefore(call);
        const reply = await repl.call(input, call, turn);
        const text = wasForgotten && reply.isError ? `${reply.text}\n\n${FORGOTTEN}` : reply.text;
        return answer({ ...reply, text }, turn, call);
      });
    } catch (error) {
      if (error instanceof Bubbling) throw error.cause;
      if (!call.state) throw error;
      return failing(error);
    }
  }

  const { tool } = langchain();
  return tool(execute, { name: NAME, description: repl.description, schema: repl.inputSchema });
}

/**
 * The `python_repl` tool alone, for plain LangChain. With no place in the graph's state, it keeps each thread's
 * variables in memory. It has files only if it is given a `backend`.
 *
 * @example createAgent({ model, tools: [makeExecutePython({ externalFunctions: { lookup } })] })
 */
export function makeExecutePython<Data = unknown>(options: ExecutePythonOptions<Data> = {}): DynamicStructuredTool {
  checkOptions(options, EXECUTE_PYTHON_RULES, 'makeExecutePython');
  return replTool(new PythonRepl(options, false));
}
