/** Why a call was rejected. Later versions may add codes. */
export type MontyErrorCode =
  | 'invalid-argument'
  | 'invalid-state'
  | 'disposed'
  | 'engine-unavailable'
  | 'overloaded'
  | 'snapshot-invalid'
  | 'approval-required'
  | 'conflict'
  | 'save-failed'
  | 'python-failed'
  | (string & {});

/** Trouble on the host's side. What the Python does is never a rejection: it is a result. */
export class MontyError extends Error {
  override name: string = 'MontyError';
  readonly code: MontyErrorCode;

  constructor(code: MontyErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/**
 * Throw this from a host function to raise a Python exception of that type, which its parents catch too.
 *
 * @example throw new PythonError('KeyError', 'no such user');
 */
export class PythonError extends Error {
  override name: string = 'PythonError';
  readonly type: string;

  constructor(type: string, message: string = '', options?: ErrorOptions) {
    super(message, options);
    this.type = type;
  }
}

/**
 * Throw this from a host function when the script must not go on. Python cannot catch it: the other calls are
 * aborted, the session rolls back, and the run rejects with this same object.
 */
export class FatalHostError extends Error {
  override name: string = 'FatalHostError';
}

export function invalidArgument(message: string): MontyError {
  return new MontyError('invalid-argument', message);
}

/** The message of anything that can be thrown, with no stack. */
export function messageOf(error: unknown): string {
  try {
    const message = typeof error === 'object' && error !== null && 'message' in error ? error.message : error;
    return String(message);
  } catch {
    return 'unknown error';
  }
}
