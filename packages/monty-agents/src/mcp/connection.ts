import type { CallToolResult, Server } from '@modelcontextprotocol/server';
import {
  formatResult,
  type MontyRuntime,
  pythonTool,
  type PythonToolInput,
  type PythonToolOptions,
} from '@monty-sdk/runtime';
import { Lock } from '@monty-sdk/runtime/adapter';
import { inTurn, NOBODY_TO_ASK, type Outcome, runForModel, type ShowOptions, STILL_PAUSED } from '../model-run.ts';
import { blocksFor } from './blocks.ts';
import { Progress } from './progress.ts';

type Sdk = typeof import('@modelcontextprotocol/server');

export interface ConnectionSettings extends Required<ShowOptions> {
  name: string;
  version: string;
  tool: PythonToolOptions;
  report: (error: unknown) => void;
}

const HOST_FAILED = 'The Python server failed, through no fault of the code. Its operator has been told why.';

/** MCP has no way to come back to a paused run, so its calls are denied and the script goes on. */
async function runToEnd<Data>(
  runtime: MontyRuntime<Data>,
  input: PythonToolInput,
  signal: AbortSignal,
  { maxChars, stateless, onStart }: PythonToolOptions,
): Promise<Outcome> {
  if ((await runtime.pendingApprovals()).length > 0) return STILL_PAUSED;
  let { text, result } = await runForModel(runtime, input, { signal, maxChars, stateless, onStart });
  const { earlier, interrupted } = result ?? {};
  while (result?.status === 'paused') {
    const denials = Object.fromEntries(result.approvals.map(({ id }) => [id, NOBODY_TO_ASK]));
    const run = runtime.resume(denials, { signal });
    onStart?.(run);
    result = await run.result;
    if (result.status === 'error' && result.error.kind === 'cancelled') await runtime.discardPaused();
    text = formatResult(Object.assign(result, { earlier, interrupted }), { maxChars, stateless });
  }
  return { text, result };
}

/** Built on the SDK's plain `Server`, because `McpServer` hands whatever a tool throws to the model. */
export function serverFor<Data>(sdk: Sdk, runtime: MontyRuntime<Data>, settings: ConnectionSettings): Server {
  const { name, version, images, live, report } = settings;
  const tool = pythonTool(runtime, settings.tool);
  const turns = new Lock();
  const server = new sdk.Server({ name, version }, { capabilities: { tools: {} } });

  server.setRequestHandler('tools/list', () => ({
    tools: [{ name: tool.name, description: tool.description, inputSchema: tool.inputSchema }],
  }));

  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }): Promise<CallToolResult> => {
    if (params.name !== tool.name) {
      throw new sdk.ProtocolError(sdk.ProtocolErrorCode.InvalidParams, `The only tool here is ${tool.name}.`);
    }
    const { signal } = mcpReq;
    const progressToken = params._meta?.progressToken ?? mcpReq._meta?.progressToken;
    const progress =
      progressToken === undefined
        ? undefined
        : new Progress(
            (update) => mcpReq.notify({ method: 'notifications/progress', params: { progressToken, ...update } }),
            live,
          );
    try {
      const input = params.arguments as unknown as PythonToolInput;
      // The files are read within the turn, before the next script can change them.
      return await inTurn(runtime, turns, async () => {
        const { text, result } = await runToEnd(runtime, input, signal, { ...settings.tool, onStart: progress?.watch });
        const blocks = await blocksFor(result?.outputs ?? [], runtime.fs, images);
        return { content: [{ type: 'text', text }, ...blocks], isError: result?.status !== 'ok' };
      });
    } catch (error) {
      // Calls that were queued when the connection closed find the runtime disposed, which is no failure.
      if (!(signal.aborted && (error as { code?: unknown } | null)?.code === 'disposed')) report(error);
      throw new sdk.ProtocolError(sdk.ProtocolErrorCode.InternalError, HOST_FAILED);
    } finally {
      await progress?.finish();
    }
  });
  return server;
}
