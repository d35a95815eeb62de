import { openApiExtension } from '@monty-sdk/extensions';
import { expect, test } from 'vitest';
import { HOME, openRuntime } from './helpers.ts';

test('a page loads a YAML document, and sends a multipart body', async () => {
  const document = `
openapi: 3.0.3
paths:
  /echo:
    post:
      requestBody: { content: { multipart/form-data: { schema: { properties: { file: { format: binary } } } } } }
`;
  const api = await openApiExtension(document, { namespace: 'api', baseUrl: HOME, needsApproval: false });
  const code = 'await api_post_echo({"file": ("a.txt", b"hello")})';
  expect(await openRuntime({ extensions: [api] }).execute(code).result).toMatchObject({
    value: expect.stringMatching(/a\.txt.*hello/),
  });
});
