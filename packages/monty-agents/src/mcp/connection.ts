import type {
  CallToolResult,
  ClientCapabilities,
  InputRequiredResult,
  Server,
  ServerContext,
} from '@modelcontextprotocol/server';
import { type MontyRuntime, pythonTool, type PythonToolInput, type PythonToolOptions } from '@monty-sdk/runtime';
import { Lock } from '@monty-sdk/runtime/adapter';
import { inTurn, type ShowOptions } from '../model-run.ts';
import { blocksFor } from './blocks.ts';
import { Progress } from './progress.ts';
import { type Asking, runToEnd } from './run-to-end.ts';

type Sdk = typeof import('@modelcontextprotocol/server');

export interface ConnectionSettings extends Required<ShowOptions> {
  name: string;
  version: string;
  tool: PythonToolOptions;
  elicitation: boolean;
  report: (error: unknown) => void;
}

const HOST_FAILED = 'The Python server failed, through no fault of the code. Its operator has been told why.';

/** The first version of the protocol in which a server cannot send requests to the client. */
const RETRYING_PROTOCOL = '2026-07-28';
const QUESTION_TIMEOUT_MS = 24 * 60 * 60 * 1000;

/** @param keepsPause Whether a later request will find this one's session. */
function askingOf(server: Server, { mcpReq }: ServerContext, keepsPause: boolean): Asking | undefined {
  const envelope = mcpReq.envelope as Record<string, ClientCapabilities | undefined> | undefined;
  const { elicitation } =
    envelope?.['io.modelcontextprotocol/clientCapabilities'] ?? server.getClientCapabilities() ?? {};
  if (!elicitation || (elicitation.url && !elicitation.form)) return undefined;
  if ((server.getNegotiatedProtocolVersion() ?? '') >= RETRYING_PROTOCOL) {
    return keepsPause ? { state: mcpReq.requestState(), responses: mcpReq.inputResponses } : undefined;
  }
  const options = { signal: mcpReq.signal, relatedRequestId: mcpReq.id, timeout: QUESTION_TIMEOUT_MS };
  return { elicit: (params) => mcpReq.elicitInput(params, options) };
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

  server.setRequestHandler('tools/call', async ({ params }, context): Promise<CallToolResult | InputRequiredResult> => {
    const { mcpReq } = context;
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
        const asking = settings.elicitation ? askingOf(server, context, !settings.tool.stateless) : undefined;
        const ended = await runToEnd(runtime, input, { ...settings.tool, signal, onStart: progress?.watch }, asking);
        if ('forms' in ended) {
          const requests = Object.entries(ended.forms).map(
            ([id, form]) => [id, sdk.inputRequired.elicit(form)] as const,
          );
          return sdk.inputRequired({ inputRequests: Object.fromEntries(requests), requestState: ended.state });
        }
        const { text, result } = ended;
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
