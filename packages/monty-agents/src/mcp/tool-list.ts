import { type AnyMcpClient, listTools, type McpTool } from './client.ts';

interface Transport {
  onmessage?: ((message: { method?: string }, ...rest: unknown[]) => void) | undefined;
}

/** Extra members of the official clients. If a client lacks them, its tools are listed once and never refreshed. */
interface Notifying {
  transport?: Transport | undefined;
  getProtocolEra?(): string | undefined;
  getServerCapabilities?(): { tools?: { listChanged?: boolean } } | undefined;
  listen?(filter: { toolsListChanged: true }): Promise<{ closed: Promise<unknown> }>;
}

/** How long a run waits for a new list before it goes on with the old one. */
const PATIENCE_MS = 5000;

const lists = new WeakMap<object, ToolList>();

/** A client's tools, kept up to date. All the extensions over one client share it, so none leaves a listener behind. */
export class ToolList {
  tools: readonly McpTool[] = [];
  readonly #client: AnyMcpClient & Notifying;
  #watched: Transport | undefined;
  #isListening = false;
  #isStale = false;
  /** Settles when the list has been read again, or when runs have waited long enough for that. */
  #wait: Promise<void> | undefined;

  private constructor(client: AnyMcpClient) {
    this.#client = client;
  }

  static async of(client: AnyMcpClient): Promise<ToolList> {
    const list = lists.get(client) ?? new ToolList(client);
    lists.set(client, list);
    await list.#read();
    return list;
  }

  /** Reads the list again if it may have changed. A failure leaves the old one, and the next run tries again. */
  update(): Promise<void> | undefined {
    const { transport } = this.#client;
    if (this.#wait || !(this.#isStale || (transport && transport !== this.#watched))) return this.#wait;
    return (this.#wait = new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      const catchUp = async (): Promise<void> => {
        do await this.#read();
        while (this.#isStale);
      };
      void catchUp()
        .catch(() => (this.#isStale = true))
        .then(() => {
          this.#wait = undefined;
          clearTimeout(timer);
          resolve();
        });
    }));
  }

  async #read(): Promise<void> {
    await this.#watch();
    this.#isStale = false;
    const tools = await listTools(this.#client);
    if (JSON.stringify(tools) !== JSON.stringify(this.tools)) this.tools = tools;
  }

  async #watch(): Promise<void> {
    const client = this.#client;
    const { transport } = client;
    if (transport && transport !== this.#watched) {
      this.#watched = transport;
      const { onmessage } = transport;
      // We watch the transport, because a client allows one handler for each notification and the application may need
      // it.
      transport.onmessage = (message, ...rest) => {
        onmessage?.call(transport, message, ...rest);
        if (message.method !== 'notifications/tools/list_changed') return;
        this.#isStale = true;
        void this.update();
      };
    }
    // From the 2026 protocol on, a server sends this notification only to clients that subscribe.
    const mustAsk = client.getProtocolEra?.() === 'modern' && client.getServerCapabilities?.()?.tools?.listChanged;
    if (!mustAsk || this.#isListening) return;
    this.#isListening = true;
    const subscription = await client.listen?.({ toolsListChanged: true }).catch(() => undefined);
    void subscription?.closed.then(() => {
      this.#isListening = false;
      this.#isStale = true;
    });
  }
}
