import { signal } from '@preact/signals';
import { type FileSystem, FsError, memoryFs, opfs, withQuota } from 'monty-sdk';
import { messageOf } from '../ui/format.ts';

export interface FileEntry {
  path: string;
  size: number;
}

const QUOTA = { bytes: 200_000_000, entries: 1000 };

/** Browsers offer private storage only over HTTPS or on localhost. */
export const isStored: boolean = navigator.storage?.getDirectory !== undefined;
const storage = isStored ? opfs('playground') : undefined;

/** What the file panel shows, and what every example's scripts see at `/`. */
export const fs: FileSystem = storage ? withQuota(storage, QUOTA) : memoryFs({}, QUOTA);
export const files = signal<readonly FileEntry[]>([]);
export const fileProblem = signal<string | undefined>(undefined);

let latestListing = 0;

export async function refreshFiles(): Promise<void> {
  const listing = ++latestListing;
  await reporting(async () => {
    await storage?.flush();
    const found = await list('');
    if (listing === latestListing) files.value = found;
  });
}

/** A file of the same name is kept, and the new one is numbered. */
export function addFiles(added: readonly File[]): Promise<void> {
  return change(async () => {
    for (const file of added) {
      let path = `/${file.name}`;
      for (let copy = 2; await exists(path); copy++) path = `/${file.name.replace(/(\.[^.]+)?$/, ` (${copy})$1`)}`;
      await fs.writeFile(path, file);
    }
  });
}

export function addSamples(samples: Readonly<Record<string, string>>): Promise<void> {
  return change(async () => {
    for (const [path, text] of Object.entries(samples)) if (!(await exists(path))) await fs.writeFile(path, text);
  });
}

export function deleteFile(path: string): Promise<void> {
  return change(() => fs.unlink(path));
}

export function downloadFile(path: string): Promise<void> {
  return change(async () => {
    // Never a type that a browser would render, since a script wrote the contents.
    const blob = new Blob([(await fs.readFile(path)) as BlobPart], { type: 'application/octet-stream' });
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement('a'), { href, download: path.split('/').at(-1) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

async function change(action: () => Promise<void>): Promise<void> {
  fileProblem.value = undefined;
  await reporting(action);
  await refreshFiles();
}

async function reporting(action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    fileProblem.value = messageOf(error);
  }
}

async function exists(path: string): Promise<boolean> {
  try {
    await fs.stat(path);
    return true;
  } catch (error) {
    if (error instanceof FsError && error.code === 'ENOENT') return false;
    throw error;
  }
}

async function list(folder: string): Promise<FileEntry[]> {
  const found: FileEntry[] = [];
  for (const { name, kind } of await fs.readdir(folder || '/')) {
    const path = `${folder}/${name}`;
    if (kind === 'directory') found.push(...(await list(path)));
    else found.push({ path, size: (await fs.stat(path)).size });
  }
  return found;
}
