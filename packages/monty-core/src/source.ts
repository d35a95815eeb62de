import { describeArgument, invalidArgument, wellFormed } from '@monty-sdk/base';

/** Source as the engine wants it, however an editor saved it. */
export function cleanSource(code: unknown): string {
  if (typeof code !== 'string') throw invalidArgument(`Python source must be a string, not ${describeArgument(code)}.`);
  const text = wellFormed(code.startsWith('\ufeff') ? code.slice(1) : code);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
