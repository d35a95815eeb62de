import { MontyError, type MontyValue, type VariableInfo } from '@monty-sdk/core';
import { checkOptions, checkPythonName, invalidArgument, Resource, RULES } from '@monty-sdk/runtime/adapter';
import { PythonSandboxClient } from './python-sandbox-client.ts';
import type { Cell, CellOptions, Sandbox, SandboxCallable } from './sandbox.ts';

export interface LocalReplOptions {
  /** Names that exist before the first cell. A function becomes a callable, and anything else a variable. */
  namespaceExtras?: Readonly<Record<string, unknown>>;
}

export interface ReplState {
  /** The globals by name, as of the last `execute`, `setVar` or `inject`. */
  readonly variables: Readonly<Record<string, VariableInfo>>;
}

/** What a model must be told about a REPL. */
interface Surroundings {
  callables: Set<string>;
  isMonty: boolean;
}

const surroundings = new WeakMap<LocalREPL, Surroundings>();

export function surroundingsOf(repl: LocalREPL): Surroundings {
  return surroundings.get(repl)!;
}

/** Runs cells of Python one after another, in a sandbox that keeps their variables. */
export class LocalREPL extends Resource {
  readonly #sandbox: Sandbox;
  readonly #ownSandbox: PythonSandboxClient | undefined;
  readonly #extras: Map<string, unknown>;
  readonly #closing = new AbortController();
  #ready: Promise<void> | undefined;
  #state: ReplState = { variables: {} };

  /** @param sandbox By default it makes a `PythonSandboxClient`. It never closes a sandbox that you pass in. */
  constructor(sandbox?: Sandbox, options: LocalReplOptions = {}) {
    super();
    checkOptions(options, { namespaceExtras: RULES.record }, 'LocalREPL');
    if (sandbox && (typeof sandbox.run !== 'function' || typeof sandbox.injectCallable !== 'function')) {
      throw invalidArgument('A Sandbox needs run and injectCallable. For ours, use new LocalREPL(undefined, options).');
    }
    this.#extras = new Map(Object.entries(options.namespaceExtras ?? {}));
    for (const name of this.#extras.keys()) checkPythonName(name, 'an entry of namespaceExtras');
    this.#sandbox = sandbox ?? (this.#ownSandbox = new PythonSandboxClient());
    const callables = new Set([...this.#extras.keys()].filter((name) => typeof this.#extras.get(name) === 'function'));
    surroundings.set(this, { callables, isMonty: this.#sandbox instanceof PythonSandboxClient });
  }

  get state(): ReplState {
    return this.#state;
  }

  /** Resolves even if the code fails. The failure is then the cell's `error`. */
  async execute(code: string, options: CellOptions = {}): Promise<Cell> {
    checkOptions(options, { signal: RULES.signal }, 'execute');
    const signal = AbortSignal.any([this.#closing.signal, ...(options.signal ? [options.signal] : [])]);
    return this.#change(() => this.#sandbox.run(code, { signal }));
  }

  /** `undefined` if there is no such name. */
  getVar(name: string): Promise<MontyValue | undefined> {
    return this.#whenReady(() => this.#sandbox.getVar?.(name) ?? unsupported('getVar'));
  }

  setVar(name: string, value: unknown): Promise<void> {
    return this.#change(() => this.#setVar(name, value));
  }

  /** Adds a function, which Python calls as `await name(...)`, or else a variable. */
  inject(name: string, value: unknown): Promise<void> {
    return this.#change(() => this.#inject(name, value));
  }

  /** The same as `dispose`. */
  aclose(): Promise<void> {
    return this.dispose();
  }

  async dispose(): Promise<void> {
    this.#closing.abort();
    await this.#ownSandbox?.dispose();
  }

  /** A set-up that failed is tried again by the next call. */
  async #whenReady<T>(task: () => Promise<T>): Promise<T> {
    if (this.#closing.signal.aborted) throw new MontyError('disposed', 'This LocalREPL has been closed.');
    await (this.#ready ??= this.#addExtras().catch((error: unknown) => {
      this.#ready = undefined;
      throw error;
    }));
    return task();
  }

  async #addExtras(): Promise<void> {
    for (const [name, value] of this.#extras) await this.#inject(name, value);
  }

  async #change<T>(task: () => Promise<T>): Promise<T> {
    const outcome = await this.#whenReady(task);
    // The cell has run, and must not be lost because its variables could not be listed.
    const variables = await this.#sandbox.variables?.().catch(() => undefined);
    if (variables) this.#state = { variables: Object.fromEntries(variables.map((info) => [info.name, info])) };
    return outcome;
  }

  async #inject(name: string, value: unknown): Promise<void> {
    if (typeof value !== 'function') return this.#setVar(name, value);
    await this.#sandbox.injectCallable(name, value as SandboxCallable);
    surroundingsOf(this).callables.add(name);
  }

  #setVar(name: string, value: unknown): Promise<void> {
    return this.#sandbox.setVar?.(name, value) ?? unsupported('setVar');
  }
}

function unsupported(method: string): never {
  throw new MontyError('invalid-state', `The Sandbox that was passed to LocalREPL has no ${method} method.`);
}
