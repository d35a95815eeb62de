import { PythonError } from '@monty-sdk/core';

/** How far into a page a browser looks for its charset. */
const SNIFFED_BYTES = 1024;
const BYTE_ORDER_MARKS = { 'utf-8': '\xef\xbb\xbf', 'utf-16le': '\xff\xfe', 'utf-16be': '\xfe\xff' };

/** Counts as it reads, after decompression, since `Content-Length` says nothing of that. */
export async function readBytes(response: Response, maxBytes: number): Promise<Uint8Array> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    size += part.value.length;
    if (size > maxBytes) throw new PythonError('OSError', `the response is larger than the limit of ${maxBytes} bytes`);
    chunks.push(part.value);
  }
  return joinedBytes(chunks);
}

export function joinedBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

export function decodeText(bytes: Uint8Array, contentType: string): string {
  const decoder = decoderFor(bytes, contentType);
  // As a stream, because some versions of Node otherwise take windows-1252 for Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** As a browser chooses: by a byte order mark, then the header, then the markup. The default is UTF-8. */
function decoderFor(bytes: Uint8Array, contentType: string): TextDecoder {
  const start = String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES));
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => start.startsWith(mark))?.[0];
  const declared = /;\s*charset=["']?([\w.:-]+)/i.exec(contentType)?.[1];
  // Markup that can be read as ASCII is not UTF-16, whatever it says.
  const inMarkup = /<(?:meta[^>]*charset|\?xml[^>]*encoding)\s*=\s*["']?(?!utf-16)([\w.:-]+)/i;
  const sniffed = /html|xml/i.test(contentType) ? inMarkup.exec(start)?.[1] : undefined;
  try {
    return new TextDecoder(marked ?? declared ?? sniffed);
  } catch {
    return new TextDecoder();
  }
}
