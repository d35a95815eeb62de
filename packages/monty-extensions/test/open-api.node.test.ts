import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { unwrap } from '@monty-sdk/core';
import { openApiExtension } from '@monty-sdk/extensions';
import { describe, expect, onTestFinished, test } from 'vitest';
import { HOME, openRuntime, raised, trail } from './helpers.ts';

interface Reply {
  status?: number;
  type?: string;
  headers?: object;
  body?: string | Buffer;
}

const TEXT = { type: 'string' };
const FILE = { type: 'string', format: 'binary' };
const ID = { type: 'integer', format: 'int64' };
const content = (schema, type = 'application/json', more = {}) => ({ content: { [type]: { schema, ...more } } });
const documentOf = (paths, more = {}) => ({ openapi: '3.0.3', info: { title: 'Shop' }, paths, ...more });

/** A runtime over one operation, `api_op`, and the requests that its server got. */
async function serve(
  operation,
  { path = '/x', method = 'get', reply = {} as Reply, options = {}, more = {}, query = '' } = {},
) {
  const got: { method?: string; url?: string; headers: object; body: Buffer }[] = [];
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      got.push({ method: request.method, url: request.url, headers: request.headers, body });
      const { status = 200, type = 'application/json', headers } = reply;
      response.writeHead(status, { 'content-type': type, ...headers }).end(reply.body);
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(server.address() as { port: number }).port}/v1/${query}`;
  const document = documentOf({ [path]: { [method]: { operationId: 'op', ...operation } } }, more);
  const extension = await openApiExtension(document, { namespace: 'api', baseUrl, needsApproval: false, ...options });
  const runtime = openRuntime({ extensions: [extension] });
  return { runtime, got, call: (args = '') => runtime.execute(`await api_op(${args})`).result };
}

describe('parameters', () => {
  const VALUES = ['"a b"', '["a", "b"]', '{"R": 1, "G": True}'];

  test.each([
    ['path', 'simple', false, ['/a%20b', '/a,b', '/R,1,G,true']],
    ['path', 'simple', true, ['/a%20b', '/a,b', '/R=1,G=true']],
    ['path', 'label', false, ['/.a%20b', '/.a,b', '/.R,1,G,true']],
    ['path', 'label', true, ['/.a%20b', '/.a.b', '/.R=1.G=true']],
    ['path', 'matrix', false, ['/;c=a%20b', '/;c=a,b', '/;c=R,1,G,true']],
    ['path', 'matrix', true, ['/;c=a%20b', '/;c=a;c=b', '/;R=1;G=true']],
    ['query', undefined, undefined, ['/?c=a%20b', '/?c=a&c=b', '/?R=1&G=true']],
    ['query', 'form', false, ['/?c=a%20b', '/?c=a,b', '/?c=R,1,G,true']],
    ['query', 'spaceDelimited', undefined, ['/?c=a%20b', '/?c=a%20b', '/?c=R%201%20G%20true']],
    ['query', 'pipeDelimited', false, ['/?c=a%20b', '/?c=a%7Cb', '/?c=R%7C1%7CG%7Ctrue']],
    ['query', 'deepObject', true, ['/?c=a%20b', '/?c%5B0%5D=a&c%5B1%5D=b', '/?c%5BR%5D=1&c%5BG%5D=true']],
  ])('in the %s, style %s, explode %s', async (place, style, explode, urls) => {
    const parameters = [{ name: 'c', in: place, style, explode }];
    const { call, got } = await serve({ parameters }, { path: place === 'path' ? '/{c}' : '/' });
    for (const value of VALUES) unwrap(await call(value));
    expect(got.map(({ url }) => url)).toEqual(urls.map((url) => `/v1${url}`));
  });

  test('headers, cookies, JSON content and twins go where they belong, and no default is sent', async () => {
    const parameters = [
      { name: 'id', in: 'query', schema: TEXT },
      { $ref: '#/components/parameters/Page' },
      { name: 'X-Tags', in: 'header', schema: { type: 'array' } },
      { name: 'theme', in: 'cookie', schema: TEXT },
      { name: 'where', in: 'query', ...content({ type: 'object' }) },
      { name: 'to', in: 'query', allowReserved: true },
      { name: 'Host', in: 'header', required: true },
    ];
    const more = { components: { parameters: { Page: { name: 'page', in: 'query', schema: { ...ID, default: 1 } } } } };
    const { call, got, runtime } = await serve({ parameters }, { path: '/x/{id}', more });
    unwrap(await call('7, id_query="q", X_Tags=["a", "b"], theme="a;b", where={"n": 1}, to="/a?b&c#d"'));
    expect(got).toMatchObject([
      {
        url: '/v1/x/7?id=q&where=%7B%22n%22%3A1%7D&to=/a?b%26c%23d',
        headers: { 'x-tags': 'a,b', cookie: 'theme=a%3Bb' },
      },
    ]);
    expect(runtime.stubs()).toContain('async def api_op(id: Any, id_query: str | None = None, page: int = 1,');
  });

  test('no argument leaves its place in the URL', async () => {
    const parameters = [{ name: 'X-Note', in: 'header' }];
    const { call, got } = await serve({ parameters }, { path: '/x/{id}/y' });
    for (const bad of ['".."', '"."', '""', '"../../admin"', '"%2e%2e"', 'None', '"a", "b\\r\\nX-Other: 1"']) {
      expect(await call(bad)).toMatchObject({ error: { type: 'ValueError' } });
    }
    unwrap(await call('"//a/b?c#d"'));
    expect(got.map(({ url }) => url)).toEqual(['/v1/x/%2F%2Fa%2Fb%3Fc%23d/y']);
  });
});

describe('bodies', () => {
  const post = (requestBody, settings = {}) => serve({ requestBody }, { method: 'post', ...settings });

  test('64-bit ids are exact both ways, and read-only fields are not asked for', async () => {
    const Order = {
      type: 'object',
      required: ['id', 'ref'],
      properties: {
        id: { ...ID, readOnly: true },
        ref: ID,
        total: { type: 'number', default: 0 },
        next: { $ref: '#/components/schemas/Order' },
      },
    };
    const order = content({ $ref: '#/components/schemas/Order' });
    const operation = {
      parameters: [{ name: 'id', in: 'path', schema: ID }],
      requestBody: order,
      responses: { 201: order },
    };
    const reply = { status: 201, body: '{"id": 9223372036854775807, "ref": 1, "total": 2}' };
    const { call, got, runtime } = await serve(operation, {
      path: '/x/{id}',
      method: 'put',
      reply,
      more: { components: { schemas: { Order } } },
    });
    expect(await call('2**63 - 1, {"ref": 2**53 + 1}')).toMatchObject({
      repr: "{'id': 9223372036854775807, 'ref': 1, 'total': 2.0}",
      warnings: [],
    });
    expect([got[0].url, String(got[0].body)]).toEqual(['/v1/x/9223372036854775807', '{"ref":9007199254740993}']);
    expect(await call('1, {}')).toMatchObject(raised('TypeError', "body['ref']"));
    expect(runtime.stubs()).toMatch(/def api_op\(id: int, body: Order \| None = None\) -> Order\d?:/);
  });

  test('a form follows its encoding', async () => {
    const encoding = { meta: { style: 'deepObject', explode: true } };
    const { call, got } = await post(content({ type: 'object' }, 'application/x-www-form-urlencoded', { encoding }));
    unwrap(await call('{"a": "x&y+é", "b": [1, 2], "meta": {"k": [False]}, "c": {"n": 1}, "d": None}'));
    expect([...new URLSearchParams(String(got[0].body))].join(' ')).toBe('a,x&y+é b,1 b,2 meta[k][0],false c,{"n":1}');
  });

  test('a multipart body has files, fields and JSON', async () => {
    const properties = { one: FILE, many: { type: 'array', items: FILE }, note: TEXT, meta: { type: 'object' } };
    const { call, got } = await post(content({ properties }, 'multipart/form-data'));
    unwrap(
      await call(
        '{"one": (\'a"\\n.csv\', "x,y", "text/csv"), "many": [b"\\xff", ("b.bin", b"1")], "note": "a\\nb", "meta": {"n": 1}}',
      ),
    );
    const form = await new Response(got[0].body, {
      headers: { 'content-type': got[0].headers['content-type'] },
    }).formData();
    const parts = [...form].map(async ([name, part]) =>
      typeof part === 'string'
        ? [name, part]
        : [name, part.name, part.type, (await buffer(part.stream() as never)).toString('hex')],
    );
    expect(await Promise.all(parts)).toEqual([
      ['one', 'a"\n.csv', 'text/csv', '782c79'],
      ['many', 'many', 'application/octet-stream', 'ff'],
      ['many', 'b.bin', 'application/octet-stream', '31'],
      ['note', 'a\nb'],
      ['meta', '{"n":1}'],
    ]);
  });

  test('raw bytes go as they are, within the limit', async () => {
    const { call, got } = await post(content(FILE, 'image/png'), { options: { maxBytes: 1000 } });
    unwrap(await call('b"\\x89\\x00"'));
    expect(got).toMatchObject([{ body: Buffer.from([0x89, 0]), headers: { 'content-type': 'image/png' } }]);
    expect(await call('b"a" * 1001')).toMatchObject(raised('ValueError', 'limit of 1000'));
    expect(await call('5')).toMatchObject(raised('TypeError', 'str or bytes'));
  });

  test('a number that JSON cannot hold is refused', async () => {
    expect(await (await post(content({}))).call('[float("nan")]')).toMatchObject(raised('ValueError', 'NaN'));
  });
});

describe('replies', () => {
  test.each([
    [{ type: 'image/png', body: Buffer.from([0x89, 0]) }, { repr: "b'\\x89\\x00'" }],
    [{ type: 'text/csv; charset=latin1', body: Buffer.from([0xe9]) }, { repr: "'é'" }],
    [{ type: 'application/problem+json', body: '\ufeff[1.0]' }, { repr: '[1.0]' }],
    [{ status: 204 }, { repr: 'None' }],
    [
      { status: 404, body: '{"message": "no such order"}' },
      raised('OSError', 'HTTP 404: {"message": "no such order"}'),
    ],
    [{ body: '{"a":' }, raised('OSError', 'not valid JSON')],
    [{ status: 302, headers: { location: '/admin' } }, raised('PermissionError', 'a redirect')],
  ])('%j', async (reply, result) => {
    expect(await (await serve({}, { reply })).call()).toMatchObject(result);
  });

  test("the host's credentials are sent, and never shown", async () => {
    const more = { components: { securitySchemes: { pass: { type: 'apiKey', in: 'header', name: 'X-Pass' } } } };
    const parameters = [
      { name: 'X-Pass', in: 'header', required: true },
      { name: 'api_key', in: 'query' },
    ];
    const options = { headers: ({ data }) => ({ 'x-pass': `secret/${data}` }) };
    const reply = { body: '["secret\\/ann", "query-secret"]', type: 'application/json' };
    const { runtime, got } = await serve({ parameters }, { more, options, reply, query: '?api_key=query-secret' });
    const call = () => runtime.execute('await api_op()', { data: 'ann' }).result;
    expect(unwrap(await call())).toEqual(['[redacted]', '[redacted]']);
    expect(got).toMatchObject([{ url: '/v1/x?api_key=query-secret', headers: { 'x-pass': 'secret/ann' } }]);
    expect(runtime.systemPrompt()).not.toMatch(/-secret|X_Pass|api_key/);
    reply.type = 'application/octet-stream';
    expect(await call()).toMatchObject(raised('PermissionError', 'credentials'));
  });
});

describe('documents', () => {
  const yaml = `\ufeffopenapi: 3.1.0\r
