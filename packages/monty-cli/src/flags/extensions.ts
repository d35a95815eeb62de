import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { HostFunction, MontyExtension } from '@monty-sdk/runtime';
import { describeError, usageError } from '../exit.ts';
import { hostPath, whyUnreadable } from '../files.ts';

export interface Tools {
  extensions: MontyExtension[];
  functions: HostFunction[];
}

/** Imports each `--extensions FILE`. This is the user's own code, and runs with all the rights of the command. */
export async function loadTools(files: readonly string[]): Promise<Tools> {
  const tools: Tools = { extensions: [], functions: [] };
  for (const file of files) {
    for (const item of [await importDefault(file)].flat()) {
      if ('namespace' in Object(item)) tools.extensions.push(item as MontyExtension);
      else if ('handler' in Object(item)) tools.functions.push(item as HostFunction);
      else {
        const expected = 'a defineExtension(…), a hostFunction(…), or a list of them';
        throw usageError(`The default export of ${file} must be ${expected}.`);
      }
    }
  }
  return tools;
}

async function importDefault(file: string): Promise<unknown> {
  const path = hostPath(file);
  try {
    if (statSync(path).isDirectory()) throw new Error('it is a folder');
  } catch (error) {
    throw usageError(`Cannot load ${path}: ${whyUnreadable(error)}.`);
  }
  try {
    return ((await import(pathToFileURL(path).href)) as { default?: unknown }).default;
  } catch (error) {
    const { code, message } = describeError(error);
    const advice = code === 'ERR_UNKNOWN_FILE_EXTENSION' ? '. Compile it to JavaScript first.' : '';
    throw usageError(`Cannot load ${file}: ${message}${advice}`);
  }
}
