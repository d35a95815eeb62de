import { unwrap } from '@monty-sdk/core';
import { http, type HttpOptions } from '@monty-sdk/extensions';
import { describe, expect, test, vi } from 'vitest';
import { everyPlatform, HOME, openRuntime, OTHER, raised, trail } from './helpers.ts';

const TOKEN = 'tok/en-0123456789';
const PATIENT = { timeout: 60_000 };

describe.each(everyPlatform())('http on $name', (platform) => {
  const start = (code: string, url: string, options: Partial<HttpOptions> = {}) =>
    openRuntime({ platform, data: 'ann', extensions: [http({ allow: [HOME], ...options })] }).execute(code, {
      inputs: { url },
    });
  const run = (...args: Parameters<typeof start>) => start(...args).result;

  test('gives a body, with or without await', async () => {
    expect(unwrap(await run('[http_get(url), await http_get(url)]', `${HOME}/`))).toEqual(['hello', 'hello']);
  });

  test('gives any status from http_request, and raises it from http_get', async () => {
    const url = `${HOME}/?status=404`;
    expect(unwrap(await run('http_request(url)', url))).toEqual({
      status: 404,
      headers: expect.objectContaining({ 'content-type': 'text/plain' }),
      body: 'hello',
      url,
    });
    expect(await run('http_get(url)', url)).toMatchObject(raised('OSError', 'HTTP 404: hello'));
    expect(unwrap(await run('http_get(url)', `${HOME}/?status=204`))).toBe('');
  });

  test.each([
    ['text/plain', 'c3a9ff', 'é\ufffd'],
    ['text/plain; charset=windows-1252', '80e9', '€é'],
    ['text/plain;Charset="Shift_JIS"', '93fa967b', '日本'],
    ['text/plain; charset=nonsense', 'c3a9', 'é'],
    ['text/plain; charset=latin1', 'fffee900', 'é'],
    ['application/json', 'efbbbf31', '1'],
    ['text/html', '3c6d65746120636861727365743d6c6174696e313ee9', '<meta charset=latin1>é'],
  ])('decodes %s', async (type, hex, text) => {
    expect(unwrap(await run('http_get(url)', trail().url(`${HOME}/bytes`, { type, hex })))).toBe(text);
  });

  test('sends only GET until more is allowed', async () => {
    const { url, visits } = trail();
    const post = `http_request(url, 'post', {'Content-Type': 'application/json'}, '"é"')`;
    expect(await run(post, url(`${HOME}/`))).toMatchObject(raised('PermissionError', 'use GET'));
    unwrap(await run(`${post}\nhttp_get(url)`, url(`${HOME}/`), { methods: ['POST'] }));
    expect(await visits()).toMatchObject([
      { method: 'POST', body: '"é"', headers: { 'content-type': 'application/json' } },
      { method: 'GET' },
    ]);
  });

  test('compares the allow list after parsing, by whole names', async () => {
    const { url, visits } = trail();
    const options = { allow: [`${HOME.toUpperCase()}/v1`, `${HOME}/docs/`] };
    const allowed = ['/v1', '/v1/a%2Fb', '/x/../v1/a', '/docs/a'];
    const refused = [
      '/',
      '/v10',
      '/docs',
      '/v1/../x',
      '/v1/%2e%2e/x',
      '/v1/..%2fx',
      '/v1/%252e%252e%255cx',
      '/v1/..;/x',
    ];
    for (const path of allowed) unwrap(await run('http_get(url)', url(HOME + path), options));
    for (const target of [
      ...refused.map((path) => HOME + path),
      `${OTHER}/v1`,
      `${HOME.replace('http', 'https')}/v1`,
    ]) {
      expect(await run('http_get(url)', url(target), options)).toMatchObject(
        raised('PermissionError', 'scripts may reach'),
      );
    }
    expect(await visits()).toHaveLength(allowed.length);
  });

  test.each([
    [`http_get('/relative')`, 'ValueError'],
    [`http_get('data:text/plain,x')`, 'ValueError'],
    [`http_get(url.replace('//', '//user:pass@'))`, 'ValueError'],
    [`http_get(url + 'a' * 20000)`, 'ValueError'],
    [`http_request(url, body='x')`, 'ValueError'],
    [`http_request(url, 'PUT', body='é' * 51)`, 'ValueError'],
    [`http_request(url, headers={'a': 'b\\r\\nc: d'})`, 'ValueError'],
    [`http_request(url, headers={'a b': 'c'})`, 'ValueError'],
    [`http_request(url, headers={'a': 'b' * 70000})`, 'ValueError'],
    [`http_request(url, headers={'Host': 'elsewhere'})`, 'PermissionError'],
    [`http_request(url, headers={'X_HTTP_Method_Override': 'DELETE'})`, 'PermissionError'],
  ])('refuses %s before sending it', async (code, type) => {
    const { url, visits } = trail();
    expect(await run(code, url(`${HOME}/`), { methods: ['PUT'], maxBytes: 100 })).toMatchObject({ error: { type } });
    expect(await visits()).toEqual([]);
  });

  test("adds the host's credentials, which a script can neither replace nor get echoed", async () => {
    const { url, visits } = trail();
    const code = `print(http_request(url, headers={'Authorization': 'mine'}))\nhttp_get(url)`;
    const result = await run(code, url(`${HOME}/echo`, { status: 401 }), {
      headers: { Authorization: `Bearer ${TOKEN}` },
    });
    expect((await visits()).map(({ headers }) => headers.authorization)).toEqual([
      `Bearer ${TOKEN}`,
      `Bearer ${TOKEN}`,
    ]);
    expect(result.stdout).toContain(`'x-seen': 'Bearer [redacted]'`);
    expect(JSON.stringify(result)).not.toMatch(/0123456789|session=1/);
  });

  test("asks a headers function with the URL and the run's data", async () => {
    const { url, visits } = trail();
    const headers: HttpOptions['headers'] = async ({ pathname }, { data }) => ({
      'x-user': `${String(data)} ${pathname}`,
    });
    unwrap(await run('http_get(url)', url(`${HOME}/a`), { headers }));
    expect(await visits()).toMatchObject([{ headers: { 'x-user': 'ann /a' } }]);
    const result = await run('http_get(url)', url(`${HOME}/a`), { headers: () => ({ 'x-key': `${TOKEN}\nb` }) });
    expect(result).toMatchObject(raised('RuntimeError', '"x-key"'));
    expect(JSON.stringify(result)).not.toContain(TOKEN);
  });

  test('caps the decompressed size, and hangs up on a body with no end', async () => {
    const { url, visits } = trail();
    const options = { maxBytes: 50_000 };
    expect(unwrap(await run('len(http_get(url))', url(`${HOME}/gzip`, { size: 50_000 }), options))).toBe(50_000);
    for (const path of ['/gzip', '/endless']) {
      const result = await run('http_get(url)', url(HOME + path, { size: 50_001 }), options);
      expect(result).toMatchObject(raised('OSError', 'larger than the limit of 50000 bytes'));
    }
    await vi.waitFor(async () => expect((await visits()).every(({ closed }) => closed)).toBe(true), PATIENT);
  });

  test.each(['/silent', '/endless'])('times out on %s', async (path) => {
    const result = await run('http_get(url)', trail().url(HOME + path, { size: 1 }), { timeoutMs: 100 });
    expect(result).toMatchObject(raised('TimeoutError', '100 ms'));
  });

  test('a function for headers that throws or rejects raises in Python, and nothing is sent', async () => {
    const { url, visits } = trail();
    for (const headers of [() => JSON.parse('{') as never, () => Promise.reject(new Error('no luck'))]) {
      expect(await run('http_get(url)', url(HOME), { headers })).toMatchObject({ error: { kind: 'runtime' } });
    }
    expect(await visits()).toEqual([]);
  });

  test('the time limit covers a function for headers that never answers', async () => {
    const result = await run('http_get(url)', HOME, { timeoutMs: 50, headers: () => new Promise(() => {}) });
    expect(result).toMatchObject(raised('TimeoutError', '50 ms'));
  });

  test('a dropped connection is an OSError', async () => {
    const code = `try:\n    http_get(url)\nexcept OSError as error:\n    print(error)`;
    expect((await run(code, `${HOME}/reset`)).stdout).toContain(`the request to ${HOME} failed`);
  });

  test('cancelling the run hangs up', async () => {
    const { url, visits } = trail();
    const handle = start('http_get(url)', url(`${HOME}/silent`), { timeoutMs: Infinity });
    await vi.waitFor(async () => expect(await visits()).toHaveLength(1), PATIENT);
    handle.cancel();
    expect(await handle.result).toMatchObject({ error: { kind: 'cancelled' } });
    await vi.waitFor(async () => expect(await visits()).toMatchObject([{ closed: true }]), PATIENT);
  });
});

