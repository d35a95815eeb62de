import { type FileSystem, MontyRuntime } from 'monty-sdk';
import { cpython } from 'monty-sdk/cpython';

// Real CPython, in a sandboxed frame with no network. The page
// fetches it on first use, from packageDir or from Pyodide's CDN.
export const python = cpython({
  packages: ['pandas', 'matplotlib', 'openpyxl'],
  packageDir: import.meta.env.VITE_PACKAGE_DIR as string | undefined,
});

// A session starts on Monty, and moves when a script imports pandas.
export function createRuntime(fs: FileSystem): MontyRuntime {
  return new MontyRuntime({ os: { fs }, fallback: python });
}
