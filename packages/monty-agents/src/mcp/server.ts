import { MontyError } from '@monty-sdk/core';
import type { MontyRuntime } from '@monty-sdk/runtime';
import {
  checkOptions,
  invalidArgument,
  logCallbackFailure,
  PendingCallbacks,
  Resource,
  RULES,
} from '@monty-sdk/runtime/adapter';
import { assertRuntime, SHOW_RULES, type ShowOptions, TEXT_RULES } from '../model-run.ts';
import { missingPeer } from '../peers.ts';
import { serverFor } from './connection.ts';

/** @ts-ignore Those who only use `mcpExtension` need not install this. */
type SdkServer = import('@modelcontextprotocol/server').Server;

/** @ts-ignore As above. */
type SdkRequest = import('@modelcontextprotocol/server').McpRequestContext;

/** Who is asking. Over HTTP it has the SDK's `authInfo` and `requestInfo`, and otherwise it may be empty. */
export type McpRequest = Partial<SdkRequest>;

export interface MontyMcpServerOptions extends ShowOptions {
  /** What the server calls itself to clients. Default: `monty-sdk`. */
  name?: string;
  /** The version that it tells them. Default: `1.0.0`. */
  version?: string;
  /** Default: `python`. */
  toolName?: string;
  /** The tool's description. Default: the runtime's `systemPrompt()`. */
  description?: string;
  /** The most text that one call gives back. Default: 10,000. */
  maxChars?: number;
  /**
   * Asks the client's user for approvals and answers, if the client supports elicitation. By default such calls are
   * denied.
   */
  elicitation?: boolean;
  /** Called with any error on your side, such as a `FatalHostError` or a failed store. Default: `console.error`. */
  onError?: (error: unknown) => unknown;
}

/** Serves the Python tool on any number of connections, each with a runtime of its own. */
export interface MontyMcpServer extends AsyncDisposable {
  /** Serves one connection, on a transport from MCP SDK 1 or 2. Its session ends when the transport closes. */
  connect(transport: { start(): Promise<void>; close(): Promise<void> }, request?: McpRequest): Promise<void>;
  /** Makes the SDK's server for one connection. Pass this function to its `serveStdio` or `createMcpHandler`. */
  readonly factory: (request?: McpRequest) => Promise<SdkServer>;
  /** The same as `dispose`, under the SDK's name for it. */
  close(): Promise<void>;
  /** Closes every connection, and disposes their runtimes. */
  dispose(): Promise<void>;
}

type MakeRuntime<Data> = (request: McpRequest) => MontyRuntime<Data> | PromiseLike<MontyRuntime<Data>>;

const SERVER_RULES = {
  ...TEXT_RULES,
  ...SHOW_RULES,
  name: RULES.string,
  version: RULES.string,
  toolName: RULES.string,
  elicitation: RULES.boolean,
  onError: RULES.function,
};

async function loadSdk(): Promise<typeof import('@modelcontextprotocol/server')> {
  try {
    return await import('@modelcontextprotocol/server');
  } catch (cause) {
    throw missingPeer('createMcpServer', '@modelcontextprotocol/server', cause);
  }
}

class Connections<Data> extends Resource implements MontyMcpServer {
  readonly #makeRuntime: MakeRuntime<Data>;
  readonly #options: MontyMcpServerOptions;
  readonly #open = new Map<SdkServer, MontyRuntime<Data>>();
  readonly #retired = new WeakSet<object>();
  readonly #disposals = new Set<Promise<void>>();
  #isDisposed = false;

  constructor(makeRuntime: MakeRuntime<Data>, options: MontyMcpServerOptions) {
    super();
    this.#makeRuntime = makeRuntime;
    this.#options = options;
  }

  readonly factory = (request: McpRequest = {}): Promise<SdkServer> =>
    // The SDK serves each HTTP request with a server of its own.
    this.#serve(request, request.requestInfo !== undefined);

  async #serve(request: McpRequest, isOneRequest: boolean): Promise<SdkServer> {
    const sdk = await loadSdk();
    this.#checkNotDisposed();
    const runtime = await this.#makeRuntime(request);
    assertRuntime(runtime, "Each call to createMcpServer's function must give");
    if (this.#retired.has(runtime)) {
      const remedy = 'Make a new one each time: createMcpServer(() => new MontyRuntime(…)).';
      throw invalidArgument(`This runtime was disposed when its last connection closed. ${remedy}`);
    }
    if (this.#isDisposed) await runtime.dispose();
    this.#checkNotDisposed();
    const {
      name = 'monty-sdk',
      version = '1.0.0',
      toolName,
      description,
      maxChars,
      images = true,
      live = false,
    } = this.#options;
    const stateless = isOneRequest && runtime.sessionId === undefined;
    const tool = { name: toolName, description, maxChars, stateless };
    const server = serverFor(sdk, runtime, {
      name,
      version,
      tool,
      elicitation: this.#options.elicitation ?? false,
      images,
      live,
      report: this.#report,
    });
    this.#open.set(server, runtime);
    server.onclose = () => this.#release(server);
    return server;
  }

  async connect(
    transport: { start(): Promise<void>; close(): Promise<void> },
    request: McpRequest = {},
  ): Promise<void> {
    if (typeof transport?.start !== 'function') throw invalidArgument('connect needs an MCP transport.');
    const server = await this.#serve(request, false);
    try {
      await server.connect(transport as Parameters<SdkServer['connect']>[0]);
    } catch (error) {
      this.#release(server);
      throw error;
    }
  }

  close(): Promise<void> {
    return this.dispose();
  }

  async dispose(): Promise<void> {
    this.#isDisposed = true;
    const closing = Array.from(this.#open.keys(), async (server) => {
      await server.close().catch(this.#report);
      this.#release(server);
    });
    await Promise.all(closing);
    await Promise.all(this.#disposals);
  }

  readonly #report = (error: unknown): void => {
    new PendingCallbacks(logCallbackFailure).call(() => (this.#options.onError ?? console.error)(error));
  };

  #release(server: SdkServer): void {
    const runtime = this.#open.get(server);
    this.#open.delete(server);
    if (!runtime || [...this.#open.values()].includes(runtime)) return;
    this.#retired.add(runtime);
    const disposal = runtime.dispose().catch(this.#report);
    this.#disposals.add(disposal);
    void disposal.then(() => this.#disposals.delete(disposal));
  }

  #checkNotDisposed(): void {
    if (this.#isDisposed) throw new MontyError('disposed', 'This MCP server has been closed.');
  }
}

/**
 * Serves Python to MCP clients. `makeRuntime` is called for each connection, and its runtime is disposed with it.
 *
 * @example await createMcpServer(() => new MontyRuntime({ extensions })).connect(new StdioServerTransport());
 */
export function createMcpServer<Data>(
  makeRuntime: (request: McpRequest) => MontyRuntime<Data> | PromiseLike<MontyRuntime<Data>>,
  options: MontyMcpServerOptions = {},
): MontyMcpServer {
  if (typeof makeRuntime !== 'function') {
    throw invalidArgument('createMcpServer needs a function that makes a runtime: () => new MontyRuntime(…).');
  }
  checkOptions(options, SERVER_RULES, 'createMcpServer');
  return new Connections(makeRuntime, { ...options });
}
