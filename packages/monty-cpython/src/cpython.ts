import { checkOptions } from '@monty-sdk/base';
import type { MontyPlatform } from '@monty-sdk/core';
import { EnginePlatform } from '@monty-sdk/core/for-engines';
import { CPythonEngine } from './engine.ts';
import { CPYTHON_RULES, type CPythonOptions } from './options.ts';

class CPythonPlatform extends EnginePlatform {
  readonly name = 'wasm' as const;

  constructor(options: CPythonOptions) {
    super(new CPythonEngine(options));
  }
}

/**
 * Real CPython with packages such as pandas. Give it to a runtime as `fallback`, for Monty until a script needs more,
 * or as `platform`. It needs `npm install pyodide`, and in Node `deno` too. Nothing is loaded until it is first used.
 *
 * @example new MontyRuntime({ fallback: cpython({ packages: ['pandas', 'matplotlib', 'openpyxl'] }) });
 */
export function cpython(options: CPythonOptions = {}): MontyPlatform {
  checkOptions(options, CPYTHON_RULES, 'cpython');
  return new CPythonPlatform(options);
}
