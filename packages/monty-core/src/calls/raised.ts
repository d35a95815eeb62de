// What Python is told of an error that a host function threw.
import { messageOf, MontyError, PythonError, shorten, wellFormed } from '@monty-sdk/base';
import type { Settled } from '../wire/requests.ts';

const MAX_MESSAGE_CHARS = 64 * 1024;
/**
 * These names are left out of messages. They say nothing about the cause, and some would look like the script's own
 * mistake.
 */
const PLAIN_NAMES = new Set(
  [Error, TypeError, RangeError, SyntaxError, ReferenceError, URIError, AggregateError].map(({ name }) => name),
);

export function raised(error: unknown): Settled {
  const isPython = error instanceof PythonError;
  const message = wellFormed(shorten(isPython ? error.message : describe(error), MAX_MESSAGE_CHARS));
  return { kind: 'raise', type: isPython ? messageOf(error.type) : 'RuntimeError', message };
}

function describe(error: unknown): string {
  const message = messageOf(error);
  if (!(error instanceof Error) || error instanceof MontyError) return message;
  // `fetch` says only that it failed. Any other cause stays hidden, since wrapping is how a host redacts an error.
  if (error instanceof TypeError && error.cause !== undefined) return `${message}: ${messageOf(error.cause)}`;
  const name = messageOf(error.name);
  return PLAIN_NAMES.has(name) || message.startsWith(name) ? message : `${name}: ${message}`;
}
