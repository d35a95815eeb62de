import { invalidArgument, isThenable, MontyError } from '@monty-sdk/base';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { MontyValue } from '../values/types.ts';
import type { MontyException } from './results.ts';

const MAX_ISSUES = 5;

/** A failed run, as an error to throw. Its code is `python-failed`. */
export class MontyRuntimeError extends MontyError {
  override name: string = 'MontyRuntimeError';
  readonly exception: MontyException;

  constructor(exception: MontyException) {
    super('python-failed', exception.message ? `${exception.type}: ${exception.message}` : exception.type);
    this.exception = exception;
  }
}

type Outcome = { status: 'ok'; value: MontyValue } | { status: 'error'; error: MontyException } | { status: 'paused' };

/**
 * The value of a result, typed and checked by the schema if there is one.
 *
 * @throws MontyRuntimeError if the run failed, or the value does not fit the schema.
 * @example const total = unwrap(await Monty.exec('sum(range(5))'), z.number());
 */
export function unwrap(result: Outcome): MontyValue;
export function unwrap<Output>(result: Outcome, schema: StandardSchemaV1<unknown, Output>): Output;
export function unwrap(result: Outcome, schema?: StandardSchemaV1): unknown {
  if (result?.status === 'error') throw new MontyRuntimeError(result.error);
  if (result?.status === 'paused') {
    throw new MontyError('approval-required', 'The run has no value yet: it is paused for approval. Resume it first.');
  }
  if (result?.status !== 'ok') throw invalidArgument('unwrap needs the result of a run. Is an `await` missing?');
  if (schema === undefined) return result.value;
  if (typeof schema?.['~standard']?.validate !== 'function') {
    throw invalidArgument("unwrap needs a Standard Schema, such as one of zod's, valibot's or arktype's.");
  }
  const checked = schema['~standard'].validate(result.value);
  if (isThenable(checked)) {
    checked.then(undefined, () => {});
    throw invalidArgument('unwrap is synchronous, and this schema is not. Validate `unwrap(result)` yourself.');
  }
  if (!checked.issues) return checked.value;
  const message = `The value does not fit the schema: ${checked.issues.slice(0, MAX_ISSUES).map(issueText).join('; ')}`;
  const traceback = `TypeError: ${message}`;
  throw new MontyRuntimeError({ kind: 'runtime', type: 'TypeError', message, traceback, frames: [], state: 'kept' });
}

function issueText({ path = [], message }: StandardSchemaV1.Issue): string {
  const place = path.map((part) => String(typeof part === 'object' ? part.key : part)).join('.');
  return place ? `${place}: ${message}` : message;
}
