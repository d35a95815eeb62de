import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    pausedElsewhere: { snapshot: string; stored: string };
  }
}

/** A global set-up, since a test in a browser can start no process. */
export default async function pauseElsewhere(project: TestProject) {
  const script = fileURLToPath(new URL('pause-on-native.ts', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', script]);
  project.provide('pausedElsewhere', JSON.parse(stdout));
}
