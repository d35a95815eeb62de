import { messageOf } from '@monty-sdk/runtime/adapter';
import { invalid, isPlainObject } from '../set-up.ts';

/** An object of the document. Real ones break the specification in every way, so nothing about it is assumed. */
export type Node = Record<string, unknown>;

const MAX_HOPS = 100;

export function nodeOf(value: unknown): Node {
  return isPlainObject(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value.trim() ? value.trim() : undefined;
}

async function parse(text: string): Promise<unknown> {
  try {
    if (text.startsWith('{')) return JSON.parse(text);
    const { load, CORE_SCHEMA, mergeTag } = await import('js-yaml');
    return load(text, { schema: CORE_SCHEMA.withTags(mergeTag) });
  } catch (error) {
    throw invalid(`The OpenAPI document is not valid ${text.startsWith('{') ? 'JSON' : 'YAML'}: ${messageOf(error)}`);
  }
}

/** @throws MontyError `invalid-argument` */
export async function readDocument(given: unknown): Promise<Node> {
  // Trimming also takes off a byte order mark.
  const document = typeof given === 'string' ? await parse(given.replace(/^\s*(?=\{)|^\ufeff/, '')) : given;
  if (!isPlainObject(document)) {
    throw invalid(
      'openApiExtension needs the document itself, as an object or as JSON or YAML text. It fetches nothing.',
    );
  }
  if (/^3(\.|$)/.test(String(document.openapi))) return document;
  const found = document.swagger ? 'is Swagger 2.0. Convert it first' : 'has no "openapi" field that says so';
  throw invalid(`openApiExtension takes OpenAPI 3.0 or 3.1, and this document ${found}.`);
}

/** What a reference points at within the document. One to another document gives nothing, since nothing is fetched. */
export function lookUp(document: Node, ref: string): unknown {
  if (!ref.startsWith('#/')) return undefined;
  let found: unknown = document;
  for (const part of ref.slice(2).split('/')) {
    const key = percentDecoded(part).replaceAll('~1', '/').replaceAll('~0', '~');
    found = typeof found === 'object' && found && Object.hasOwn(found, key) ? (found as Node)[key] : undefined;
  }
  return found;
}

/** The object, or the one that it refers to. */
export function resolved(document: Node, given: unknown): Node {
  let node = nodeOf(given);
  for (let hops = 0; typeof node.$ref === 'string' && hops < MAX_HOPS; hops++) {
    const { $ref, ...own } = node;
    node = { ...nodeOf(lookUp(document, $ref)), ...own };
  }
  return node;
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
