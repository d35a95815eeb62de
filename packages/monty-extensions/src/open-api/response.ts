import { PythonError } from '@monty-sdk/core';
import { cutMiddle, messageOf, parseExactJson } from '@monty-sdk/runtime/adapter';
import type { Reply } from '../http/exchange.ts';
import { type Node, nodeOf, resolved } from './document.ts';
import { kindOf, preferred } from './media-types.ts';
import type { Operation } from './operations.ts';
import { isBinary, standalone } from './schemas.ts';

/** What the document says that a successful reply holds. */
export interface Expected {
  status: string;
  mediaType: string | undefined;
  kind: 'json' | 'text' | 'bytes' | undefined;
  schema: Node;
}

const MAX_ERROR_CHARS = 4000;

export function expectedOf(document: Node, { node }: Operation): Expected[] {
  const responses = nodeOf(node.responses);
  const successes = Object.keys(responses).filter((status) => status.startsWith('2'));
  return (successes.length > 0 ? successes : ['default']).map((status) => {
    const content = nodeOf(resolved(document, responses[status]).content);
    const mediaType = preferred(Object.keys(content));
    if (mediaType === undefined) return { status, mediaType, kind: undefined, schema: {} };
    const schema = nodeOf(nodeOf(content[mediaType]).schema);
    const kind = isBinary(resolved(document, schema)) ? 'bytes' : mediaType === '*/*' ? 'json' : readAs(mediaType);
    return { status, mediaType, kind, schema };
  });
}

function readAs(mediaType: string): 'json' | 'text' | 'bytes' {
  const kind = kindOf(mediaType);
  return kind === 'form' ? 'text' : kind === 'multipart' ? 'bytes' : kind;
}

/** Returns undefined if the document leaves the type of any successful reply unspecified. */
export function outputSchema(document: Node, method: string, expected: readonly Expected[]): Node | undefined {
  if (method === 'HEAD') return { type: 'object', additionalProperties: { type: 'string' } };
  const anyOf = expected.map(({ status, kind, schema }) => {
    if (status === '204') return { type: 'null' };
    if (status === 'default') return undefined;
    return kind === 'json' ? schema : kind === 'text' ? { type: 'string' } : undefined;
  });
  return anyOf.includes(undefined) ? undefined : standalone(document, { anyOf }, 'response');
}

/** What Python gets for a reply. It depends on the reply's content type, and on what the document declares. */
export function resultOf(reply: Reply, method: string, all: readonly Expected[]): unknown {
  const { status, headers, isEmpty } = reply;
  if (status < 200 || status >= 300) {
    throw new PythonError('OSError', `HTTP ${status}${isEmpty ? '' : `: ${cutMiddle(reply.text(), MAX_ERROR_CHARS)}`}`);
  }
  if (method === 'HEAD') return headers;
  const expected = all.find((each) => each.status === String(status)) ?? all[0];
  const sent = headers['content-type'] ? readAs(headers['content-type']) : undefined;
  const kind = expected?.kind === 'bytes' && sent !== 'json' ? 'bytes' : (sent ?? expected?.kind);
  if (isEmpty && (status === 204 || kind === 'json' || kind !== expected?.kind || !kind)) return null;
  if (kind === 'bytes' || !kind) return reply.bytes();
  const text = reply.text();
  if (kind === 'text' && (expected?.kind !== 'json' || expected.schema.type === 'string')) return text;
  try {
    return parseExactJson(text);
  } catch (error) {
    if (sent !== 'json') return text;
    throw new PythonError('OSError', `HTTP ${status}, but the reply is not valid JSON: ${messageOf(error)}`);
  }
}