servers: [{ url: '{origin}', variables: { origin: { default: '${HOME}' } } }]
paths:
  /hello:
    parameters: [{ name: tag, in: query, schema: { type: [string, 'null'] } }]
    get: &read
      responses: { 200: { content: { text/plain: { schema: { $ref: '${HOME}/never.yaml' } } } } }
    delete: { <<: *read, tags: [danger] }
    post: { operationId: hidden }
`;

  test('YAML loads, and whatever is not a read needs approval', async () => {
    const { url, visits } = trail();
    const tag = new URL(url(HOME)).searchParams.get('tag');
    const extension = await openApiExtension(yaml, {
      namespace: 'api',
      filter: ({ operationId }) => operationId !== 'hidden',
    });
    const runtime = openRuntime({ extensions: [extension], inputs: { tag } });
    expect(runtime.schemas.map(({ name }) => name)).toEqual(['api_get_hello', 'api_delete_hello']);
    const result = await runtime.execute('print(await api_get_hello(tag))\nawait api_delete_hello(tag)').result;
    expect(result).toMatchObject({ stdout: 'hello\n', approvals: [{ name: 'api_delete_hello' }] });
    expect(await visits()).toMatchObject([{ method: 'GET' }]);
  });

  test('schemas are not read until they are needed, and may hold themselves', async () => {
    const node = { type: 'object', properties: {} as Record<string, object> };
    node.properties.next = node;
    const lazy = {
      get requestBody() {
        throw new Error('read too early');
      },
    };
    const paths = { '/a': { post: lazy }, '/b': { post: { requestBody: content(node) } } };
    const extension = await openApiExtension(documentOf(paths), { namespace: 'api', baseUrl: HOME });
    const runtime = openRuntime({ extensions: [extension], discovery: true });
    expect(runtime.systemPrompt()).toContain('api (2 functions): Shop');
    expect((await runtime.execute('help("api_post_b")').result).stdout).toContain('next: NotRequired[Any]');
  });

  test('help puts the signature ahead of types that are too long to show whole', async () => {
    const properties = Object.fromEntries(Array.from({ length: 390 }, (_, at) => [`a_long_field_${at}`, TEXT]));
    const { runtime } = await serve({ responses: { 200: content({ properties }) } });
    expect((await runtime.execute('help(api_op)').result).stdout).toMatch(/^async def api_op[^]*class ApiOpResult/);
  });

  test.each([
    ['{"openapi": ', {}, 'not valid JSON'],
    ['a: [', {}, 'not valid YAML'],
    ['https://example.com/openapi.json', {}, 'fetches nothing'],
    [{ swagger: '2.0' }, {}, 'Swagger 2.0'],
    [documentOf({}), {}, 'no operations'],
    [documentOf({ '/': { get: {} } }, { servers: [{ url: '/v1' }] }), {}, 'needs a "baseUrl"'],
    [yaml, { baseUrl: 'api.example.com' }, '"baseUrl"'],
    [yaml, { headers: 'Bearer a' }, 'object of strings'],
    [yaml, { namespace: undefined }, 'namespace'],
  ])('mistake %# is named', async (document, options, message) => {
    await expect(openApiExtension(document, { namespace: 'api', ...options } as never)).rejects.toThrow(message);
  });
});
