import { PythonError } from '@monty-sdk/core';
import type { HostContext } from '@monty-sdk/runtime';
import { parseHttpUrl } from './allow-list.ts';
import { decodeText, readBytes } from './body.ts';
import { isSecretHeader, scriptHeaders, Secrets } from './headers.ts';
import type { Policy } from './options.ts';

export interface HttpRequest<Body = string> {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  body?: Body;
}

export interface HttpResponse {
  status: number;
  headers: Record<string, string>;
  body: string;
  url: string;
}

/** A response, with the host's credentials taken out. */
export interface Reply extends Omit<HttpResponse, 'body'> {
  isEmpty: boolean;
  text(): string;
  bytes(): Uint8Array;
}

/** One request of a call: the script's own, or the one that a redirect makes of it. */
interface Hop {
  url: URL;
  method: string;
  headers: Headers;
  body: string | Uint8Array | undefined;
  /** Once a redirect has left the first origin, another party chooses the URLs, even those that lead back. */
  hasLeft: boolean;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const MAX_REDIRECTS = 10;
const MAX_URL_CHARS = 16 * 1024;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Makes one call for a script. Whatever the script or a server did wrong is a `PythonError`. */
export async function exchange<Data>(
  request: HttpRequest<string | Uint8Array>,
  policy: Policy<Data>,
  context: HostContext<Data>,
): Promise<Reply> {
  context.signal.throwIfAborted();
  const controller = new AbortController();
  const secrets = new Secrets();
  for (const secret of policy.secrets) secrets.note(secret);
  const cancel = (): void => controller.abort(context.signal.reason);
  const timeOut = (): void =>
    controller.abort(new PythonError('TimeoutError', `no full response in ${policy.timeoutMs} ms`));
  const timer = setTimeout(timeOut, Math.min(policy.timeoutMs, MAX_TIMER_MS));
  context.signal.addEventListener('abort', cancel);
  try {
    const { signal } = controller;
    // The host's own function for headers may not heed the signal.
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', reject);
      follow(firstHop(request, policy), policy, { ...context, signal }, secrets).then(resolve, reject);
    });
  } catch (error) {
    controller.signal.throwIfAborted();
    throw error instanceof PythonError
      ? new PythonError(error.type, secrets.hide(error.message), { cause: error.cause })
      : error;
  } finally {
    clearTimeout(timer);
    context.signal.removeEventListener('abort', cancel);
    // This drops the connection of any body that was left unread.
    controller.abort();
  }
}

function firstHop<Data>(request: HttpRequest<string | Uint8Array>, policy: Policy<Data>): Hop {
  const { headers = {}, body } = request;
  const method = request.method?.toUpperCase() ?? 'GET';
  if (!policy.methods.includes(method)) {
    throw new PythonError('PermissionError', `that method is not allowed; use ${policy.methods.join(' or ')}`);
  }
  if (body !== undefined && (method === 'GET' || method === 'HEAD')) {
    throw new PythonError('ValueError', `a ${method} request cannot have a body`);
  }
  if (body !== undefined && (body.length > policy.maxBytes || new Blob([body as BlobPart]).size > policy.maxBytes)) {
    throw new PythonError('ValueError', `the body is larger than the limit of ${policy.maxBytes} bytes`);
  }
  return { url: allowedUrl(request.url, policy), method, headers: scriptHeaders(headers), body, hasLeft: false };
}

/** @param from The URL that redirects here, if one does. */
function allowedUrl<Data>(text: string, policy: Policy<Data>, from?: URL): URL {
  const url = text.length <= MAX_URL_CHARS ? parseHttpUrl(text, from) : undefined;
  if (!url || url.username || url.password) {
    const rule = `start with http:// or https://, name no user, and have at most ${MAX_URL_CHARS} characters`;
    throw from
      ? new PythonError('OSError', `${from.origin} redirects to a URL that cannot be followed`)
      : new PythonError('ValueError', `the URL must be valid, ${rule}`);
  }
  if (policy.allows(url)) return url;
  // The rest of a redirect's URL can be a credential.
  const subject = from ? `a redirect to ${url.origin}` : url.origin + url.pathname;
  throw new PythonError('PermissionError', `${subject} is not allowed; scripts may reach ${policy.reach}`);
}

