import { FsError } from './fs-error.ts';

const MAX_PATH_BYTES = 4096;
const MAX_NAME_BYTES = 255;
const MAX_DEPTH = 128;

/** A backslash separates names on Windows, and a lone surrogate has no UTF-8 form, so two names would be one on disk. */
const FORBIDDEN = /[\0\\\p{Surrogate}]/u;
const NOT_NORMAL = /\/\.{0,2}(?:\/|$)/;
/** A UTF-16 unit takes at most three bytes, so a path this short is within every limit. */
const SURELY_SHORT = MAX_NAME_BYTES / 3;

/**
 * Checks an absolute path and gives its one spelling: no `.`, `..`, or doubled or trailing slash.
 * `..` is resolved in the text, and stops at the root. Throws `EINVAL` or `ENAMETOOLONG`.
 */
export function normalizePath(path: string): string {
  if (typeof path !== 'string') {
    throw new FsError('EINVAL', '', { detail: `a path must be a string, not ${typeof path}` });
  }
  const short = path.length <= SURELY_SHORT;
  if (!short && exceeds(path, MAX_PATH_BYTES)) throw tooLong(path, `a path may have ${MAX_PATH_BYTES} bytes`);
  if (FORBIDDEN.test(path)) {
    throw new FsError('EINVAL', path, { detail: 'a path cannot hold a NUL, a backslash or a lone surrogate' });
  }
  if (!path.startsWith('/')) throw new FsError('EINVAL', path, { detail: 'a path must start with "/"' });
  if (short && !NOT_NORMAL.test(path)) return path;

  const names: string[] = [];
  for (const name of path.split('/')) {
    if (exceeds(name, MAX_NAME_BYTES)) throw tooLong(path, `a name may have ${MAX_NAME_BYTES} bytes`);
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  if (names.length > MAX_DEPTH) throw tooLong(path, `a path may be ${MAX_DEPTH} names deep`);
  return `/${names.join('/')}`;
}

// The rest take normalised paths.

export function splitPath(path: string): string[] {
  return path === '/' ? [] : path.slice(1).split('/');
}

export function joinPath(directory: string, name: string): string {
  return directory === '/' ? `/${name}` : `${directory}/${name}`;
}

/** The root is its own parent. */
export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/')) || '/';
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Whether `path` lies inside `directory`, at any depth. Nothing is inside itself. */
export function isInside(directory: string, path: string): boolean {
  return directory === '/' ? path !== '/' : path[directory.length] === '/' && path.startsWith(directory);
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function sortByName<T extends { name: string }>(entries: T[]): T[] {
  return entries.sort((a, b) => compareText(a.name, b.name));
}

function exceeds(text: string, bytes: number): boolean {
  return text.length > bytes || (text.length * 3 > bytes && new TextEncoder().encode(text).length > bytes);
}

function tooLong(path: string, detail: string): FsError {
  return new FsError('ENAMETOOLONG', path, { detail });
}
