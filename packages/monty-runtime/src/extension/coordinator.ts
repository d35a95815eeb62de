import { invalidArgument, isThenable, messageOf, Resource } from '@monty-sdk/base';
import { MontyError } from '@monty-sdk/core';
import { patiently } from '../patience.ts';
import { type AnyExtension, checkExtension, type MontyExtension } from './extension.ts';

type Failure = [step: string, error: unknown];

/** Attaches extensions once, in order, holds their state for one runtime, and disposes them once, in reverse. */
export class ExtensionCoordinator<Data = unknown> extends Resource {
  readonly extensions: readonly AnyExtension<Data>[];
  readonly #states = new Map<AnyExtension<Data>, unknown>();
  readonly #ending = new AbortController();
  #attaching: Promise<void> | undefined;
  #disposing: Promise<void> | undefined;

  /** @throws MontyError `invalid-argument` if one is malformed, or two have the same namespace. */
  constructor(extensions: readonly AnyExtension<Data>[]) {
    super();
    if (!Array.isArray(extensions)) throw invalidArgument('ExtensionCoordinator needs an array of extensions.');
    this.extensions = [...extensions];
    const namespaces = new Set<string>();
    for (const extension of this.extensions) {
      checkExtension(extension);
      const { namespace } = extension;
      if (namespaces.has(namespace)) throw invalidArgument(`Two extensions have the namespace "${namespace}".`);
      namespaces.add(namespace);
    }
  }

  /**
   * Attaches them all, unless that has been done. If one fails, those before it are disposed, and it can be tried again.
   *
   * @throws MontyError `extension-failed`, whose `cause` is an `AggregateError` of all that went wrong.
   */
  async attach(data?: Data): Promise<void> {
    this.#checkNotDisposed();
    if (this.#attaching) return this.#attaching;
    // Set before any `onAttach` runs, since one may use the runtime and so come back here.
    let begin!: (attaching: Promise<void>) => void;
    this.#attaching = new Promise<void>((resolve) => (begin = resolve)).catch((error: unknown) => {
      this.#attaching = undefined;
      throw error;
    });
    begin(this.#attachAll(data as Data));
    return this.#attaching;
  }

  /** True as soon as `attach` has been called, if no `onAttach` gives a promise. */
  get isAttached(): boolean {
    return this.#states.size === this.extensions.length;
  }

  /** What its `onAttach` gave. */
  stateOf<State>(extension: MontyExtension<State, Data>): State {
    if (this.#states.has(extension)) return this.#states.get(extension) as State;
    this.#checkNotDisposed();
    if (this.extensions.includes(extension))
      throw new MontyError('invalid-state', 'The extensions are not attached yet.');
    throw invalidArgument('That is not one of the extensions that were given. Pass the same object.');
  }

  /** Every `onDispose` is called, even if some throw. It then rejects with `extension-failed`. */
  dispose(): Promise<void> {
    return (this.#disposing ??= this.#disposeAll());
  }

  #checkNotDisposed(): void {
    if (this.#ending.signal.aborted) throw new MontyError('disposed', 'The extensions have been disposed.');
  }

  async #attachAll(data: Data): Promise<void> {
    const { signal } = this.#ending;
    for (const extension of this.extensions) {
      this.#checkNotDisposed();
      try {
        const state: unknown = extension.onAttach?.({ data, signal });
        this.#states.set(extension, isThenable(state) ? await state : state);
      } catch (error) {
        throw extensionsFailed([[`"${extension.namespace}" failed to attach`, error], ...(await this.#detach())]);
      }
    }
  }

  async #disposeAll(): Promise<void> {
    this.#ending.abort();
    // Whoever asked for the attach hears of its failure.
    const attached = this.#attaching?.catch(() => {});
    // An `onAttach` that ignores its signal is left behind, and is disposed if it ever ends.
    if (attached) await patiently('onAttach', () => attached).catch(() => void attached.then(() => this.#detach()));
    const failures = await this.#detach();
    if (failures.length > 0) throw extensionsFailed(failures);
  }

  async #detach(): Promise<Failure[]> {
    const failures: Failure[] = [];
    for (const [extension, state] of [...this.#states].reverse()) {
      this.#states.delete(extension);
      try {
        await patiently('onDispose', () => extension.onDispose?.(state));
      } catch (error) {
        failures.push([`"${extension.namespace}" failed to dispose`, error]);
      }
    }
    return failures;
  }
}

export function extensionsFailed(failures: readonly Failure[]): MontyError {
  const message = failures.map(([step, error]) => `The extension ${step}: ${messageOf(error)}`).join('\n');
  const errors = failures.map(([, error]) => error);
  return new MontyError('extension-failed', message, { cause: new AggregateError(errors, message) });
}
