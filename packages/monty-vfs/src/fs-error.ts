export type FsErrorCode =
  | 'EACCES'
  | 'EBUSY'
  | 'EEXIST'
  | 'EFBIG'
  | 'EINVAL'
  | 'EIO'
  | 'EISDIR'
  | 'ELOOP'
  | 'ENAMETOOLONG'
  | 'ENOENT'
  | 'ENOSPC'
  | 'ENOTDIR'
  | 'ENOTEMPTY'
  | 'EROFS'
  | 'EXDEV';

/** The C library's wording, which CPython shows too. */
const REASONS: Record<FsErrorCode, string> = {
  EACCES: 'Permission denied',
  EBUSY: 'Device or resource busy',
  EEXIST: 'File exists',
  EFBIG: 'File too large',
  EINVAL: 'Invalid argument',
  EIO: 'Input/output error',
  EISDIR: 'Is a directory',
  ELOOP: 'Too many levels of symbolic links',
  ENAMETOOLONG: 'File name too long',
  ENOENT: 'No such file or directory',
  ENOSPC: 'No space left on device',
  ENOTDIR: 'Not a directory',
  ENOTEMPTY: 'Directory not empty',
  EROFS: 'Read-only file system',
  EXDEV: 'Invalid cross-device link',
};

const MAX_QUOTED_LENGTH = 200;

export interface FsErrorOptions {
  /** What went wrong, where the code alone does not say. A script may see this text. */
  detail?: string | undefined;
  /** The second path of a rename. */
  destination?: string | undefined;
  /** The underlying error, for the host's logs. It is not part of the message. */
  cause?: unknown;
}

/** How every file system reports a failure: `new FsError('ENOENT', path)`. */
export class FsError extends Error {
  override readonly name: string = 'FsError';
  readonly code: FsErrorCode;
  /** The path inside the file system that was called, never a path of the host. */
  readonly path: string;
  /** The second path of a rename. */
  readonly destination: string | undefined;
  /** The usual words for the code, such as "No such file or directory". */
  readonly reason: string;
  /** What went wrong, where the code alone does not say. */
  readonly detail: string | undefined;

  constructor(code: FsErrorCode, path: string, { detail, destination, cause }: FsErrorOptions = {}) {
    const reason = isFsErrorCode(code) ? REASONS[code] : 'Unknown error';
    const paths = destination === undefined ? quote(path) : `${quote(path)} -> ${quote(destination)}`;
    super(`${code}: ${reason}${detail ? ` (${detail})` : ''}: ${paths}`, cause === undefined ? undefined : { cause });
    this.code = code;
    this.path = path;
    this.destination = destination;
    this.reason = reason;
    this.detail = detail;
  }
}

export function isFsErrorCode(code: unknown): code is FsErrorCode {
  return typeof code === 'string' && Object.hasOwn(REASONS, code);
}

/** Goes by shape, so that a custom file system may let errors of `node:fs` through. */
export function codeOf(error: unknown): FsErrorCode | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return isFsErrorCode(code) ? code : undefined;
}

/** Any failure as an `FsError` about these paths. A foreign error's text may be private, so it stays in `cause`. */
export function toFsError(error: unknown, path: string, destination?: string): FsError {
  if (!(error instanceof FsError)) return new FsError(codeOf(error) ?? 'EIO', path, { destination, cause: error });
  if (error.path === path && error.destination === destination) return error;
  return new FsError(error.code, path, { destination, detail: error.detail, cause: error.cause });
}

/** The result, or undefined if the operation failed with one of `codes`. */
export async function ignoring<T>(codes: readonly FsErrorCode[], operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    const code = codeOf(error);
    if (code && codes.includes(code)) return undefined;
    throw error;
  }
}

function quote(path: string): string {
  return JSON.stringify(path?.length > MAX_QUOTED_LENGTH ? `${path.slice(0, MAX_QUOTED_LENGTH)}…` : path);
}
