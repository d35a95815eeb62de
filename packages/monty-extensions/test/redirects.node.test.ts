import { unwrap } from '@monty-sdk/core';
import { http, type HttpOptions } from '@monty-sdk/extensions';
import { expect, test } from 'vitest';
import { HOME, openRuntime, OTHER, raised, trail } from './helpers.ts';

const run = (code: string, url: string, options: Partial<HttpOptions> = {}) =>
  openRuntime({ extensions: [http({ allow: [HOME, OTHER], ...options })] }).execute(code, { inputs: { url } }).result;

test.each([
  ['an object', { 'x-tenant': 'acme' }],
  ['a function', () => ({ 'x-tenant': 'acme' })],
])('headers from %s follow a redirect only until it leaves the origin', async (_, headers) => {
  const { url, visits } = trail();
  const last = url(`${HOME}/end`);
  const first = [OTHER, HOME, HOME].reduce((to, origin) => url(`${origin}/redirect`, { to }), last);
  const code = `http_request(url, headers={'Authorization': 'own', 'Accept': 'a/b'})['url']`;
  expect(unwrap(await run(code, first, { headers }))).toBe(last);
  expect(
    (await visits()).map(({ origin, headers }) => [origin, headers['x-tenant'], headers.authorization, headers.accept]),
  ).toEqual([
    [HOME, 'acme', 'own', 'a/b'],
    [HOME, 'acme', 'own', 'a/b'],
    [OTHER, undefined, undefined, 'a/b'],
    [HOME, undefined, undefined, 'a/b'],
  ]);
});

test('each target is checked, and only its origin is told', async () => {
  const { url, visits } = trail();
  for (const to of [url(`${OTHER}/v1/signed`), url('/signed')]) {
    const result = await run('http_get(url)', url(`${HOME}/v1/redirect`, { to }), { allow: [`${HOME}/v1`] });
    expect(result).toMatchObject(raised('PermissionError', `a redirect to ${new URL(to, HOME).origin} is not allowed`));
  }
  const result = await run('http_get(url)', url(`${HOME}/v1/redirect`, { to: 'data:text/plain,x' }));
  expect(result).toMatchObject(raised('OSError', 'cannot be followed'));
  expect((await visits()).map(({ path }) => path)).toEqual(Array(3).fill('/v1/redirect'));
});

test.each([
  [302, 'POST', 'GET', ''],
  [303, 'PUT', 'GET', ''],
  [301, 'PUT', 'PUT', 'x'],
  [307, 'POST', 'POST', 'x'],
])('a %i makes of %s a %s', async (status, sent, method, body) => {
  const { url, visits } = trail();
  const first = url(`${HOME}/redirect`, { status, to: url('/end') });
  unwrap(await run(`http_request(url, '${sent}', body='x')`, first, { methods: [sent] }));
  expect((await visits())[1]).toMatchObject({ method, body });
});

test('a circle of redirects ends', async () => {
  const { url, visits } = trail();
  expect(await run('http_get(url)', url(`${HOME}/redirect`))).toMatchObject(
    raised('OSError', 'more than 10 redirects'),
  );
  expect(await visits()).toHaveLength(11);
});

test('a Location in raw UTF-8 is followed as fetch follows it', async () => {
  const to = Buffer.from(`${HOME}/Köln`).toString('latin1');
  expect(unwrap(await run("http_request(url)['url']", trail().url(`${HOME}/redirect`, { to })))).toBe(
    `${HOME}/K%C3%B6ln`,
  );
});
