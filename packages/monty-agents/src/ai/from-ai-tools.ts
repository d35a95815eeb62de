import { FatalHostError, toJson } from '@monty-sdk/core';
import { type HostContext, type HostFunction } from '@monty-sdk/runtime';
import { foreignFunction, invalidArgument, RULES } from '@monty-sdk/runtime/adapter';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { throwIfFailed } from '../mcp/content.ts';
import { toHostSchema } from './ai-schema.ts';
import { callOptionsOf } from './run-messages.ts';

type ToolMethod = (input: never, options: never) => unknown;

/** A tool of AI SDK 6 or 7. */
export interface AiTool {
  description?: string | ((options: never) => string) | undefined;
  title?: string | undefined;
  type?: string | undefined;
  inputSchema?: unknown;
  outputSchema?: unknown;
  contextSchema?: unknown;
  needsApproval?: boolean | ToolMethod | undefined;
  execute?: ToolMethod | undefined;
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

/** If a tool streams, its last value is its result. */
async function lastOf(results: AsyncIterable<unknown>, { signal, progress }: HostContext): Promise<unknown> {
  let last: unknown;
  for await (last of results) {
    signal.throwIfAborted();
    progress(typeof last === 'string' ? last : JSON.stringify(toJson(last)));
  }
  return last;
}

/** In AI SDK 7 a description can be a function of the context, which does not exist yet when stubs are written. */
function descriptionOf({ description, title }: AiTool): string | undefined {
  if (typeof description !== 'function') return description ?? title;
  try {
    return description({ context: undefined } as never);
  } catch {
    return title;
  }
}

function toHostFunction(name: string, tool: AiTool): HostFunction {
  if (!RULES.object[1](tool) || (tool.execute ? typeof tool.execute !== 'function' : !tool.inputSchema)) {
    throw invalidArgument(`"${name}" is no AI SDK tool. Make it with tool({ inputSchema, execute }).`);
  }
  if (!tool.execute && tool.type === 'provider') {
    throw invalidArgument(
      `The tool "${name}" is a provider's and has no execute function, so Python cannot call it. Leave it out.`,
    );
  }
  const { execute, needsApproval } = tool;
  const input = toHostSchema(tool.inputSchema, `The inputSchema of "${name}"`);
  const output = toHostSchema(tool.outputSchema, `The outputSchema of "${name}"`);
  const contextSchema: Partial<StandardSchemaV1> | undefined = toHostSchema(
    tool.contextSchema,
    `The contextSchema of "${name}"`,
  );

  async function optionsFor({ callId, runId, signal, data }: HostContext): Promise<never> {
    const checked = (await contextSchema?.['~standard']?.validate(data)) ?? { value: data };
    if (checked.issues) {
      const reasons = checked.issues.map(({ message }) => message).join('; ');
      throw new FatalHostError(`The run's data does not fit the contextSchema of the tool "${name}": ${reasons}`);
    }
    const context = checked.value;
    const own = { toolCallId: callId, abortSignal: signal, experimental_context: context, context };
    return { messages: [], ...callOptionsOf(runId), ...own } as never;
  }

  return foreignFunction({
    name,
    description: descriptionOf(tool),
    input: () => input,
    output: () => output,
    needsApproval:
      typeof needsApproval === 'function'
        ? async (args, context) => Boolean(await needsApproval.call(tool, args as never, await optionsFor(context)))
        : Boolean(needsApproval),
    async handler(args, context) {
      // As in the AI SDK, such a tool's result comes from the application, often from its user's browser.
      if (!execute) return context.defer();
      const answer: unknown = await execute.call(tool, args as never, await optionsFor(context));
      const result = isAsyncIterable(answer) ? await lastOf(answer, context) : answer;
      // The tools of `@ai-sdk/mcp` give a failure as their result.
      throwIfFailed(name, result);
      // With no output schema, the AI SDK would turn the result into JSON, and tools rely on that.
      return output ? result : toJson(result);
    },
  });
}

/**
 * Makes AI SDK tools into awaitable Python functions, with their validation and `needsApproval`.
 *
 * @example new MontyRuntime({ functions: fromAiTools({ searchOrders, refund }) })
 */
export function fromAiTools(tools: Readonly<Record<string, AiTool>>): HostFunction[] {
  if (!RULES.object[1](tools)) throw invalidArgument('fromAiTools needs an object of tools, by name.');
  return Object.entries(tools).map(([name, tool]) => toHostFunction(name, tool));
}
