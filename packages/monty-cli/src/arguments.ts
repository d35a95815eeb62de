import { parseArgs } from 'node:util';
import { usageError } from './exit.ts';

/** The flags as they were typed. The files under `flags/` read their values. */
export interface Flags {
  mounts: string[];
  inputs: string[];
  inputFiles: string[];
  limits: string[];
  extensions: string[];
  packages: string[];
  packageDir: string | undefined;
  platform: string | undefined;
  outputs: string | undefined;
  typeCheck: boolean;
  json: boolean;
}

export interface Arguments {
  command: string | undefined;
  files: string[];
  flags: Flags;
  help: boolean;
  version: boolean;
}

const OPTIONS = {
  mount: { type: 'string', short: 'm', multiple: true },
  input: { type: 'string', short: 'i', multiple: true },
  inputs: { type: 'string', multiple: true },
  limit: { type: 'string', short: 'l', multiple: true },
  extensions: { type: 'string', short: 'e', multiple: true },
  packages: { type: 'string', short: 'p', multiple: true },
  'package-dir': { type: 'string' },
  platform: { type: 'string' },
  outputs: { type: 'string', short: 'o' },
  'type-check': { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export function parseArguments(args: string[]): Arguments {
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const [command, ...files] = positionals;
    const flags: Flags = {
      mounts: values.mount ?? [],
      inputs: values.input ?? [],
      inputFiles: values.inputs ?? [],
      limits: values.limit ?? [],
      extensions: values.extensions ?? [],
      packages: values.packages ?? [],
      packageDir: values['package-dir'],
      platform: values.platform,
      outputs: values.outputs,
      typeCheck: values['type-check'] ?? false,
      json: values.json ?? false,
    };
    return { command, files, flags, help: values.help ?? false, version: values.version ?? false };
  } catch (error) {
    // Node goes on to advise on rare cases, which buries the cause.
    const [cause] = (error as Error).message.replace('is ambiguous', 'missing').split(/\.(?:\s|$)/);
    throw usageError(`${cause}. See monty-sdk --help.`);
  }
}
