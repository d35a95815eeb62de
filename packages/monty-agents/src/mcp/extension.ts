import { toJson } from '@monty-sdk/core';
import { defineExtension, type HostContext, type HostFunction, type MontyExtension } from '@monty-sdk/runtime';
import { checkOptions, foreignFunction, RULES } from '@monty-sdk/runtime/adapter';
import { type AnyMcpClient, assertClient, type CallOptions, callTool, type McpTool } from './client.ts';
import { blocksBeside, resultValue } from './content.ts';
import { ToolList } from './tool-list.ts';

export interface McpExtensionOptions<Data = unknown> {
  /** The prefix of the functions: with `github`, the tool `list-issues` is `github_list_issues`. */
  namespace: string;
  /** Tells the model what the server is for. */
  description?: string;
  /** Which tools Python gets. Default: all. */
  filter?: (tool: McpTool) => boolean;
  /** Whether a person must approve a call. Default: none needs it. */
  needsApproval?: (
    tool: McpTool,
    args: Record<string, unknown>,
    context: HostContext<Data>,
  ) => boolean | PromiseLike<boolean>;
  /**
   * Picks the client for a call, such as the tenant's own. The client given to `mcpExtension` then only lists the
   * tools.
   */
  clientFor?: (context: HostContext<Data>) => AnyMcpClient | PromiseLike<AnyMcpClient>;
  /** Parses a text result that is JSON. Default: false. */
  parseJson?: boolean;
}

const EXTENSION_RULES = {
  namespace: RULES.string,
  description: RULES.string,
  filter: RULES.function,
  needsApproval: RULES.function,
  clientFor: RULES.function,
  parseJson: RULES.boolean,
};

function functionFor<Data>(tool: McpTool, first: AnyMcpClient, options: McpExtensionOptions<Data>): HostFunction<Data> {
  const { needsApproval, clientFor = () => first, parseJson = false } = options;
  return foreignFunction<Data>({
    name: tool.name,
    description: tool.description ?? tool.title ?? undefined,
    input: () => tool.inputSchema ?? undefined,
    output: () => tool.outputSchema ?? undefined,
    needsApproval: needsApproval && (async (args, context) => Boolean(await needsApproval(tool, args, context))),
    async handler(args, context) {
      const client: unknown = await clientFor(context);
      assertClient(client, 'clientFor must give');
      const { signal, progress } = context;
      signal.throwIfAborted();
      const onprogress: CallOptions['onprogress'] = (update) =>
        progress(update.message ?? [update.progress, update.total].filter((part) => part !== undefined).join(' of '));
      const result = await callTool(client, tool, toJson(args) as object, { signal, onprogress });
      const value = resultValue(tool.name, result, parseJson);
      for (const block of blocksBeside(result)) context.display(block);
      return value;
    },
  });
}

/**
 * Makes the tools of an MCP server awaitable Python functions. When the server says that its list has changed, the next
 * run has the new one. The client is never closed.
 *
 * @example new MontyRuntime({ extensions: [await mcpExtension(client, { namespace: 'github' })] })
 */
export async function mcpExtension<Data = unknown>(
  client: AnyMcpClient,
  options: McpExtensionOptions<Data>,
): Promise<MontyExtension<unknown, Data>> {
  assertClient(client, 'mcpExtension needs');
  checkOptions(options, EXTENSION_RULES, 'mcpExtension');
  const settings = { ...options };
  const { namespace, description, filter = () => true } = settings;
  const list = await ToolList.of(client);
  const made = new WeakMap<object, HostFunction<Data>[]>();
  return defineExtension<unknown, Data>({
    namespace,
    description,
    get functions() {
      const { tools } = list;
      const make = (tool: McpTool): HostFunction<Data>[] => (filter(tool) ? [functionFor(tool, client, settings)] : []);
      if (!made.has(tools)) made.set(tools, tools.flatMap(make));
      return made.get(tools)!;
    },
    onBeforeRun: () => list.update(),
  });
}
