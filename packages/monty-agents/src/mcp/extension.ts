import { toJson } from '@monty-sdk/core';
import { defineExtension, type HostFunction, hostFunction, type MontyExtension } from '@monty-sdk/runtime';
import { checkOptions, invalidArgument, RULES } from '@monty-sdk/runtime/adapter';
import { resultValue } from './content.ts';

/** A tool as an MCP server lists it. */
export interface McpTool {
  name: string;
  title?: string | undefined;
  description?: string | undefined;
  inputSchema: object;
  outputSchema?: object | undefined;
  annotations?: { readOnlyHint?: boolean | undefined; destructiveHint?: boolean | undefined } | undefined;
}

/** A connected `Client` of either generation of the MCP SDK, or anything else with these two methods. */
export interface McpClient {
  listTools(params?: { cursor: string }): Promise<{ tools: McpTool[]; nextCursor?: string | undefined }>;
  callTool(params: { name: string; arguments: Record<string, unknown> }): Promise<unknown>;
}

export interface McpExtensionOptions {
  /** The prefix of the functions: with `github`, the tool `list-issues` is `github_list_issues`. */
  namespace: string;
  /** Tells the model what the server is for. */
  description?: string;
  /** Which tools Python gets. Default: all. */
  filter?: (tool: McpTool) => boolean;
  /** Which tools a person must approve each call to. Default: none. */
  needsApproval?: (tool: McpTool) => boolean;
}

const EXTENSION_RULES = {
  namespace: RULES.string,
  description: RULES.string,
  filter: RULES.function,
  needsApproval: RULES.function,
};

const MAX_PAGES = 10_000;
/** The run's `wallMs` is the limit, and not the client's default of a minute. This is the longest that a timer takes. */
const NO_TIMEOUT = 2 ** 31 - 1;

async function listAll(client: McpClient): Promise<McpTool[]> {
  const tools = new Map<string, McpTool>();
  const cursors = new Set<string>();
  for (let page = await client.listTools(); ;) {
    for (const tool of page.tools) tools.set(tool.name, tool);
    const cursor = page.nextCursor;
    if (!cursor) return [...tools.values()];
    if (cursors.has(cursor) || cursors.size >= MAX_PAGES) {
      throw invalidArgument(`The MCP server's list of tools does not end: it has gone on for ${cursors.size} pages.`);
    }
    cursors.add(cursor);
    page = await client.listTools({ cursor });
  }
}

/** The first generation takes a result schema before the options. A wrapper is taken to follow the second. */
function isFirstGeneration(client: McpClient): boolean {
  return 'getServerVersion' in client && !('getProtocolEra' in client);
}

function functionFor(client: McpClient, tool: McpTool, needsApproval: boolean): HostFunction {
  const { name } = tool;
  return hostFunction({
    name,
    description: tool.description ?? tool.title,
    input: tool.inputSchema,
    output: tool.outputSchema,
    awaitable: true,
    needsApproval,
    async handler(args, { signal, progress }) {
      const onprogress = (update: { progress: number; total?: number; message?: string }): void =>
        progress(update.message ?? [update.progress, update.total].filter((part) => part !== undefined).join(' of '));
      const options = { signal, onprogress, timeout: NO_TIMEOUT };
      const rest = isFirstGeneration(client) ? [undefined, options] : [options];
      const params = { name, arguments: toJson(args) };
      return resultValue(name, await Reflect.apply(client.callTool.bind(client), undefined, [params, ...rest]));
    },
  });
}

/**
 * Makes the tools of an MCP server awaitable Python functions. The list is read once, and the client is never closed.
 *
 * @example new MontyRuntime({ extensions: [await mcpExtension(client, { namespace: 'github' })] })
 */
export async function mcpExtension(client: McpClient, options: McpExtensionOptions): Promise<MontyExtension> {
  if (typeof client?.listTools !== 'function' || typeof client.callTool !== 'function') {
    throw invalidArgument('mcpExtension needs a connected MCP client, with listTools and callTool.');
  }
  checkOptions(options, EXTENSION_RULES, 'mcpExtension');
  const { namespace, description, filter = () => true, needsApproval } = options;
  const tools = (await listAll(client)).filter((tool) => filter(tool));
  const functions = tools.map((tool) => functionFor(client, tool, Boolean(needsApproval?.(tool))));
  return defineExtension({ namespace, description, functions });
}
