import { PythonError } from '@monty-sdk/core';
import { defineExtension, type HostContext, hostFunction, jsonSchema, type MontyExtension } from '@monty-sdk/runtime';
import { exchange, type HttpRequest, type HttpResponse } from './exchange.ts';
import { type HttpOptions, policyOf } from './options.ts';

const TEXT = { type: 'string' };
const HEADERS = { type: 'object', additionalProperties: TEXT };
/** Enough of an error page to say what to do differently. */
const MAX_ERROR_CHARS = 500;

/**
 * Lets scripts make HTTP requests to the URLs that you allow, with `http_get` and `http_request`.
 *
 * @example http({ allow: ['https://api.example.com/v1'], headers: { authorization: `Bearer ${token}` } })
 */
export function http<Data = unknown>(options: HttpOptions<Data>): MontyExtension<unknown, Data> {
  const policy = policyOf(options);

  async function fetchText(request: HttpRequest, context: HostContext<Data>): Promise<HttpResponse> {
    const reply = await exchange(request, policy, context);
    return { status: reply.status, headers: reply.headers, body: reply.text(), url: reply.url };
  }

  const get = hostFunction({
    name: 'get',
    description: 'Fetch a URL and give its body as text. Raises OSError unless the status is 2xx.',
    input: jsonSchema<{ url: string }>({ type: 'object', properties: { url: TEXT }, required: ['url'] }),
    output: jsonSchema<string>(TEXT),
    async handler({ url }, context: HostContext<Data>) {
      const { status, body } = await fetchText({ url }, context);
      if (status >= 200 && status < 300) return body;
      throw new PythonError('OSError', `HTTP ${status}${body && `: ${body.slice(0, MAX_ERROR_CHARS)}`}`);
    },
  });

  const request = hostFunction({
    name: 'request',
    description: `Send a request (${policy.methods.join(', ')}) and give the response, whatever its status. Header names are in lower case.`,
    input: jsonSchema<HttpRequest>({
      type: 'object',
      properties: { url: TEXT, method: { ...TEXT, default: 'GET' }, headers: HEADERS, body: TEXT },
      required: ['url'],
    }),
    output: jsonSchema<HttpResponse>({
      title: 'HttpResponse',
      type: 'object',
      properties: { status: { type: 'integer' }, headers: HEADERS, body: TEXT, url: TEXT },
      required: ['status', 'headers', 'body', 'url'],
    }),
    handler: fetchText,
  });

  return defineExtension<unknown, Data>({
    namespace: 'http',
    description: `HTTP requests to ${policy.reach}.`,
    functions: [get, request],
  });
}
