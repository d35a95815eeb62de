// For packages/monty-extensions/test/wait-for.test.ts, once asyncio makes the `__monty_cancel` host call.
import { unwrap } from '@monty-sdk/core';
import { eventLoop } from '@monty-sdk/extensions';
import { hostFunction } from '@monty-sdk/runtime';
import { expect, test } from 'vitest';
import { openRuntime } from './helpers.ts';

const givingUp = (awaitable: string) =>
  `import asyncio\ntry:\n    await asyncio.wait_for(${awaitable}, 0.05)\nexcept TimeoutError:\n    pass\n`;

test('wait_for aborts the calls in flight, frees their slots, and starts none of those that were queued', async () => {
  const signals: AbortSignal[] = [];
  const functions = [
    hostFunction({
      name: 'stuck',
      awaitable: true,
      handler: (_, { signal }) => new Promise(() => signals.push(signal)),
    }),
    hostFunction({ name: 'aborted', handler: () => signals.map(({ aborted }) => aborted) }),
  ];
  const runtime = openRuntime({ functions, limits: { concurrentCalls: 2, wallMs: 20_000 } });
  const code = `${givingUp('asyncio.gather(*[stuck() for _ in range(5)])')}aborted()`;
  expect(unwrap(await runtime.execute(code).result)).toEqual([true, true]);
});

test('an event that comes after wait_for gave up on el_recv goes to the next one', async () => {
  const extension = eventLoop();
  const send = hostFunction({ name: 'send', handler: () => runtime.stateOf(extension).dispatch('kept') });
  const runtime = openRuntime({ extensions: [extension], functions: [send] });
  expect(unwrap(await runtime.execute(`${givingUp('el_recv()')}send()\nawait el_recv(5)`).result)).toBe('kept');
});
