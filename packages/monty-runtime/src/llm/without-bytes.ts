// Keeps binary data out of a model's text, where it would cost thousands of tokens and say nothing.
import type { MontyValue } from '@monty-sdk/core';
import { reprValue } from '@monty-sdk/core/internal';
import { binaryOutput, blockOutput } from '../outputs/content-blocks.ts';
import { imageOf, SVG } from '../outputs/images.ts';
import type { Output } from '../outputs/output.ts';
import { sizeText } from './text.ts';

const MAX_REPR_CHARS = 100_000;
/** A digest, or the header of a file, is shorter. A model may well have asked to see those. */
const SHORT_BYTES = 64;
const SNIFFED_BYTES = 1024;
/** Escapes that are no further apart than this belong to one piece of data. */
const MAX_GAP_CHARS = 40;
const OPENING = /\bb['"](?!.*\bb['"]).*$/;
const CLOSING = /^(?:[^'"\\\n]|\\.)*['"]/;
const IMAGE_OPENING = /^b['"](?:\\x89PNG|\\xff\\xd8\\xff|GIF8[79]a)/;

function isBinary(bytes: Uint8Array): boolean {
  const mediaType = imageOf(bytes)?.mediaType;
  if (mediaType) return mediaType !== SVG && bytes.length > SHORT_BYTES / 2;
  return bytes.length > SHORT_BYTES && bytes.subarray(0, SNIFFED_BYTES).some((byte) => byte < 9);
}

function lineFor(output: Output | undefined): string | undefined {
  if (output?.type === 'image') return `<${output.mediaType}, ${sizeText(output.bytes.length)}>`;
  return output?.type === 'text' ? output.text : undefined;
}

function standIn(value: unknown): string | undefined {
  if (value instanceof Uint8Array) return isBinary(value) ? lineFor(binaryOutput(value)) : undefined;
  const type: unknown = (value as { type?: unknown } | null)?.type;
  return type === 'image' || type === 'audio' ? lineFor(blockOutput(value)) : undefined;
}

/** Python's text for a value, with a few words in place of any binary data in it. */
export function valueText(result: { value: MontyValue; readonly repr: string }): string {
  let hasBinary = false;
  const text = reprValue(result.value, MAX_REPR_CHARS, (value) => {
    const words = standIn(value);
    hasBinary ||= words !== undefined;
    return words;
  });
  return hasBinary ? text : result.repr;
}

/** For text in which a script has spelt bytes out itself, as `print(data)` does. */
export function withoutBytes(text: string): string {
  let kept = '';
  let keptUpTo = 0;
  for (let next = text.indexOf('\\x'); next >= 0;) {
    const first = next;
    let [end, escapes] = [first, 0];
    for (; next >= 0 && next - end <= MAX_GAP_CHARS; next = text.indexOf('\\x', end)) {
      if (text.slice(end, next).includes('\n')) break;
      [end, escapes] = [next + '\\x00'.length, escapes + 1];
    }
    if (escapes <= SHORT_BYTES / 4) continue;
    // Either quote may be missing, where a long text was cut.
    const start = first - (OPENING.exec(text.slice(Math.max(keptUpTo, first - MAX_GAP_CHARS), first))?.[0].length ?? 0);
    if (escapes <= SHORT_BYTES && !IMAGE_OPENING.test(text.slice(start, first + MAX_GAP_CHARS))) continue;
    kept += `${text.slice(keptUpTo, start)}<binary data>`;
    keptUpTo = end + (CLOSING.exec(text.slice(end, end + MAX_GAP_CHARS))?.[0].length ?? 0);
  }
  return kept + text.slice(keptUpTo);
}
