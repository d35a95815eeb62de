import { type FileSystem, hostFunction, indexedDbStore, MontyRuntime } from 'monty-sdk';
import * as z from 'zod';
import { latency } from '../latency.ts';

const refund = hostFunction({
  name: 'refund',
  description: 'Sends money back, and gives a receipt number.',
  input: z.object({ order_id: z.string(), amount: z.number().positive() }),
  output: z.string(),
  needsApproval: ({ amount }) => amount > 100,
  handler: async (_, { signal }) => {
    await latency(300, signal);
    return `R-${1000 + Math.floor(Math.random() * 9000)}`;
  },
});

const Item = z.object({ name: z.string(), price: z.number() });

const getOrder = hostFunction({
  name: 'get_order',
  description: 'An order and its items.',
  input: z.object({ id: z.string() }),
  output: z.object({ id: z.string(), items: z.array(Item) }),
  handler: async ({ id }, { signal }) => {
    await latency(200, signal);
    const items = [
      { name: 'USB cable', price: 12.5 },
      { name: 'Headphones', price: 249 },
    ];
    return { id, items };
  },
});

export function createRuntime(fs: FileSystem): MontyRuntime {
  return new MontyRuntime({
    functions: [getOrder, refund],
    // The runtime saves and loads itself. On a server, use redisStore,
    // and any process can finish the script. No call runs twice.
    session: { store: indexedDbStore('playground'), id: 'refund', leaseMs: 5_000 },
    os: { fs },
    typeCheck: true,
  });
}