async function follow<Data>(
  first: Hop,
  policy: Policy<Data>,
  context: HostContext<Data>,
  secrets: Secrets,
): Promise<Reply> {
  for (let hop = first, redirects = 0; ; redirects++) {
    const { url, method, body } = hop;
    const headers = new Headers(hop.headers);
    for (const [name, value] of hop.hasLeft ? [] : await policy.headersFor(url, context)) {
      headers.set(name, value);
      if (policy.isSecret(name)) secrets.noteHeader(name, value);
    }
    const init: RequestInit = { method, headers, body: body as BodyInit, signal: context.signal, ...UNAIDED };
    const response = await overNetwork(url, policy.fetch(url, init));
    if (response.type === 'opaqueredirect') {
      throw new PythonError(
        'PermissionError',
        `${url.origin} redirects, and a browser hides where to; use the final URL`,
      );
    }
    const location = REDIRECTS.has(response.status) ? response.headers.get('location') : null;
    if (location === null)
      return shown(response, await overNetwork(url, readBytes(response, policy.maxBytes)), url, secrets);
    void response.body?.cancel().catch(() => {});
    if (redirects === MAX_REDIRECTS) throw new PythonError('OSError', `more than ${MAX_REDIRECTS} redirects`);
    hop = redirected(hop, response.status, allowedUrl(escaped(location), policy, url));
  }
}

/** Stops `fetch` from following redirects itself, and from sending the user's cookies or the page's address. */
const UNAIDED: RequestInit = { redirect: 'manual', credentials: 'omit', referrerPolicy: 'no-referrer' };

/** A header comes as one character for each byte. Servers send raw UTF-8, which the URL parser would encode twice. */
function escaped(location: string): string {
  return location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

function redirected(hop: Hop, status: number, url: URL): Hop {
  const becomesGet = status === 303 ? hop.method !== 'HEAD' : status <= 302 && hop.method === 'POST';
  const hasLeft = hop.hasLeft || url.origin !== hop.url.origin;
  const kept = [...hop.headers].filter(
    ([name]) => !(hasLeft && isSecretHeader(name)) && !(becomesGet && name.startsWith('content-')),
  );
  const request = becomesGet ? { method: 'GET', body: undefined } : hop;
  return { ...hop, ...request, url, headers: new Headers(kept), hasLeft };
}

/** The platform's own message can hold addresses of the host's network, so only its code is passed on. */
async function overNetwork<T>(url: URL, step: Promise<T>): Promise<T> {
  try {
    return await step;
  } catch (error) {
    if (error instanceof PythonError) throw error;
    const code = (((error as Error | undefined)?.cause ?? error) as { code?: unknown } | undefined)?.code;
    const reason = typeof code === 'string' ? code : 'the network, or in a browser the CORS rules, refused it';
    throw new PythonError('ConnectionError', `the request to ${url.origin} failed: ${reason}`, { cause: error });
  }
}

function shown({ status, headers }: Response, body: Uint8Array, url: URL, secrets: Secrets): Reply {
  // A cookie may stand for the host's credentials, and a browser hides it anyway.
  const visible = [...headers].filter(([name]) => name !== 'set-cookie');
  return {
    status,
    headers: Object.fromEntries(visible.map(([name, value]) => [name, secrets.hide(value)])),
    url: secrets.hide(url.href),
    isEmpty: body.length === 0,
    text: () => secrets.hide(decodeText(body, headers.get('content-type') ?? '')),
    bytes() {
      if (secrets.areIn(body)) throw new PythonError('PermissionError', "the response repeats the host's credentials");
      return body;
    },
  };
}
