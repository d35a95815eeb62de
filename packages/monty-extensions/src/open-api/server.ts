// Where the requests go, and what the host adds to them.
import type { HostContext } from '@monty-sdk/runtime';
import { parseHttpUrl } from '../http/allow-list.ts';
import { hostHeaders, isSecretHeader } from '../http/headers.ts';
import { type HttpOptions, type Policy, policyOf } from '../http/options.ts';
import { invalid } from '../set-up.ts';
import { listOf, type Node, nodeOf, resolved, textOf } from './document.ts';
import { PLACEHOLDER, type HostParts } from './signature.ts';

type HeaderRecord = Readonly<Record<string, string>>;

export interface ServerOptions<Data> extends Pick<HttpOptions, 'maxBytes' | 'timeoutMs'> {
  /** Every request stays under it. A query on it, such as an API key, goes with each. Default: the document's first server. */
  baseUrl?: string | undefined;
  /** Headers that the host adds, such as credentials. Python cannot read or replace them. */
  headers?:
    | HeaderRecord
    | ((context: HostContext<Data>) => HeaderRecord | undefined | PromiseLike<HeaderRecord | undefined>)
    | undefined;
}

export interface Server<Data> {
  base: URL;
  host: HostParts;
  policy: Policy<Data>;
}

const METHODS = ['PUT', 'POST', 'DELETE', 'OPTIONS', 'HEAD', 'PATCH'];

function baseOf(document: Node, baseUrl: string | undefined): URL {
  const { url, variables } = nodeOf(listOf(document.servers)[0]);
  const defaultOf = (whole: string, name: string): string => {
    const value = nodeOf(nodeOf(variables)[name]).default;
    return typeof value === 'string' || typeof value === 'number' ? String(value) : whole;
  };
  const text = baseUrl ?? textOf(url)?.replace(PLACEHOLDER, defaultOf) ?? '';
  const base = /[{*]/.test(text.split('?')[0]!) ? undefined : parseHttpUrl(text);
  if (base && !base.username && !base.password) return base;
  const form = 'an http or https URL, such as "https://api.example.com/v1", with no user';
  if (baseUrl !== undefined) throw invalid(`The option "baseUrl" of openApiExtension must be ${form}.`);
  throw invalid(`The OpenAPI document names no server in full, so openApiExtension needs a "baseUrl": ${form}.`);
}

/** The names under which the document says that an API key is sent. */
function keyNames(document: Node, place: string): string[] {
  const schemes = Object.values(nodeOf(nodeOf(document.components).securitySchemes));
  const keys = schemes.map((each) => resolved(document, each)).filter((each) => each.type === 'apiKey');
  return keys.filter((each) => each.in === place).map(({ name }) => String(name));
}

export function serverOf<Data>(document: Node, options: ServerOptions<Data>): Server<Data> {
  const { baseUrl, headers, maxBytes, timeoutMs } = options;
  const base = baseOf(document, baseUrl);
  const fixed = typeof headers === 'function' ? undefined : hostHeaders(headers, 'openApiExtension');
  const keyHeaders = keyNames(document, 'header').map((name) => name.toLowerCase());
  const keyQueries = keyNames(document, 'query');
  const isKey = (name: string): boolean => keyQueries.includes(name) || isSecretHeader(name.toLowerCase());
  const policy: Policy<Data> = {
    ...policyOf({ allow: [base.origin + base.pathname.replace(/\/+$/, '')], methods: METHODS, maxBytes, timeoutMs }),
    async headersFor(_, context) {
      const all = new Headers(
        typeof headers === 'function' ? hostHeaders(await headers(context), 'openApiExtension') : fixed,
      );
      // The content type is set for each body.
      all.delete('content-type');
      return all;
    },
    isSecret: (name) => keyHeaders.includes(name) || isSecretHeader(name),
    secrets: [...base.searchParams].filter(([name]) => isKey(name)).map(([, value]) => value),
  };
  const host = {
    headers: new Set([...keyHeaders, ...(fixed?.keys() ?? [])]),
    query: new Set(base.searchParams.keys()),
    mayAddHeaders: !fixed,
  };
  return { base, host, policy };
}
