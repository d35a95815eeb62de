// Never run. `typing.node.test.ts` has the compiler check it.
import {
  defineExtension,
  type HostContext,
  hostFunction,
  type Interceptor,
  jsonSchema,
  MontyRuntime,
  pythonTool,
} from '@monty-sdk/runtime';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

interface User {
  user: string;
}

const input = z.object({ limit: z.int().default(10), tag: z.string().optional() });
const output = z.object({ at: z.iso.datetime(), size: z.enum(['s', 'm']), pair: z.tuple([z.string(), z.int()]) });

const typed = hostFunction({
  name: 'typed',
  input,
  output,
  needsApproval: ({ limit }, context) => limit > 5 && !context.signal.aborted,
  async handler(args, { data }: HostContext<User>) {
    expectTypeOf(args).toEqualTypeOf<{ limit: number; tag?: string | undefined }>();
    return { at: new Date(), size: 's', pair: [data.user, args.limit], stripped: 1 };
  },
});
const plain = hostFunction({ name: 'plain', input: jsonSchema<{ id: number }>({}), handler: ({ id }) => id + 1 });
hostFunction({ name: 'rows', output: z.array(z.object({ kind: z.literal('x') })), handler: () => [{ kind: 'x' }] });
hostFunction({ name: 'nothing', output: z.void(), handler: async () => {} });
// @ts-expect-error It is none of the choices.
hostFunction({ name: 'wrong', output: z.enum(['a', 'b']), handler: async () => 'c' });

const counter = defineExtension({
  namespace: 'counter',
  onAttach: async () => ({ count: 0 }),
  functions: [
    plain,
    hostFunction({ name: 'next', handler: (_, { state }: HostContext<unknown, { count: number }>) => ++state.count }),
  ],
});
const crm = defineExtension({ namespace: 'crm', functions: [typed, plain] });
const audit: Interceptor = (_, next) => next();

const runtime = new MontyRuntime({ functions: [plain], extensions: [crm, counter], interceptors: [audit] });
expectTypeOf(await runtime.stateOf(counter)).toEqualTypeOf<{ count: number }>();
expectTypeOf(runtime.stateOf(counter).count).toEqualTypeOf<number>();
await pythonTool(runtime).execute({ code: '' }, { data: { user: 'ann' } });
// @ts-expect-error The data is not what the functions need.
runtime.execute('', { data: { usr: 'ann' } });
// @ts-expect-error Nor is this.
new MontyRuntime({ functions: [typed], data: { id: 1 } }).stubs();
