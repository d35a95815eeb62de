import { open } from 'node:fs/promises';

/** The result, or undefined if the system call failed with one of `codes`. */
export async function tolerating<T>(codes: readonly string[], operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** A new file that only its owner can read, since a session is not encrypted. */
export async function createDurably(path: string, bytes: Uint8Array): Promise<void> {
  const file = await open(path, 'wx', 0o600);
  try {
    await file.writeFile(bytes);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Makes the names in a directory survive a power cut, where the system can. One that is gone has none to keep. */
export async function syncDirectory(path: string): Promise<void> {
  const directory = await tolerating(['ENOENT', 'EISDIR', 'EPERM'], open(path, 'r'));
  try {
    if (directory) await tolerating(['EINVAL', 'EPERM', 'ENOTSUP'], directory.sync());
  } finally {
    await directory?.close();
  }
}
