import * as extensions from '@monty-sdk/extensions';
import { expect, test } from 'vitest';

test('exports only what is promised', () => {
  expect(Object.keys(extensions).sort()).toEqual(['eventLoop', 'http', 'openApiExtension']);
});
