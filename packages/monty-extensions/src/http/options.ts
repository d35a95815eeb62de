import type { HostContext } from '@monty-sdk/runtime';
import { publicFetch } from '#public-fetch';
import { checkCaps, checkOptionNames, invalid, isPlainObject } from '../set-up.ts';
import { allowList } from './allow-list.ts';
import { hostHeaders, isSecretHeader } from './headers.ts';

type HeaderRecord = Readonly<Record<string, string>>;

export interface HttpOptions<Data = unknown> {
  /**
   * Origins or URL prefixes, such as `https://api.example.com/v1`. Or `'public'`, for any server with a public address,
   * which only Node can offer.
   */
  allow: readonly string[] | 'public';
  /**
   * Headers that the host adds, such as credentials. Python cannot read or replace them, and they follow no redirect to
   * another origin. An object goes to every allowed URL, so use a function when those belong to several parties.
   */
  headers?:
    | HeaderRecord
    | ((url: URL, context: HostContext<Data>) => HeaderRecord | undefined | Promise<HeaderRecord | undefined>)
    | undefined;
  /** The methods to allow besides `GET`. Default: none. */
  methods?: readonly string[] | undefined;
  /** The largest body, either way. A response counts as decompressed. Default: 10 MiB. */
  maxBytes?: number | undefined;
  /** For a whole call, with its redirects and its body. Default: 30,000. */
  timeoutMs?: number | undefined;
}

/** The options, checked and ready to use. */
export interface Policy<Data> {
  allows: (url: URL) => boolean;
  /** What may be reached, in words for a model. */
  reach: string;
  fetch: (url: URL, init: RequestInit) => Promise<Response>;
  headersFor: (url: URL, context: HostContext<Data>) => Promise<Headers>;
  /** Which of the host's headers hold credentials, by their names in lower case. */
  isSecret: (header: string) => boolean;
  /** Credentials that the host sends in another way. */
  secrets: readonly string[];
  methods: readonly string[];
  maxBytes: number;
  timeoutMs: number;
}

/** Headers that are safe to send to any server, because they are not credentials. */
const FOR_ANYONE = /^(user-agent|from|accept|accept-language)$/i;
const MAX_LISTED = 20;

/** @throws MontyError `invalid-argument` */
export function policyOf<Data>(options: HttpOptions<Data>): Policy<Data> {
  checkOptionNames(options, ['allow', 'headers', 'methods', 'maxBytes', 'timeoutMs'], 'http');
  const { allow, methods = [], maxBytes = 10 * 1024 * 1024, timeoutMs = 30_000 } = options;
  checkCaps({ maxBytes, timeoutMs }, 'http');
  return {
    ...routeOf(allow),
    headersFor: headerSource(options),
    isSecret: isSecretHeader,
    secrets: [],
    methods: methodsOf(methods),
    maxBytes,
    timeoutMs,
  };
}

function routeOf(allow: unknown): Pick<Policy<never>, 'allows' | 'reach' | 'fetch'> {
  if (allow === 'public') {
    if (!publicFetch) {
      throw invalid(`allow: 'public' needs Node, since a browser cannot see where a name leads. List the origins.`);
    }
    return { allows: () => true, reach: 'any public http or https address', fetch: publicFetch };
  }
  if (!Array.isArray(allow)) throw invalid(`http needs "allow": a list of origins or URL prefixes, or 'public'.`);
  const more = allow.length > MAX_LISTED ? `, and ${allow.length - MAX_LISTED} more` : '';
  return {
    allows: allowList(allow),
    reach: allow.length > 0 ? `URLs under ${allow.slice(0, MAX_LISTED).join(', ')}${more}` : 'no URL at all',
    fetch: (url, init) => fetch(url, init),
  };
}

function headerSource<Data>({ allow, headers = {} }: HttpOptions<Data>): Policy<Data>['headersFor'] {
  if (typeof headers === 'function') return async (url, context) => hostHeaders(await headers(new URL(url), context));
  const fixed = hostHeaders(headers);
  const exposed = allow === 'public' && isPlainObject(headers) && Object.keys(headers).find((n) => !FOR_ANYONE.test(n));
  if (exposed) {
    const remedy = `Give "headers" as a function that looks at the URL's origin.`;
    throw invalid(`With allow: 'public', the header ${exposed} would go to any server that a script names. ${remedy}`);
  }
  return async () => fixed;
}

function methodsOf(given: unknown): string[] {
  const isUsable = (method: unknown): method is string =>
    typeof method === 'string' && /^(?!(connect|trace|track)$)[a-z-]+$/i.test(method);
  if (!Array.isArray(given) || !given.every(isUsable)) {
    throw invalid(`The option "methods" of http must be a list such as ['POST'], without CONNECT, TRACE or TRACK.`);
  }
  return [...new Set(['GET', ...given.map((method) => method.toUpperCase())])];
}
