import { type HostFunction, hostFunction, MontyRuntime, subAgent } from 'monty-sdk';
import { instrument } from 'monty-sdk/otel';
import type { Pool } from 'pg';
import { z } from 'zod';
import { clerkModel } from './models.ts';

/** The lock makes replicas that start together take turns. */
export const CREATE_REFUNDS = `SELECT pg_advisory_xact_lock(1);
  CREATE TABLE IF NOT EXISTS refunds (id serial PRIMARY KEY, call_id text, order_id int, cents int)`;

/** What an operations agent can do. They are made once, and every request's runtime shares them. */
export function functionsFor(database: Pool): HostFunction[] {
  const getOrder = hostFunction({
    name: 'get_order',
    input: z.object({ order: z.int32() }),
    output: z.object({ shipping: z.int(), goods: z.int() }),
    handler: ({ order }) => ({ shipping: 500, goods: 10_000 + (order % 100) * 1000 }),
  });

  const refund = hostFunction({
    name: 'refund',
    description: 'Pays money back. A manager must approve more than 10,000 cents.',
    input: z.object({ order: z.int32(), cents: z.int32() }),
    needsApproval: ({ cents }) => cents > 10_000,
    async handler({ order, cents }, { callId }) {
      await database.query('INSERT INTO refunds (call_id, order_id, cents) VALUES ($1, $2, $3)', [
        callId,
        order,
        cents,
      ]);
    },
  });

  const askUser = hostFunction({
    name: 'ask_user',
    input: z.object({ question: z.string() }),
    output: z.string(),
    handler: ({ question }, context) => context.defer({ question }),
  });

  const settle = subAgent({
    name: 'settle_complaint',
    description: 'Hands a complaint to a clerk, who decides what to refund.',
    input: z.object({ order: z.int32() }),
    output: z.string(),
    runtime() {
      const child = new MontyRuntime({ functions: [getOrder, refund] });
      instrument(child);
      return child;
    },
    step: ({ args, turns }) => clerkModel(args.order, turns),
    budget: { steps: 5, hostCalls: 10, wallMs: 30_000 },
  });

  return [getOrder, refund, askUser, settle];
}
