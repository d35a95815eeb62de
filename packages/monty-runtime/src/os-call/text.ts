import { PythonError } from '@monty-sdk/core';

/** Python's `utf-8` codec keeps a byte order mark. */
const DECODER = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** @throws PythonError `UnicodeDecodeError`, in CPython's words. */
export function decodeUtf8(bytes: Uint8Array): string {
  try {
    return DECODER.decode(bytes);
  } catch (error) {
    throw firstFault(bytes) ?? error;
  }
}

/** Python's `len`, which counts code points. */
export function pythonLength(text: string): number {
  let length = text.length;
  for (let at = 0; at < text.length; at++) if ((text.charCodeAt(at) & 0xfc00) === 0xdc00) length--;
  return length;
}

function firstFault(bytes: Uint8Array): PythonError | undefined {
  for (let start = 0; start < bytes.length;) {
    const lead = bytes[start] as number;
    const size = sequenceSize(lead);
    if (size === 0) return fault(bytes, start, 1, 'invalid start byte');
    for (let seen = 1; seen < size; seen++) {
      const byte = bytes[start + seen];
      if (byte === undefined) return fault(bytes, start, seen, 'unexpected end of data');
      const [least, most] = continuationRange(seen === 1 ? lead : undefined);
      if (byte < least || byte > most) return fault(bytes, start, seen, 'invalid continuation byte');
    }
    start += size;
  }
  return undefined;
}

function sequenceSize(lead: number): number {
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

/**
 * The range is narrower after four particular lead bytes. That rules out overlong forms, surrogates and anything past
 * U+10FFFF.
 */
function continuationRange(lead: number | undefined): [least: number, most: number] {
  return [lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80, lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf];
}

function fault(bytes: Uint8Array, start: number, length: number, reason: string): PythonError {
  const place =
    length === 1
      ? `byte 0x${bytes[start]?.toString(16)} in position ${start}`
      : `bytes in position ${start}-${start + length - 1}`;
  return new PythonError('UnicodeDecodeError', `'utf-8' codec can't decode ${place}: ${reason}`);
}
