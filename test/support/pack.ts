import { mkdtemp, readdir, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { ROOT } from '../../scripts/paths.ts';
import { exec } from './exec.ts';

declare module 'vitest' {
  interface ProvidedContext {
    tarball: string;
    /** Outside the checkout, and removed at the end. */
    scratch: string;
  }
}

export default async function pack(project: TestProject) {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'monty-sdk test ')));
  await exec('npm', ['pack', '--ignore-scripts', '--pack-destination', scratch], ROOT);
  project.provide('tarball', join(scratch, (await readdir(scratch))[0]!));
  project.provide('scratch', scratch);
  return () => rm(scratch, { recursive: true, force: true });
}
