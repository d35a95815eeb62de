import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

export const EXE: string = process.platform === 'win32' ? '.exe' : '';

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that is on PATH. */
export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name + EXE))).find(isExecutable);
}
