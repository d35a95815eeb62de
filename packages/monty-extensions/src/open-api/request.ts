import { PythonError } from '@monty-sdk/core';
import { mayClimb } from '../http/allow-list.ts';
import type { HttpRequest } from '../http/exchange.ts';
import { nodeOf } from './document.ts';
import { jsonText } from './json-text.ts';
import { kindOf } from './media-types.ts';
import type { OpenApiOperation } from './operations.ts';
import { encodedBody } from './request-body.ts';
import { type Parameter, PLACEHOLDER, type Signature } from './signature.ts';
import { inHeader, inPath, inQuery } from './styles.ts';

type Given = Parameter & { value: unknown };

/** An argument stays within its own segment, so that a call reaches the operation that was filtered and approved. */
function pathOf(template: string, given: readonly Given[]): string {
  const segments = template.replace(/^\//, '').split('/');
  const filled = segments.map((segment) => {
    const text = segment.replace(PLACEHOLDER, (_, name: string) => {
      const parameter = given.find((each) => each.name === name);
      return parameter ? inPath(name, parameter.value, parameter.node) : '';
    });
    if (text === segment || (text !== '' && text !== '.' && !mayClimb(`/${text}`))) return text;
    throw new PythonError('ValueError', `${segment} in the path cannot be empty or '.', and cannot hold '..'`);
  });
  return `/${filled.join('/')}`;
}

export function requestOf(
  { method, path }: OpenApiOperation,
  signature: Signature,
  args: Record<string, unknown>,
  base: URL,
): HttpRequest<string | Uint8Array> {
  const passed = signature.parameters.filter(({ key }) => Object.hasOwn(args, key) && (args[key] ?? null) !== null);
  const given = passed.map((parameter): Given => {
    const value = args[parameter.key];
    const isJson = Object.keys(nodeOf(parameter.node.content)).some((type) => kindOf(type) === 'json');
    return { ...parameter, value: isJson ? jsonText(value) : value };
  });
  const within = (place: string): Given[] => given.filter((parameter) => parameter.place === place);
  const pairsIn = (place: string): string[] =>
    within(place).flatMap(({ name, value, node }) => inQuery(name, value, node));

  // Some documents tell two operations on one path apart by a query or a fragment.
  const [template = '', fixedQuery = ''] = path.split('#')[0]!.split('?');
  const query = [fixedQuery, ...pairsIn('query'), base.search.slice(1)].filter(Boolean).join('&');
  const url =
    base.origin + base.pathname.replace(/\/+$/, '') + pathOf(template, within('path')) + (query && `?${query}`);

  const headers = Object.fromEntries(within('header').map(({ name, value, node }) => [name, inHeader(value, node)]));
  const cookie = pairsIn('cookie').join('; ');
  if (cookie) headers.cookie = cookie;
  if (!signature.body || (args.body ?? null) === null) return { url, method, headers };
  const { contentType, content } = encodedBody(args.body, signature.body);
  return { url, method, headers: { ...headers, 'content-type': contentType }, body: content };
}
