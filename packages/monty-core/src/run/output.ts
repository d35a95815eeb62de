import type { Print } from '../wire/events.ts';

interface StreamText {
  head: string;
  /** What came after the first gap, or after the limit. */
  tail: string;
  totalBytes: number;
}

/** The output so far. Stored snapshots hold this, so the shape is fixed. */
export interface Printed {
  stdout: StreamText;
  stderr: StreamText;
}

const NOT_ASCII = /[^\0-\x7f]/;
const utf8 = new TextEncoder();

export function byteLength(text: string): number {
  return NOT_ASCII.test(text) ? utf8.encode(text).length : text.length;
}

function firstBytes(text: string, maxBytes: number): string {
  return text.slice(0, utf8.encodeInto(text, new Uint8Array(Math.min(maxBytes, text.length * 3))).read);
}

function lastBytes(text: string, maxBytes: number): string {
  const bytes = utf8.encode(text);
  let start = Math.max(0, bytes.length - maxBytes);
  while ((bytes[start] ?? 0) >> 6 === 0b10) start++;
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes.subarray(start));
}

export function nothingPrinted(): Printed {
  return { stdout: { head: '', tail: '', totalBytes: 0 }, stderr: { head: '', tail: '', totalBytes: 0 } };
}

export function printedBytes({ stdout, stderr }: Printed): number {
  return stdout.totalBytes + stderr.totalBytes;
}

/** Keeps what `limit` allows, and gives the part that is still to be streamed. */
export function addPrint(printed: Printed, { stream, text, skippedBytes }: Print, limit: number): string {
  const kept = printed[stream];
  const room = skippedBytes > 0 || kept.tail ? 0 : Math.max(0, limit - printedBytes(printed));
  const size = byteLength(text);
  const streamed = size <= room ? text : firstBytes(text, room);
  kept.totalBytes += skippedBytes + size;
  kept.head += streamed;
  kept.tail = (skippedBytes > 0 ? '' : kept.tail) + text.slice(streamed.length);
  if (kept.tail.length > 2 * limit) kept.tail = lastBytes(kept.tail, limit);
  return streamed;
}

function fit({ head, tail, totalBytes }: StreamText, maxBytes: number): string {
  const all = head + tail;
  const isWhole = byteLength(all) === totalBytes;
  if (isWhole && totalBytes <= maxBytes) return all;
  const notice = (bytes: number): string => `\n[… ${bytes} bytes left out …]\n`;
  const hasRoomForNotice = maxBytes >= 2 * byteLength(notice(totalBytes));
  const half = Math.floor((maxBytes - (hasRoomForNotice ? byteLength(notice(totalBytes)) : 0)) / 2);
  const start = firstBytes(isWhole ? all : head, half);
  const end = lastBytes(isWhole ? all : tail, half);
  return start + (hasRoomForNotice ? notice(totalBytes - byteLength(start + end)) : '') + end;
}

/** The two streams share the limit. However much one prints, the other can still keep half of it. */
export function finalOutput(printed: Printed, limit: number): { stdout: string; stderr: string; truncated: boolean } {
  const { stdout, stderr } = printed;
  if (printedBytes(printed) <= limit && !stdout.tail && !stderr.tail) {
    return { stdout: stdout.head, stderr: stderr.head, truncated: false };
  }
  const share = (other: StreamText): number => Math.max(Math.floor(limit / 2), limit - other.totalBytes);
  return { stdout: fit(stdout, share(stderr)), stderr: fit(stderr, share(stdout)), truncated: true };
}
