import {
  type ExternalFunction,
  type Limits,
  Monty,
  type MontyPlatform,
  type MontyValue,
  type VariableInfo,
} from '@monty-sdk/core';
import { MontyNative } from '@monty-sdk/core/node';
import { MontyRuntime, type RunResult } from '@monty-sdk/runtime';
import { checkOptions, checkPythonName, invalidArgument, Resource, RULES } from '@monty-sdk/runtime/adapter';
import { jsonCallable } from './json-callable.ts';
import { printedAndShown } from './printed.ts';
import type { Cell, CellOptions, Sandbox, SandboxCallable } from './sandbox.ts';

export interface PythonSandboxClientOptions {
  /** The path of `monty-worker`, where it is not in the package. It must be of this version. */
  workerExecutable?: string;
  /** The working directory that Python sees. It gives no access to the host's files. Default: `/`. */
  cwd?: string;
  /** `os.environ`. The host's own is never shown. Default: empty. */
  env?: Readonly<Record<string, string | undefined>>;
  /** What each run may use. */
  limits?: Partial<Limits>;
}

const CLIENT_RULES = { workerExecutable: RULES.string, cwd: RULES.string, env: RULES.object, limits: RULES.object };

const ALIAS_PREFIX = '_injected_callable_';

const results = new WeakMap<Cell, RunResult>();

/** The full result from which we made this cell, or undefined if the cell came from another sandbox. */
export function resultOf(cell: Cell): RunResult | undefined {
  return results.get(cell);
}

function toCell(result: RunResult): Cell {
  const [stdout, stderr] = [printedAndShown(result), result.stderr];
  const value = result.status === 'ok' ? result.value : null;
  const cell: Cell = { stdout, stderr, value, error: result.status === 'error' ? result.error.traceback : null };
  for (const call of result.calls) call.name = call.name.replace(ALIAS_PREFIX, '');
  results.set(cell, result);
  return cell;
}

/** A `Sandbox` in a worker process that can be killed. It needs no Python on the machine. */
export class PythonSandboxClient extends Resource implements Sandbox {
  readonly #ownPlatform: MontyPlatform | undefined;
  readonly #runtime: MontyRuntime;
  readonly #callables = new Map<string, ExternalFunction>();

  constructor(options: PythonSandboxClientOptions = {}) {
    super();
    checkOptions(options, CLIENT_RULES, 'PythonSandboxClient');
    const { workerExecutable, cwd, env, limits } = options;
    this.#ownPlatform = workerExecutable === undefined ? undefined : new MontyNative({ workerExecutable });
    this.#runtime = new MontyRuntime({ platform: this.#ownPlatform, os: { cwd, env }, limits });
  }

  async run(code: string, options: CellOptions = {}): Promise<Cell> {
    checkOptions(options, { signal: RULES.signal }, 'run');
    const externalFunctions = Object.fromEntries(this.#callables);
    return toCell(await this.#runtime.execute(code, { signal: options.signal, externalFunctions }).result);
  }

  /** Adds a function for later runs, or replaces whatever has this name. */
  injectCallable(name: string, callable: SandboxCallable): void {
    checkPythonName(name, 'a callable');
    if (typeof callable !== 'function') throw invalidArgument(`The callable "${name}" must be a function.`);
    const [alias, external] = [ALIAS_PREFIX + name, jsonCallable(name, callable)];
    // Check the name now. An invalid one, such as a builtin's, would otherwise make every later run fail.
    new Monty('', { externalFunctions: { [name]: external } });
    this.#callables.set(name, external).set(alias, external);
    // Python asks the host only for names that it lacks, so a variable of this name must be rebound.
    const rebind = `try:\n  ${name}\nexcept NameError:\n  pass\nelse:\n  ${name} = ${alias}`;
    // The result is ignored. Anything that makes this fail also makes the next run fail, which reports it.
    this.#runtime.execute(rebind, { externalFunctions: { [alias]: external } });
  }

  getVar(name: string): Promise<MontyValue | undefined> {
    return this.#runtime.getVar(name);
  }

  setVar(name: string, value: unknown): Promise<void> {
    return this.#runtime.setVar(name, value);
  }

  async variables(): Promise<VariableInfo[]> {
    return (await this.#runtime.variables()).filter(({ name }) => !name.startsWith(ALIAS_PREFIX));
  }

  async dispose(): Promise<void> {
    await this.#runtime.dispose();
    await this.#ownPlatform?.dispose();
  }
}
