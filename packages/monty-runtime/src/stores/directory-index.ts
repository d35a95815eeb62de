import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createDurably, syncDirectory, tolerating } from './disk.ts';
import { hashId } from './id-hash.ts';
import type { Entry, Index } from './paused-index.ts';
import type { PausedSession } from './store.ts';
import { sinceText } from './version.ts';

const NAME = /^([0-9a-f]{11})-([0-9a-f]{64})-([0-9a-f]{32})$/;

const placeOf = ({ id, since }: PausedSession): string => `${sinceText(since)}-${hashId(id)}`;

/** A file for each entry, which holds the id. The names sort in the order of the list. */
export function directoryIndex(root: string): Index {
  const folder = join(root, '.monty-paused');
  const pathOf = (entry: Entry): string => join(folder, `${placeOf(entry)}-${entry.version}`);
  return {
    async add(entry) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await createDurably(pathOf(entry), Buffer.from(entry.id, 'utf16le'));
      await syncDirectory(folder);
    },
    remove: (entry) => rm(pathOf(entry), { force: true }),
    async *after(last) {
      const start = last ? `${placeOf(last)}.` : '';
      const names = (await tolerating(['ENOENT'], readdir(folder))) ?? [];
      for (const name of names.filter((each) => each > start && NAME.test(each)).sort()) {
        const [, since, hash, version] = NAME.exec(name)!;
        // The entry may have been replaced since the listing, by another for the same pause.
        const id = (await idIn(join(folder, name))) ?? (await idOfSuccessor(folder, `${since}-${hash}`));
        // A file that is still being written holds part of its id.
        if (id !== undefined && hashId(id) === hash)
          yield { id, since: Number.parseInt(since!, 16), version: version! };
      }
    },
  };
}

function idIn(path: string): Promise<string | undefined> {
  return tolerating(['ENOENT'], readFile(path, 'utf16le'));
}

async function idOfSuccessor(folder: string, place: string): Promise<string | undefined> {
  const name = (await readdir(folder)).find((each) => each.startsWith(place));
  return name && idIn(join(folder, name));
}
