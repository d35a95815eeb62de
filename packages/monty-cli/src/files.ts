import { createReadStream } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { messageOf } from '@monty-sdk/runtime/adapter';
import { usageError } from './exit.ts';
import { decodeSource } from './text.ts';

/** Stands for standard input, wherever a file is named. */
export const STDIN = '-';

/** So that a wrong file or an endless pipe is refused before it fills the memory. */
const MAX_FILE_MIB = 256;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'it does not exist',
  ENOTDIR: 'it does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export interface Script {
  /** What tracebacks and diagnostics call it. */
  name: string;
  code: string;
}

/** A desktop client starts the command with no shell to expand `~`. */
export function hostPath(path: string): string {
  return resolve(path.replace(/^~(?=$|[/\\])/, () => homedir()));
}

export function whyUnreadable(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

export function displayName(path: string): string {
  return path === STDIN ? '<stdin>' : path.replace(/\p{Cc}|[\u2028\u2029]/gu, '?');
}

export async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === STDIN ? process.stdin : createReadStream(hostPath(path))) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > MAX_FILE_MIB * 2 ** 20) throw new Error(`it is larger than ${MAX_FILE_MIB} MiB`);
    }
  } catch (error) {
    throw usageError(`Cannot read ${displayName(path)}: ${whyUnreadable(error)}.`);
  }
  return Buffer.concat(chunks);
}

export async function readScript(path: string): Promise<Script> {
  const name = displayName(path);
  return { name, code: decodeSource(await readBytes(path), name) };
}
