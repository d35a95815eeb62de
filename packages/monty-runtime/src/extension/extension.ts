import { checkOptions, invalidArgument, type OptionRule, RULES } from '@monty-sdk/base';
import type { FileSystem } from '@monty-sdk/vfs';
import type { HostFunction } from '../tool/host-function.ts';

/** What an extension is told about the runtime that it joins. */
export interface AttachContext<Data = unknown> {
  /** The `data` option of the runtime's constructor. */
  readonly data: Data;
  /** Fires when the runtime is disposed. */
  readonly signal: AbortSignal;
}

/**
 * Functions under one namespace, with the Python, files and state that go with them. It is a definition that many
 * runtimes share, so keep what belongs to one runtime in the state that `onAttach` returns, and not on `this`.
 */
export abstract class MontyExtension<State = unknown, Data = unknown> {
  /** Letters, digits and underscores. `search` in the namespace `crm` is `crm_search` in Python. */
  abstract readonly namespace: string;
  abstract readonly functions: readonly HostFunction<Data, State>[];
  /** For the model. */
  declare readonly description?: string;
  /** Python that runs before a session's first run, and again after `clearState()`. Its output is dropped. */
  declare readonly preamble?: string;
  /** File systems by mount point. A function gives each runtime its own, from its state. */
  declare readonly mounts?: Readonly<Record<string, FileSystem | ((state: State) => FileSystem)>>;

  /** Called once per runtime, on its first use. Gives that runtime's own state. */
  onAttach?(context: AttachContext<Data>): State | PromiseLike<State>;
  /** Awaited before each run. An extension that has this may give a new array as its `functions`, for the runs to come. */
  onBeforeRun?(state: State): unknown;
  /** Called once for each `onAttach` that succeeded. */
  onDispose?(state: State): unknown;
  /** What to keep in a snapshot or a stored session: any value that could cross into Python. */
  saveState?(state: State): unknown;
  /** Replaces the contents of `state` with what `saveState` returned. */
  loadState?(state: State, saved: unknown): unknown;
}

/** An extension, whatever its state. */
// oxlint-disable-next-line typescript/no-explicit-any -- it both gives and takes its state, so `unknown` would fit none.
export type AnyExtension<Data = unknown> = MontyExtension<any, Data>;

const EXTENSION_RULES: Record<keyof MontyExtension, OptionRule> = {
  namespace: [
    'up to 64 letters, digits and underscores, starting with a lower-case letter',
    (name) => typeof name === 'string' && /^[a-z]\w{0,63}$/.test(name),
  ],
  functions: ['an array of host functions', Array.isArray],
  description: RULES.string,
  preamble: RULES.string,
  mounts: RULES.record,
  onAttach: RULES.function,
  onBeforeRun: RULES.function,
  onDispose: RULES.function,
  saveState: RULES.function,
  loadState: RULES.function,
};

/** @throws MontyError `invalid-argument` */
export function checkExtension(extension: unknown): void {
  if (!RULES.object[1](extension)) {
    throw invalidArgument(
      'An extension is an object, from defineExtension or a subclass of MontyExtension. Is a call or a `new` missing?',
    );
  }
  const given = extension as Record<string, unknown>;
  checkOptions(
    Object.fromEntries(Object.keys(EXTENSION_RULES).map((key) => [key, given[key]])),
    EXTENSION_RULES,
    'an extension',
  );
  if (!given.namespace || !given.functions) throw invalidArgument('An extension needs a namespace and functions.');
  if (!given.saveState !== !given.loadState) {
    throw invalidArgument(
      `The extension "${given.namespace as string}" needs both saveState and loadState, or neither.`,
    );
  }
}

/**
 * The short form of a subclass of `MontyExtension`.
 *
 * @example const crm = defineExtension({ namespace: 'crm', functions: [search] });
 */
export function defineExtension<State = undefined, Data = unknown>(
  definition: MontyExtension<State, Data>,
): MontyExtension<State, Data> {
  checkOptions(definition, EXTENSION_RULES, 'defineExtension');
  checkExtension(definition);
  // Descriptors, so that `functions` can be a getter.
  return Object.create(MontyExtension.prototype, Object.getOwnPropertyDescriptors(definition)) as typeof definition;
}
