// Alone in its file, since it has to be the first to use a plain schema, whose validator is loaded on demand.
import { hostFunction } from '@monty-sdk/runtime';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { ok, opener } from './helpers.ts';

test('handlers start in the order of their calls, whatever their kinds of schema', async () => {
  const started: unknown[] = [];
  const inputs = {
    plain: { type: 'object', properties: { n: { type: 'integer' } } },
    standard: z.object({ n: z.int() }),
  };
  const functions = Object.entries(inputs).map(([name, input]) =>
    hostFunction({ name, input, awaitable: true, handler: ({ n }) => started.push(n) }),
  );
  await ok(opener()({ functions }), 'import asyncio\nawait asyncio.gather(plain(1), plain(2), standard(3), plain(4))');
  expect(started).toEqual([1, 2, 3, 4]);
});
