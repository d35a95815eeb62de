// `fetch` has no standard way to say where a request may connect, and Bun ignores undici's, so this uses `node:http`.
import dns from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { pipeline, Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { PythonError } from '@monty-sdk/core';
import ipaddr from 'ipaddr.js';

/** All public IPv6 is in here. Outside it, `range()` calls some spellings of IPv4 addresses unicast. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** Azure serves each machine its own settings at this address, which is in a public range. */
const AZURE_HOST = '168.63.129.16';

/** Our own pools, so that no connection which other code opened is used, and no proxy. Idle sockets do not hold Node. */
const POOL = { keepAlive: true, timeout: 4000 };
const PLAIN = { request: http.request, agent: new http.Agent(POOL) };
const SECURE = { request: https.request, agent: new https.Agent(POOL) };

const DEFAULT_HEADERS = { accept: '*/*', 'accept-encoding': 'gzip, deflate, br', 'user-agent': 'node' };
const WITHOUT_BODY = new Set([204, 205, 304]);
const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

function isPublic(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address.range() !== 'unicast') return false;
  return address.kind() === 'ipv4' ? address.toString() !== AZURE_HOST : address.match(GLOBAL_IPV6);
}

function refusal(hostname: string): PythonError {
  return new PythonError('PermissionError', `${hostname} is not a public address`);
}

/** The socket connects to what this gives, so a name cannot change its answer between the check and the connection. */
function checkedLookup(hostname: string): LookupFunction {
  return (_, options, callback) => {
    dns.lookup(hostname, { ...options, all: true }, (error, addresses) => {
      if (error) return callback(error, []);
      const [first] = addresses;
      if (!first || !addresses.every(({ address }) => isPublic(address))) return callback(refusal(hostname), []);
      return options.all ? callback(null, addresses) : callback(null, first.address, first.family);
    });
  };
}

function destinationOf({ hostname }: URL): https.RequestOptions {
  const address = hostname.replace(/^\[|\]$/g, '');
  // Names under `.invalid` never resolve. So if a runtime ignores our `lookup`, the request fails instead of going
  // unchecked.
  if (!isIP(address)) return { host: `${hostname}.invalid.`, servername: hostname, lookup: checkedLookup(hostname) };
  if (!isPublic(address)) throw refusal(address);
  return { host: address };
}

export async function guardedFetch(url: URL, init: RequestInit): Promise<Response> {
  const body = init.body as string | undefined;
  const { request, agent } = url.protocol === 'https:' ? SECURE : PLAIN;
  const options: https.RequestOptions = {
    ...destinationOf(url),
    agent,
    port: url.port || (url.protocol === 'https:' ? 443 : 80),
    path: url.pathname + url.search,
    method: init.method,
    headers: {
      ...DEFAULT_HEADERS,
      ...(body !== undefined && { 'content-type': 'text/plain;charset=UTF-8' }),
      ...Object.fromEntries(new Headers(init.headers)),
      ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
      host: url.host,
    },
    signal: init.signal ?? undefined,
  };
  const answer = await new Promise<http.IncomingMessage>((resolve, reject) => {
    request(options, resolve).on('error', reject).end(body);
  });
  return responseOf(answer, init.method !== 'HEAD');
}

function responseOf(answer: http.IncomingMessage, wantsBody: boolean): Response {
  const { statusCode: status = 0, rawHeaders } = answer;
  const headers = new Headers();
  for (let at = 0; at < rawHeaders.length; at += 2) headers.append(rawHeaders[at]!, rawHeaders[at + 1]!);
  if (!wantsBody || WITHOUT_BODY.has(status) || headers.get('content-length') === '0') {
    answer.resume();
    return new Response(null, { status, headers });
  }
  const decoder = DECODERS.get(headers.get('content-encoding')?.toLowerCase() ?? '');
  // A failure reaches the reader through the last stream.
  const decoded = decoder ? pipeline(answer, decoder(), () => {}) : answer;
  return new Response(Readable.toWeb(decoded) as ReadableStream, { status, headers });
}
