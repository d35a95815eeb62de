import { type FileSystem, memoryFs, mountFs, overlayFs, readOnly, withQuota } from '@monty-sdk/vfs';
import { fill } from './helpers.ts';
import type { Contents } from './scenario.ts';

/** Makes a file system that starts with these contents. */
export type Make = (contents: Contents) => Promise<FileSystem>;

const ROOMY = { bytes: 2 ** 26, entries: 10_000 };

/** A kind of storage, bare and under each wrapper. An overlay's first contents are in its base. */
export function stacksOn(name: string, storage: () => FileSystem | Promise<FileSystem>): [string, Make][] {
  const filled: Make = async (contents) => fill(await storage(), contents);
  return [
    [name, filled],
    [`withQuota(${name})`, async (contents) => withQuota(await filled(contents), ROOMY)],
    [`overlayFs(readOnly(${name}))`, async (contents) => overlayFs(readOnly(await filled(contents)))],
    [`mountFs(${name})`, async (contents) => mountFs({ '/': await filled(contents) })],
    [
      `mountFs(withQuota(overlayFs(overlayFs(${name}))))`,
      async (contents) =>
        mountFs({ '/': withQuota(overlayFs(await fill(overlayFs(await storage()), contents)), ROOMY) }),
    ],
  ];
}

export const MEMORY_STACKS = stacksOn('memoryFs', () => memoryFs());
