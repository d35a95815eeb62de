import { checkOptions, invalidArgument, Resource, RULES } from '@monty-sdk/base';
import { DEFAULT_SETTINGS, engineOf } from '@monty-sdk/core/internal';
import { systemPrompt, type SystemPromptOptions } from '../llm/system-prompt.ts';
import {
  schemaOf,
  type ToolSchema,
  type ToolSchemaFormats,
  type ToolSchemaOptions,
  toolSchemas,
} from '../llm/tool-schemas.ts';
import type { Catalog, Tool } from '../tool/catalog.ts';
import type { HostFunction, HostFunctionSchema } from '../tool/host-function.ts';
import { Dispatcher, stubsFile } from './dispatcher.ts';
import type { BridgeEvent } from './events.ts';
import { invoke } from './invoke.ts';
import { OBSERVED } from './observer.ts';
import {
  BRIDGE_RULES,
  type ExecuteOptions,
  type ExecutionHandle,
  type InvokeOptions,
  type PlatformBridgeOptions,
} from './options.ts';

/**
 * Lets Python on any platform call host functions, and describes them to a model. Each run gets the session that the
 * platform gives it: a new one, or a `ReplPlatform`'s. `MontyRuntime` adds a session of its own, extensions and pauses.
 */
export class PlatformBridge<Data = unknown> extends Resource {
  readonly #dispatcher: Dispatcher;
  readonly #schemas = new WeakMap<Tool, HostFunctionSchema>();
  #prompt: { catalog: Catalog; key: string; text: string } | undefined;
  #disposing: Promise<void> | undefined;

  constructor(options: PlatformBridgeOptions<Data> = {}) {
    super();
    // `MontyRuntime` builds its own dispatcher, and hands it down in place of the options.
    if (!(options instanceof Dispatcher)) checkOptions(options, BRIDGE_RULES, 'PlatformBridge');
    this.#dispatcher = options instanceof Dispatcher ? options : new Dispatcher(options as PlatformBridgeOptions);
    OBSERVED.set(this, this.#dispatcher);
  }

  /** Starts a run, and gives its handle at once. */
  execute(code: string, options: ExecuteOptions<Data> = {}): ExecutionHandle {
    return this.#dispatcher.executeAlone(code, options);
  }

  /** Adds a function. If its name clashes with another's, this throws and nothing changes. */
  register(hostFunction: HostFunction<Data, undefined>): void {
    this.#dispatcher.checkNotDisposed();
    this.#dispatcher.catalogs.register(hostFunction);
  }

  /**
   * Calls a function directly, with the same validation, interceptors and approval. It does not wait for runs, and
   * rejects with whatever the handler throws.
   */
  invoke(name: string, args: Record<string, unknown> = {}, options: InvokeOptions<Data> = {}): Promise<unknown> {
    return invoke(this.#dispatcher, name, args, options);
  }

  /** Calls the listener with every event of every run. Returns a function that unsubscribes. */
  subscribe(listener: (event: BridgeEvent) => unknown): () => void {
    if (typeof listener !== 'function') throw invalidArgument('subscribe needs a function.');
    const { listeners } = this.#dispatcher;
    const own = (event: BridgeEvent): unknown => listener(event);
    listeners.add(own);
    return () => void listeners.delete(own);
  }

  /** The functions, as MCP lists tools. */
  get schemas(): HostFunctionSchema[] {
    return this.#dispatcher.catalog.tools.map((tool) => {
      if (!this.#schemas.has(tool)) this.#schemas.set(tool, schemaOf(tool));
      return this.#schemas.get(tool)!;
    });
  }

  /** The functions as a provider's tools, for a model that calls them one by one. Pass its calls to `invoke`. */
  toolSchemas<Format extends keyof ToolSchemaFormats>(format: Format): ToolSchemaFormats[Format][];
  toolSchemas<Format extends keyof ToolSchemaFormats>(format: Format, options: ToolSchemaOptions): ToolSchema<Format>[];
  toolSchemas(format: keyof ToolSchemaFormats, options: ToolSchemaOptions = {}): object[] {
    return toolSchemas(this.#dispatcher.catalog.tools, format, options);
  }

  /** The functions as a `.pyi` file, after the `stubs` option if there is one. */
  stubs(): string {
    const { catalog, options } = this.#dispatcher;
    return stubsFile(catalog.tools, options.stubs);
  }

  /** The instructions that a model needs to write code for this runtime. They change only when the functions do. */
  systemPrompt(options: SystemPromptOptions = {}): string {
    checkOptions(options, { discovery: RULES.boolean, stateless: RULES.boolean }, 'systemPrompt');
    const { catalog, os, keepsState, options: own } = this.#dispatcher;
    const discovery = options.discovery ?? own.discovery ?? false;
    const key = `${discovery} ${options.stateless} ${catalog.tools.length}`;
    if (this.#prompt?.key !== key || this.#prompt.catalog !== catalog) {
      const surroundings = {
        keepsState: keepsState && !options.stateless,
        compat: own.compat ?? true,
        hasDisplay: this.#dispatcher.givesDisplay(own),
        packages: engineOf(own.fallback ?? own.platform)?.packages,
        ...os.places,
        limits: this.#dispatcher.settings(DEFAULT_SETTINGS, {}).limits,
        stubs: own.stubs,
      };
      this.#prompt = { catalog, key, text: systemPrompt(catalog, surroundings, discovery) };
    }
    return this.#prompt.text;
  }

  /** Cancels what is running. It does not dispose the platform. */
  dispose(): Promise<void> {
    return (this.#disposing ??= this.#dispatcher.dispose());
  }
}
