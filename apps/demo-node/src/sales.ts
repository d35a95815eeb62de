import { setTimeout as sleep } from 'node:timers/promises';
import { defineExtension, hostFunction, type MontyExtension } from 'monty-sdk';
import { z } from 'zod';

const MONTHS = ['2026-01', '2026-02', '2026-03'] as const;
const REGIONS = ['North', 'South', 'East', 'West'];
const PRODUCTS = [
  { name: 'kettle', price: 34.5 },
  { name: 'toaster', price: 49.9 },
  { name: 'grinder', price: 79 },
];
const ORDERS_A_MONTH = 120;
const LATENCY_MS = 40;

/** Made-up orders, the same on every run. */
function ordersCsv(month: (typeof MONTHS)[number]): string {
  let seed = MONTHS.indexOf(month) + 1;
  const below = (bound: number): number => (seed = (seed * 48_271) % 2_147_483_647) % bound;
  const rows = Array.from({ length: ORDERS_A_MONTH }, () => {
    const { name, price } = PRODUCTS[below(PRODUCTS.length)]!;
    const day = String(below(28) + 1).padStart(2, '0');
    return [`${month}-${day}`, REGIONS[below(REGIONS.length)], name, below(7) + 1, price].join(',');
  });
  return ['date,region,product,units,price', ...rows].join('\n');
}

export const sales: MontyExtension = defineExtension({
  namespace: 'sales',
  description: "A shop's orders.",
  functions: [
    hostFunction({
      name: 'months',
      description: 'The months that have orders.',
      input: z.object({}),
      output: z.array(z.enum(MONTHS)),
      handler: () => [...MONTHS],
    }),
    hostFunction({
      name: 'export_csv',
      description: "One month's orders, as CSV with the columns date, region, product, units and price.",
      input: z.object({ month: z.enum(MONTHS) }),
      output: z.string(),
      awaitable: true,
      // As slow as a database, to show that the calls overlap.
      handler: ({ month }, { signal }) => sleep(LATENCY_MS, ordersCsv(month), { signal }),
    }),
  ],
});