test('a model is told what it may reach, and no credential', async () => {
  const extension = http({ allow: [`${HOME}/v1`], methods: ['post'], headers: { authorization: TOKEN } });
  const runtime = openRuntime({ extensions: [extension], typeCheck: true });
  expect(runtime.systemPrompt()).toContain(`${HOME}/v1`);
  expect(runtime.systemPrompt()).toContain('GET, POST');
  expect(runtime.systemPrompt()).not.toContain(TOKEN);
  const code = `response = http_request('${HOME}/v1', method='POST', body='x')\nresponse['status'] + len(response['body'])`;
  expect(unwrap(await runtime.execute(code).result)).toBe(205);
});

test.each([
  [undefined, 'takes an object of options'],
  [{}, 'needs "allow"'],
  [{ allow: HOME }, 'needs "allow"'],
  [{ allow: [HOME, 'example.test'] }, 'allow[1]'],
  [{ allow: ['https://*.example.test'] }, 'no wildcard'],
  [{ allow: [`${HOME}/?key=1`] }, 'allow[0]'],
  [{ allow: [], method: ['POST'] }, 'no option "method"'],
  [{ allow: [], methods: ['TRACE'] }, '"methods"'],
  [{ allow: [], maxBytes: NaN }, '"maxBytes"'],
  [{ allow: [], headers: { authorization: undefined } }, '"authorization"'],
])('wrong options are refused at once: %#', (options, message) => {
  expect(() => http(options as never)).toThrow(
    expect.objectContaining({ code: 'invalid-argument', message: expect.stringContaining(message) }),
  );
});
