import { isPlainObject } from '@monty-sdk/base';
import { py } from '@monty-sdk/core';
import { randomId } from '../ids.ts';

const TOKEN = /\\.|"|-?\d[\d.eE+-]*/g;
/** Python reads no longer integer from text either, because that takes quadratic time. */
const MAX_DIGITS = 4300;

function isInteger(token: string): boolean {
  return !/[.eE]/.test(token);
}

/**
 * Reads JSON as Python's `json.loads` does: an integer past 2^53 keeps its digits, as a `bigint`, and `7.0` stays a float.
 * @throws SyntaxError
 */
export function parseExactJson(text: string): unknown {
  const plain: unknown = JSON.parse(text);
  const mark = randomId();
  let isInString = false;
  // Node 20 does not show a reviver the text of a number, so those that need it are wrapped in an object first.
  const marked = text.replace(TOKEN, (token) => {
    if (token === '"') isInString = !isInString;
    if (isInString || token === '"') return token;
    const isLost = isInteger(token) ? !Number.isSafeInteger(Number(token)) : Number.isInteger(Number(token));
    if (isLost && token.length > MAX_DIGITS) throw new SyntaxError(`a number has more than ${MAX_DIGITS} digits`);
    return isLost ? `{"${mark}":"${token}"}` : token;
  });
  if (marked.length === text.length) return plain;
  return JSON.parse(marked, (_, value: unknown) => {
    const token = isPlainObject(value) ? value[mark] : undefined;
    if (typeof token !== 'string') return value;
    return isInteger(token) ? BigInt(token) : py.float(Number(token));
  });
}
