import { signal } from '@preact/signals';
import { type FileData, type FileSystem, FsError, type FsErrorCode, memoryFs, opfs, withQuota } from 'monty-sdk';
import { download } from '../ui/download.ts';
import { formatBytes, messageOf } from '../ui/format.ts';

export interface FileEntry {
  path: string;
  size: number;
}

const QUOTA = { bytes: 200_000_000, entries: 1000 };
const REASONS: Partial<Record<FsErrorCode, string>> = {
  ENOSPC: `there is no room for it. The playground holds ${formatBytes(QUOTA.bytes)}, in up to ${QUOTA.entries} files`,
  EFBIG: 'it is too large',
  EINVAL: 'its name has a character that a path cannot hold, such as a backslash',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'it is no longer there',
};

/** Browsers offer private storage only over HTTPS or on localhost. */
export const isStored: boolean = navigator.storage?.getDirectory !== undefined;
const storage = isStored ? opfs('playground') : undefined;

/** What the file panel shows, and what every example's scripts see at `/`. */
export const fs: FileSystem = storage ? withQuota(storage, QUOTA) : memoryFs({}, QUOTA);
export const files = signal<readonly FileEntry[]>([]);
export const fileProblem = signal<string | undefined>(undefined);
export const lastDeleted = signal<{ path: string; bytes: Uint8Array } | undefined>(undefined);

let latestListing = 0;

export async function refreshFiles(): Promise<void> {
  const listing = ++latestListing;
  await reporting(async () => {
    await storage?.flush();
    const found = await list('');
    if (listing === latestListing) files.value = found;
  });
}

/** One that is refused does not stop the rest. */
export function addFiles(added: readonly File[]): Promise<void> {
  return change(async () => {
    const problems: string[] = [];
    for (const file of added) {
      await addFile(`/${file.name}`, file).catch((error: unknown) => {
        problems.push(`${file.name} was not added: ${reasonFor(error)}.`);
      });
    }
    if (problems.length > 0) fileProblem.value = problems.join(' ');
  });
}

/** A file of the same name is kept, and the new one is numbered. */
async function addFile(wanted: string, contents: FileData): Promise<void> {
  let path = wanted;
  for (let copy = 2; await exists(path); copy++) path = wanted.replace(/(\.[^./]+)?$/, ` (${copy})$1`);
  await fs.writeFile(path, contents);
}

export function addSamples(samples: Readonly<Record<string, string>>): Promise<void> {
  return change(async () => {
    for (const [path, text] of Object.entries(samples)) if (!(await exists(path))) await fs.writeFile(path, text);
  });
}

export function deleteFile(path: string): Promise<void> {
  return change(async () => {
    const bytes = await fs.readFile(path);
    await fs.unlink(path);
    lastDeleted.value = { path, bytes };
  });
}

export function undoDelete(): Promise<void> {
  const deleted = lastDeleted.value;
  lastDeleted.value = undefined;
  return change(async () => {
    if (!deleted) return;
    await addFile(deleted.path, deleted.bytes).catch((error: unknown) => {
      lastDeleted.value ??= deleted;
      throw error;
    });
  });
}

export function downloadFile(path: string): Promise<void> {
  return change(async () => download(path.split('/').at(-1)!, await fs.readFile(path)));
}

function reasonFor(error: unknown): string {
  return error instanceof FsError
    ? (REASONS[error.code] ?? 'the browser could not read or store it')
    : messageOf(error);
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
    fileProblem.value = `That did not work: ${reasonFor(error)}.`;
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
