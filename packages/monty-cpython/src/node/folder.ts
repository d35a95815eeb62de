import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Folder } from '../place.ts';

export function diskFolder(location: string): Folder {
  return {
    location,
    list: () => (existsSync(location) ? readdirSync(location).sort() : []),
    read: async (file) => (existsSync(join(location, file)) ? readFile(join(location, file)) : undefined),
    // Other processes may be reading, or fetching the same file.
    async keep(file, bytes) {
      const draft = join(location, `${randomUUID()}.part`);
      await mkdir(location, { recursive: true });
      await writeFile(draft, bytes);
      await rename(draft, join(location, file));
    },
  };
}
