// The engine's build writes these lists into `dist/engine`, from the files in `python/`.

/** The modules in `python/modules`, and those that the build takes from CPython. */
export const SUPPLIED_MODULES: readonly string[];
/** What `python/core` and `python/additions` add to each of the engine's modules, or replace in it. */
export const ADDED: Readonly<Record<string, readonly string[]>>;
/** The methods and attributes that `python/members` adds to the engine's types. */
export const MEMBERS: readonly string[];
