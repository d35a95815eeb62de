import { checkPythonName, invalidArgument, type OptionRule, RULES } from '@monty-sdk/base';
import { BUILTIN_NAMES } from '../calls/builtin-names.ts';
import type { MapError } from '../calls/calls.ts';
import type { ExternalFunction } from '../calls/external-functions.ts';
import type { OsHandler } from '../calls/os.ts';
import { DEFAULT_LIMITS, type Limits, mergeLimits } from '../limits.ts';

/** How to run some Python. Given to a constructor, these are the defaults of its runs. */
export interface RunOptions {
  /** Globals for the script, bound as values and never pasted into the source. They stay after the run. */
  inputs?: Readonly<Record<string, unknown>>;
  /** Functions that the script can call. */
  externalFunctions?: Readonly<Record<string, ExternalFunction>>;
  /** Serves files, the environment and the clock. Without it there are no files and no environment. */
  os?: OsHandler;
  /** Changes to the default limits, merged key by key. */
  limits?: Partial<Limits>;
  /** Cancels the run, which then resolves with a `cancelled` error. */
  signal?: AbortSignal;
  /**
   * Called with printed text while the script runs. If it throws or rejects, the run rolls back and rejects with that
   * error.
   */
  onPrint?: (text: string, stream: 'stdout' | 'stderr') => unknown;
  /** What tracebacks call this source. Default: `main.py`. */
  scriptName?: string;
  /** Checks the code first, and refuses to run what is sure to fail. Default: false. */
  typeCheck?: boolean;
  /** Lets scripts import the supplied modules, such as `statistics` and `enum`. Default: true. */
  compat?: boolean;
  /** Declarations for the type checker, as in a `.pyi` file. */
  stubs?: string;
  /** Logs, redacts or retypes a host function's error before Python sees it. */
  mapError?: MapError;
}

/** Code that runs once, before a session's first run and again after its state is cleared. */
export interface Preamble {
  /** What errors and tracebacks call it. */
  name: string;
  code: string;
  inputs?: RunOptions['inputs'];
  /** Whether it runs again when the session moves to another engine. It must call nothing of the host's. */
  isPerEngine?: boolean;
}

/** Options, checked and merged with their defaults. */
export interface Settings extends Omit<RunOptions, 'limits' | 'signal'> {
  limits: Readonly<Limits>;
  compat: boolean;
  /** A default signal and a run's own both apply. */
  signals: readonly AbortSignal[];
  preambles: readonly Preamble[];
}

export const DEFAULT_SETTINGS: Settings = { limits: DEFAULT_LIMITS, compat: true, signals: [], preambles: [] };

export const RUN_RULES: Readonly<Record<keyof RunOptions, OptionRule>> = {
  inputs: RULES.record,
  externalFunctions: RULES.record,
  os: [
    'an OsCallHandler, such as new OsCallHandler({ fs })',
    (os) => typeof (os as OsHandler | null)?.handle === 'function',
  ],
  limits: RULES.record,
  signal: RULES.signal,
  onPrint: RULES.function,
  scriptName: ['a line of at most 1000 characters', (name) => typeof name === 'string' && /^.{1,1000}$/.test(name)],
  typeCheck: RULES.boolean,
  compat: RULES.boolean,
  stubs: RULES.string,
  mapError: RULES.function,
};

/** @param options Already checked against `RUN_RULES`. */
export function mergeSettings(base: Settings, options: RunOptions): Settings {
  const { inputs, externalFunctions, limits, signal } = options;
  for (const name in inputs) checkPythonName(name, 'an input');
  for (const name in externalFunctions) {
    checkPythonName(name, 'an external function');
    if (BUILTIN_NAMES.has(name)) {
      throw invalidArgument(
        `externalFunctions.${name} would never be called, since Python has a builtin of that name. Rename it.`,
      );
    }
    if (typeof externalFunctions[name] !== 'function') {
      throw invalidArgument(`externalFunctions.${name} is not a function. Pass values as inputs.`);
    }
  }
  return {
    inputs: mergeByKey(base.inputs, inputs),
    externalFunctions: mergeByKey(base.externalFunctions, externalFunctions),
    os: options.os ?? base.os,
    limits: limits ? mergeLimits(base.limits, limits) : base.limits,
    signals: signal ? [...base.signals, signal] : base.signals,
    onPrint: options.onPrint ?? base.onPrint,
    scriptName: options.scriptName ?? base.scriptName,
    typeCheck: options.typeCheck ?? base.typeCheck,
    compat: options.compat ?? base.compat,
    stubs: options.stubs ?? base.stubs,
    mapError: options.mapError ?? base.mapError,
    preambles: base.preambles,
  };
}

function mergeByKey<T extends object>(base: T | undefined, changes: T | undefined): T | undefined {
  return base && changes ? { ...base, ...changes } : (changes ?? base);
}
