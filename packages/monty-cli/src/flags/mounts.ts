import { statSync } from 'node:fs';
import { basename, posix } from 'node:path';
import { type FileSystem, mountFs, readOnly } from '@monty-sdk/vfs';
import { directoryFs } from '@monty-sdk/vfs/node';
import { usageError } from '../exit.ts';
import { hostPath, whyUnreadable } from '../files.ts';

export interface Mount {
  folder: string;
  /** Where Python sees it. */
  path: string;
  isWritable: boolean;
}

const DRIVE = process.platform === 'win32' ? '(?:[A-Za-z]:)?' : '';
const MOUNT = new RegExp(`^(${DRIVE}.+?)(?::(/[^:]*))?(?::(ro|rw))?$`, 's');
const FORM = 'The form is FOLDER[:/PATH][:ro|:rw], such as ./out:/out:rw.';

/** Reads each `--mount FOLDER[:/PATH][:ro|:rw]`. */
export function parseMounts(specs: readonly string[]): Mount[] {
  const mounts = specs.map(parseMount);
  const clash = mounts.find(({ path }, at) => mounts.findIndex((other) => other.path === path) < at);
  if (clash) throw usageError(`Two folders are mounted at ${clash.path}. Give each a path of its own. ${FORM}`);
  return mounts;
}

function parseMount(spec: string): Mount {
  const [, given, path, mode] = MOUNT.exec(spec) ?? [];
  if (!given) throw usageError(`--mount needs a folder. ${FORM}`);
  const folder = hostPath(given);
  const problem = whyNotAFolder(folder);
  if (problem) throw usageError(`Cannot mount ${folder}: ${problem}. ${FORM}`);
  return { folder, path: posix.resolve('/', path ?? basename(folder)), isWritable: mode === 'rw' };
}

function whyNotAFolder(folder: string): string | undefined {
  try {
    return statSync(folder).isDirectory() ? undefined : 'it is not a folder';
  } catch (error) {
    return whyUnreadable(error);
  }
}

export function osOf(mounts: readonly Mount[]): { fs: FileSystem; cwd: string } | undefined {
  const [first] = mounts;
  if (!first) return undefined;
  const entries = mounts.map(({ folder, path, isWritable }): [string, FileSystem] => {
    const fs = directoryFs(folder);
    return [path, isWritable ? fs : readOnly(fs)];
  });
  return { fs: mountFs(Object.fromEntries(entries)), cwd: first.path };
}
