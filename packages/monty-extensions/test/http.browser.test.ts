import { http } from '@monty-sdk/extensions';
import { expect, test } from 'vitest';
import { HOME, openRuntime, OTHER, raised, trail } from './helpers.ts';

const get = (url: string) =>
  openRuntime({ extensions: [http({ allow: [HOME] })] }).execute('http_get(url)', { inputs: { url } }).result;

test("'public' is refused at set-up", () => {
  expect(() => http({ allow: 'public' })).toThrow('needs Node');
});

test('a redirect is not followed, since its target cannot be checked', async () => {
  const { url, visits } = trail();
  expect(await get(url(`${HOME}/redirect`, { to: url(`${OTHER}/`) }))).toMatchObject(
    raised('PermissionError', 'final URL'),
  );
  expect(await visits()).toMatchObject([{ path: '/redirect' }]);
});

test("a request does not name the user's page", async () => {
  const { url, visits } = trail();
  await get(url(`${HOME}/`));
  expect((await visits()).map(({ headers }) => headers.referer)).toEqual([undefined]);
});
