import { Catalog, type Group } from '../tool/catalog.ts';
import type { HostFunction } from '../tool/host-function.ts';
import { extensionsFailed } from './coordinator.ts';
import type { AnyExtension } from './extension.ts';

type Functions = readonly HostFunction<never, never>[];

/** A runtime's catalog, which is rebuilt when an extension changes its functions. A run keeps the one it began with. */
export class LiveCatalog {
  readonly #own: HostFunction<never, never>[];
  readonly #groups: Map<AnyExtension, Group>;
  /** The extensions that may change. */
  readonly #live: AnyExtension[];
  #catalog: Catalog;

  constructor(own: Functions, extensions: readonly AnyExtension[]) {
    this.#own = [...own];
    this.#groups = new Map(extensions.map((extension) => [extension, groupOf(extension)]));
    this.#live = extensions.filter((extension) => extension.onBeforeRun !== undefined);
    this.#catalog = new Catalog([{ functions: this.#own }, ...this.#groups.values()]);
  }

  get current(): Catalog {
    for (const extension of this.#live) {
      if (extension.functions === this.#groups.get(extension)!.functions) continue;
      const groups = new Map(this.#groups).set(extension, groupOf(extension));
      this.#catalog = new Catalog([{ functions: this.#own }, ...groups.values()], this.#catalog);
      this.#groups.set(extension, groups.get(extension)!);
    }
    return this.#catalog;
  }

  register(declared: HostFunction<never, never>): void {
    this.current.add(declared);
    this.#own.push(declared);
  }

  /** Lets each extension bring its functions up to date. Gives a promise if there is any that can. */
  refresh(stateOf: (extension: AnyExtension) => unknown): Promise<unknown> | undefined {
    if (this.#live.length === 0) return undefined;
    const refreshing = this.#live.map(async (extension) => {
      try {
        await extension.onBeforeRun!(stateOf(extension));
      } catch (error) {
        throw extensionsFailed([[`"${extension.namespace}" failed before the run`, error]]);
      }
    });
    return Promise.all(refreshing);
  }
}

function groupOf({ namespace, description, functions }: AnyExtension): Group {
  return { namespace, description, functions: functions as never };
}
