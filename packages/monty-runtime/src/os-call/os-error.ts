import { shorten } from '@monty-sdk/base';
import { FatalHostError, PythonError } from '@monty-sdk/core';
import { quote } from '@monty-sdk/core/internal';
import { FsError, type FsErrorCode } from '@monty-sdk/vfs';
import { isInside } from '@monty-sdk/vfs/internal';

/** Linux's number for each code, and the subclass of `OSError` that CPython picks for it. */
const ERRNO: Record<FsErrorCode, [number: number, type?: string]> = {
  ENOENT: [2, 'FileNotFoundError'],
  EIO: [5],
  EACCES: [13, 'PermissionError'],
  EBUSY: [16],
  EEXIST: [17, 'FileExistsError'],
  EXDEV: [18],
  ENOTDIR: [20, 'NotADirectoryError'],
  EISDIR: [21, 'IsADirectoryError'],
  EINVAL: [22],
  EFBIG: [27],
  ENOSPC: [28],
  EROFS: [30],
  ENAMETOOLONG: [36],
  ENOTEMPTY: [39],
  ELOOP: [40],
};

const MAX_PATH_CHARS = 4096;

/** An `FsError` as CPython would raise it for an operation on `paths`. Any other error is left as it is. */
export function toOsError(error: unknown, paths: string[]): unknown {
  if (!(error instanceof FsError)) return error;
  if (error.cause instanceof FatalHostError) return error.cause;
  const [number, type = 'OSError'] = Object.hasOwn(ERRNO, error.code) ? ERRNO[error.code] : ERRNO.EIO;
  const subject = paths.map((path) => quote(shorten(path, MAX_PATH_CHARS))).join(' -> ');
  // A detail explains a rule of ours, such as a quota. A directory that moves into itself breaks one of Linux's own.
  const isLinuxRule = error.code === 'EINVAL' && paths.length === 2 && isInside(...(paths as [string, string]));
  const detail = error.detail && !isLinuxRule ? ` (${error.detail})` : '';
  return new PythonError(type, `[Errno ${number}] ${error.reason}: ${subject}${detail}`, { cause: error });
}

/** The result, or undefined if the path cannot be reached. If the file system itself has failed, this still throws. */
export async function ifReachable<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (error instanceof FsError && error.code !== 'EIO') return undefined;
    throw error;
  }
}
