import type { MontyPlatform } from '@monty-sdk/core';
import type { MontyRuntimeOptions } from '@monty-sdk/runtime';
import type { Flags } from './arguments.ts';
import { usageError } from './exit.ts';
import { STDIN } from './files.ts';
import { loadTools } from './flags/extensions.ts';
import { readInputs } from './flags/inputs.ts';
import { parseLimits } from './flags/limits.ts';
import { osOf, parseMounts } from './flags/mounts.ts';
import { fallbackFor } from './flags/packages.ts';
import { platformNamed } from './flags/platform.ts';
import { OutputFolder } from './save-outputs.ts';

export interface Setup {
  options: MontyRuntimeOptions & { platform: MontyPlatform };
  /** Kept out of the options, since a runtime would set them again before each run. */
  inputs: Record<string, unknown>;
  folder: OutputFolder | undefined;
}

/**
 * What the shared flags ask for.
 * @param reads The other files that the command reads.
 */
export async function setUp(flags: Flags, reads: readonly string[]): Promise<Setup> {
  if ([...reads, ...flags.inputFiles].filter((file) => file === STDIN).length > 1) {
    throw usageError('Standard input can be used for only one thing. Name a file in place of "-".');
  }
  const limits = parseLimits(flags.limits);
  const os = osOf(parseMounts(flags.mounts));
  const platform = platformNamed(flags.platform);
  const fallback = await fallbackFor(flags);
  const inputs = await readInputs(flags.inputFiles, flags.inputs);
  const tools = await loadTools(flags.extensions);
  const folder = flags.outputs === undefined ? undefined : await OutputFolder.open(flags.outputs);
  return { options: { ...tools, platform, fallback, limits, os, typeCheck: flags.typeCheck }, inputs, folder };
}
