import { defineExtension, type HostContext, hostFunction, type MontyRuntimeOptions } from '@monty-sdk/runtime';

/** The set-up and the script of the runs that are paused in one place and finished in another. */
export function shop() {
  const ran: string[] = [];
  const pay = hostFunction({
    name: 'pay',
    input: { type: 'object', properties: { amount: { type: 'number' } }, required: ['amount'] },
    output: { type: 'number' },
    awaitable: true,
    needsApproval: ({ amount }) => Number(amount) > 100,
    handler({ amount }, { state }: HostContext<unknown, { total: number }>) {
      ran.push(`pay ${String(amount)}`);
      return (state.total += Number(amount));
    },
  });
  const extension = defineExtension({
    namespace: 'shop',
    functions: [pay],
    preamble: 'preambles = []\npreambles.append(1)',
    onAttach: () => ({ total: 0 }),
    saveState: (state) => state.total,
    loadState: (state, saved) => (state.total = saved as number),
  });
  return {
    ran,
    options: { extensions: [extension], os: { scratch: '/out' }, snapshotKey: 'fixture' } satisfies MontyRuntimeOptions,
  };
}

export const EARLIER = 'def label(n):\n    return f"total {n}"';

export const PAUSING = `import asyncio
print("before")
open("/out/note.txt", "w").write("kept")
totals = await asyncio.gather(shop_pay(5), shop_pay(200), shop_pay(300))
print("after")
[label(totals[0]), label(totals[2]), open("/out/note.txt").read(), preambles]`;

export const FINISHED = {
  status: 'ok',
  value: ['total 5.0', 'total 505.0', 'kept', [1]],
  stdout: 'before\nafter\n',
  calls: [
    { args: '5', outcome: 'ok' },
    { args: '200', outcome: 'ok' },
    { args: '300', outcome: 'ok' },
  ],
  usage: { hostCalls: 3 },
};
