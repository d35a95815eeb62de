// A single interface for the clients of MCP SDK 1, MCP SDK 2 and `@ai-sdk/mcp`.
import { invalidArgument } from '@monty-sdk/runtime/adapter';

/** A tool as an MCP server lists it. */
export interface McpTool {
  name: string;
  title?: string | undefined;
  description?: string | undefined;
  inputSchema: object;
  outputSchema?: object | undefined;
  annotations?: { readOnlyHint?: boolean | undefined; destructiveHint?: boolean | undefined } | undefined;
}

interface ToolPage {
  tools: McpTool[];
  nextCursor?: string | undefined;
}

/** A connected `Client` of either generation of the MCP SDK, or anything else with these two methods. */
export interface McpClient {
  listTools(params?: { cursor: string }): Promise<ToolPage>;
  callTool(params: { name: string; arguments: Record<string, unknown> }): Promise<unknown>;
}

/** What `createMCPClient` of `@ai-sdk/mcp` gives. */
export interface AiMcpClient {
  listTools(options?: { params?: { cursor: string } }): Promise<ToolPage>;
  toolsFromDefinitions(definitions: never): object;
}

export type AnyMcpClient = McpClient | AiMcpClient;

export interface CallOptions {
  signal: AbortSignal;
  onprogress: (update: { progress: number; total?: number; message?: string }) => void;
}

type AiTools = Record<string, { execute(args: object, options: { abortSignal: AbortSignal }): Promise<unknown> }>;

const MAX_PAGES = 10_000;
/**
 * The longest timeout that a timer accepts. Calls are limited by the run's `wallMs`, not by the client's default of a
 * minute.
 */
const NO_TIMEOUT = 2 ** 31 - 1;

function isFromAiSdk(client: AnyMcpClient): client is AiMcpClient {
  return 'toolsFromDefinitions' in client;
}

export function assertClient(client: unknown, demand: string): asserts client is AnyMcpClient {
  const { listTools, callTool, toolsFromDefinitions } = (client ?? {}) as Record<string, unknown>;
  if (typeof listTools !== 'function' || typeof (callTool ?? toolsFromDefinitions) !== 'function') {
    throw invalidArgument(`${demand} a connected MCP client, with listTools and callTool.`);
  }
}

export async function listTools(client: AnyMcpClient): Promise<McpTool[]> {
  const tools = new Map<string, McpTool>();
  const cursors = new Set<string>();
  for (let page = await client.listTools(); ;) {
    for (const tool of page.tools) tools.set(tool.name, tool);
    const cursor = page.nextCursor;
    // An empty cursor is valid, so we follow it. But some servers use it to mean "no more", and then repeat it or
    // refuse it.
    if (typeof cursor !== 'string' || (cursor === '' && cursors.has(cursor))) return [...tools.values()];
    if (cursors.has(cursor) || cursors.size >= MAX_PAGES) {
      throw invalidArgument(`The MCP server's list of tools does not end: it has gone on for ${cursors.size} pages.`);
    }
    cursors.add(cursor);
    const next = isFromAiSdk(client) ? client.listTools({ params: { cursor } }) : client.listTools({ cursor });
    page = await (cursor === '' ? next.catch((): ToolPage => ({ tools: [] })) : next);
  }
}

export function callTool(client: AnyMcpClient, tool: McpTool, args: object, options: CallOptions): Promise<unknown> {
  const { name } = tool;
  if (isFromAiSdk(client)) {
    // Its own `callTool` differs between its versions, and is private in the first.
    const tools = client.toolsFromDefinitions({ tools: [tool] } as never) as AiTools;
    return tools[name]!.execute(args, { abortSignal: options.signal });
  }
  // SDK 1 takes a result schema before the options. We assume that a user's wrapper follows SDK 2.
  const isFirstGeneration = 'getServerVersion' in client && !('getProtocolEra' in client);
  const rest = [...(isFirstGeneration ? [undefined] : []), { ...options, timeout: NO_TIMEOUT }];
  return Reflect.apply(client.callTool.bind(client), undefined, [
    { name, arguments: args },
    ...rest,
  ]) as Promise<unknown>;
}
