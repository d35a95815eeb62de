import { type OptionRule, RULES } from '@monty-sdk/base';

export interface CPythonOptions {
  /**
   * What scripts may import, with what it depends on, by the names that pip uses. The host fetches what `packageDir`
   * lacks, checks its hash, and keeps it.
   */
  packages?: readonly string[];
  /**
   * A folder of wheels. With no `packages`, all that it holds can be imported and nothing is fetched. In a browser it is
   * a URL, which serves the files of the `pyodide` package too. Default: a cache folder.
   */
  packageDir?: string | URL;
  /** The URL of a folder to fetch wheels from, in place of Pyodide's distribution and PyPI. */
  mirror?: string | URL;
  /** How many sessions have a live interpreter. Default: 4. */
  maxWorkers?: number;
  /** How many runs may wait for one. One more is rejected as `overloaded`. Default: 100,000. */
  maxQueue?: number;
}

const isLocation = (value: unknown): boolean => (typeof value === 'string' && value !== '') || value instanceof URL;

export const CPYTHON_RULES: Record<keyof CPythonOptions, OptionRule> = {
  packages: [
    "a list of names with no versions, such as ['pandas']",
    (names) => Array.isArray(names) && names.every((name) => typeof name === 'string' && /^[\w.-]+$/.test(name)),
  ],
  packageDir: ['a path or a URL', isLocation],
  mirror: ['a URL', isLocation],
  maxWorkers: RULES.wholeNumberFrom(1),
  maxQueue: RULES.wholeNumberFrom(0),
};
