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
  | 'store-unavailable'
  | 'extension-failed'
  | 'missing-dependency'
  | 'python-failed'
  | (string & {});

/** Trouble on the host's side. A script that fails never causes one: its failure is in the result. */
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

/** The error to throw for an argument or an option that cannot be used. */
export function invalidArgument(message: string): MontyError {
  return new MontyError('invalid-argument', message);
}

const MAX_NESTED_ERRORS = 5;

/**
 * The message of anything that can be thrown, without its stack. A value with no message is described by its contents.
 */
export function messageOf(error: unknown): string {
  try {
    return describe(error, MAX_NESTED_ERRORS);
  } catch {
    return 'unknown error';
  }
}

function describe(error: unknown, depthLeft: number): string {
  if (typeof error !== 'object' || error === null) return String(error);
  const { message, errors, cause, code } = error as Record<string, unknown>;
  const own = typeof message === 'string' ? message : '';
  // `instanceof` would miss an error from another realm.
  const isError = Object.prototype.toString.call(error) === '[object Error]' || error instanceof Error;
  if (!isError)
    return own || JSON.stringify(error, (_, part: unknown) => (typeof part === 'bigint' ? `${part}` : part));
  const isAggregate = error instanceof AggregateError && Array.isArray(errors);
  const inner = isAggregate ? errors : own || cause === undefined ? [] : [cause];
  const reasons = depthLeft > 0 ? inner.slice(0, MAX_NESTED_ERRORS).map((each) => describe(each, depthLeft - 1)) : [];
  const untold = [...new Set(reasons)].filter((reason) => !own.includes(reason)).join('; ');
  return [own, untold].filter(Boolean).join(': ') || (typeof code === 'string' ? code : (error as Error).name);
}
