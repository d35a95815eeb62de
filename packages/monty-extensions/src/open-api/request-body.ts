import { PythonError } from '@monty-sdk/core';
import { joinedBytes } from '../http/body.ts';
import { isPlainObject } from '../set-up.ts';
import { nodeOf, textOf } from './document.ts';
import { jsonText, plainText } from './json-text.ts';
import type { Body } from './signature.ts';
import { inQuery } from './styles.ts';

export interface EncodedBody {
  contentType: string;
  content: string | Uint8Array;
}

interface Part {
  content: string | Uint8Array;
  filename?: string;
  mediaType?: string | undefined;
}

export function encodedBody(value: unknown, body: Body): EncodedBody {
  const { kind, mediaType: contentType, encoding } = body;
  if (kind === 'json') return { contentType, content: jsonText(value) };
  if (kind === 'text' || kind === 'bytes') {
    if (isContent(value)) return { contentType, content: value };
    throw new PythonError('TypeError', `a body of ${contentType} must be a str or bytes`);
  }
  if (!isPlainObject(value))
    throw new PythonError('TypeError', `a body of ${contentType} must be a dict of its fields`);
  if (kind === 'multipart') return multipart(value, body);
  const pairs = Object.entries(value).flatMap(([name, field]) => {
    const rules = nodeOf(encoding[name]);
    // If the document gives no style, a dict is sent as JSON.
    const isJson = isPlainObject(field) && rules.style === undefined && rules.explode === undefined;
    return inQuery(name, isJson ? jsonText(field) : field, rules);
  });
  return { contentType, content: pairs.join('&') };
}

function isContent(value: unknown): value is string | Uint8Array {
  return typeof value === 'string' || value instanceof Uint8Array;
}

/** `(filename, content)` or `(filename, content, media type)`, as Python's `requests` takes a file. */
function isNamedFile(value: unknown, isOneFile: boolean): value is [string, string | Uint8Array, string?] {
  if (!Array.isArray(value) || value.length > 3 || typeof value[0] !== 'string') return false;
  return (value[1] instanceof Uint8Array || (isOneFile && isContent(value[1]))) && typeof (value[2] ?? '') === 'string';
}

function partsOf(name: string, value: unknown, body: Body, isItem: boolean): Part[] {
  const declared = textOf(nodeOf(body.encoding[name]).contentType)?.split(',')[0];
  const mediaType = declared?.includes('*') ? undefined : declared;
  const fileType = mediaType ?? 'application/octet-stream';
  const files = body.files.get(name);
  if (value === null || value === undefined) return [];
  if (isNamedFile(value, files === 'one' || (files === 'many' && isItem))) {
    return [{ filename: value[0], content: value[1], mediaType: value[2] ?? fileType }];
  }
  if (value instanceof Uint8Array || (files && isContent(value))) {
    return [{ filename: name, content: value, mediaType: fileType }];
  }
  if (Array.isArray(value) && !isItem) return value.flatMap((item) => partsOf(name, item, body, true));
  if (files)
    throw new PythonError('TypeError', `body[${JSON.stringify(name)}] must be bytes, a str or (filename, bytes)`);
  const json = jsonText(value);
  return [
    /^[[{]/.test(json)
      ? { content: json, mediaType: mediaType ?? 'application/json' }
      : { content: plainText(value), mediaType },
  ];
}

/** `FormData` cannot give a part a media type without making a file of it, and it changes line endings. */
function multipart(fields: Record<string, unknown>, body: Body): EncodedBody {
  const boundary = `monty-${crypto.getRandomValues(new Uint32Array(4)).join('')}`;
  const quoted = (text: string): string => `"${text.replace(/["\\\r\n]/g, encodeURIComponent)}"`;
  const chunks: Uint8Array[] = [];
  const add = (piece: string | Uint8Array): number =>
    chunks.push(typeof piece === 'string' ? new TextEncoder().encode(piece) : piece);
  for (const [name, value] of Object.entries(fields)) {
    for (const { content, filename, mediaType } of partsOf(name, value, body, false)) {
      if (/[^ -~]/.test(mediaType ?? '')) throw new PythonError('ValueError', 'a media type must be one line of ASCII');
      const file = filename === undefined ? '' : `; filename=${quoted(filename)}`;
      add(`--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}${file}\r\n`);
      add(mediaType ? `Content-Type: ${mediaType}\r\n\r\n` : '\r\n');
      add(content);
      add('\r\n');
    }
  }
  add(`--${boundary}--\r\n`);
  return { contentType: `multipart/form-data; boundary=${boundary}`, content: joinedBytes(chunks) };
}
