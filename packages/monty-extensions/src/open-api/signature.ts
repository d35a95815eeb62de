// What an operation takes, read from the document when its function is first used.
import { isReservedHeader } from '../http/headers.ts';
import { listOf, type Node, nodeOf, resolved, textOf } from './document.ts';
import { kindOf, type MediaKind, preferred } from './media-types.ts';
import type { Operation } from './operations.ts';
import { isBinary, standalone } from './schemas.ts';

export interface Parameter {
  /** Among the function's arguments. */
  key: string;
  name: string;
  place: string;
  node: Node;
}

export interface Body {
  kind: MediaKind;
  mediaType: string;
  schema: Node;
  /** How each field of a form is written. */
  encoding: Node;
  /** The fields of a multipart body that hold a file, or a list of them. */
  files: Map<string, 'one' | 'many'>;
}

export interface Signature {
  parameters: Parameter[];
  body: Body | undefined;
  schema: Node;
}

/** What the host sends itself, and a script therefore need not. */
export interface HostParts {
  /** In lower case. */
  headers: ReadonlySet<string>;
  query: ReadonlySet<string>;
  /** Whether a function gives headers, whose names are not known yet. */
  mayAddHeaders: boolean;
}

export const PLACEHOLDER: RegExp = /\{([^{}]+)\}/g;
/** The specification has these described elsewhere, and says to ignore them as parameters. */
const IGNORED_HEADERS = new Set(['accept', 'content-type', 'authorization']);

function isForScript({ name, in: place }: Node, host: HostParts): boolean {
  if (typeof name !== 'string') return false;
  if (place === 'query') return !host.query.has(name);
  if (place === 'cookie') return !host.headers.has('cookie');
  const header = name.toLowerCase();
  return place === 'header' && !IGNORED_HEADERS.has(header) && !host.headers.has(header) && !isReservedHeader(header);
}

/** Those of the path come first, in its order, and are there even if the document forgot to declare them. */
function parametersOf(document: Node, operation: Operation, host: HostParts, hasBody: boolean): Parameter[] {
  const { about, node, sharedParameters } = operation;
  const listed = [...sharedParameters, ...listOf(node.parameters)].map((each) => resolved(document, each));
  const declared = new Map(listed.map((each) => [`${String(each.in)} ${String(each.name)}`, each]));
  const inPath = [...new Set(Array.from(about.path.matchAll(PLACEHOLDER), ([, name]) => name!))].map((name) => {
    return { ...declared.get(`path ${name}`), name, in: 'path', required: true };
  });
  const keys = new Set(hasBody ? ['body'] : []);
  return [...inPath, ...[...declared.values()].filter((each) => isForScript(each, host))].map((each) => {
    const [name, place] = [each.name as string, each.in as string];
    let key = name;
    while (keys.has(key)) key += `_${place}`;
    keys.add(key);
    return { key, name, place, node: each };
  });
}

function fileFields(document: Node, schema: Node): Body['files'] {
  const files: Body['files'] = new Map();
  const parts = new Set<unknown>([schema]);
  for (const part of parts) {
    const { properties, allOf, anyOf, oneOf } = resolved(document, part);
    for (const member of [allOf, anyOf, oneOf].flatMap(listOf)) parts.add(member);
    for (const [name, given] of Object.entries(nodeOf(properties))) {
      const field = resolved(document, given);
      // An optional file is often a union with null.
      for (const option of [field, ...listOf(field.anyOf).map((member) => resolved(document, member))]) {
        if (isBinary(option)) files.set(name, 'one');
        else if (isBinary(resolved(document, option.items))) files.set(name, 'many');
      }
    }
  }
  return files;
}

function bodyOf(document: Node, requestBody: Node): Body {
  const content = nodeOf(requestBody.content);
  const chosen = preferred(Object.keys(content)) ?? '*/*';
  const { schema: given, encoding } = nodeOf(content[chosen]);
  const schema = nodeOf(given);
  const isFile = isBinary(resolved(document, schema));
  const kind = chosen === '*/*' && !isFile ? 'json' : kindOf(chosen);
  const anyType = { json: 'application/json', text: 'text/plain' }[kind as string] ?? 'application/octet-stream';
  return {
    kind,
    mediaType: chosen.includes('*') ? anyType : chosen,
    schema,
    encoding: nodeOf(encoding),
    files: fileFields(document, schema),
  };
}

export function signatureOf(document: Node, operation: Operation, host: HostParts): Signature {
  const { about, node } = operation;
  const requestBody = resolved(document, node.requestBody);
  const takesBody = node.requestBody !== undefined && about.method !== 'GET' && about.method !== 'HEAD';
  const body = takesBody ? bodyOf(document, requestBody) : undefined;
  const parameters = parametersOf(document, operation, host, takesBody);
  const fields = parameters.map(({ key, place, node: { schema, content, description, required } }) => {
    const given = schema ?? nodeOf(Object.values(nodeOf(content))[0]).schema;
    const isRequired = required === true && !(place === 'header' && host.mayAddHeaders);
    return { key, isRequired, schema: nodeOf(given), description: textOf(description) };
  });
  if (body) {
    const isRaw = body.kind === 'text' || body.kind === 'bytes';
    const notes = [textOf(requestBody.description), isRaw && `The ${body.mediaType} content, as a str or bytes.`];
    const description = notes.filter(Boolean).join(' ') || undefined;
    fields.push({
      key: 'body',
      isRequired: requestBody.required === true,
      schema: isRaw ? {} : body.schema,
      description,
    });
  }
  const properties = fields.map(({ key, isRequired, schema, description }) => {
    // Defaults are never sent, so drop a required parameter's default. It would make the parameter look optional.
    const own = isRequired && resolved(document, schema).default !== undefined;
    const shown = own ? { ...resolved(document, schema), default: undefined } : schema;
    return [key, description ? { ...shown, description } : shown] as const;
  });
  const required = fields.filter(({ isRequired }) => isRequired).map(({ key }) => key);
  const root = { type: 'object', properties: Object.fromEntries(properties) };
  const schema = { ...standalone(document, root, 'request', body?.kind === 'multipart'), required };
  return { parameters, body, schema };
}
