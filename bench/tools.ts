import { type HostFunction, hostFunction } from 'monty-sdk';
import { z } from 'zod';

/** Tools of a usual size, named `find_0`, `find_1` and so on. */
export function makeTools(count: number): HostFunction[] {
  return Array.from({ length: count }, (_, index) =>
    hostFunction({
      name: `find_${index}`,
      description: `Finds records of kind ${index} by name.`,
      input: z.object({ query: z.string(), limit: z.int().default(10) }),
      output: z.array(z.object({ id: z.int(), name: z.string() })),
      handler: ({ query }) => [{ id: index, name: query }],
    }),
  );
}
