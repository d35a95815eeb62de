// One of several processes that race to drive a stored session, until it is killed.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hostFunction, MontyRuntime } from '@monty-sdk/runtime';
import { openStore } from '../open-store.mjs';
import { watchStore } from '../watch-store.mjs';

const [directory, kind, address] = process.argv.slice(2);
const { store } = await openStore(kind, address);
const record = (entry) => appendFileSync(join(directory, 'log'), `${JSON.stringify(entry)}\n`);
/** Tells the test where this process is, so that a kill can land at any step. */
const reach = (step) => process.send(step);

const functions = [false, true].map((needsApproval) =>
  hostFunction({
    name: needsApproval ? 'pay' : 'note',
    input: { type: 'object', properties: { ticket: { type: 'string' } } },
    awaitable: true,
    needsApproval,
    async handler({ ticket }) {
      record({ ran: ticket });
      reach('call');
      await sleep(3);
    },
  }),
);

const SCRIPT = `
import asyncio
started += 1
await note(job + ' first')
await asyncio.gather(pay(job + ' a'), note(job + ' b'), pay(job + ' c'))
await pay(job + ' d')
finished += 1`;

const watched = watchStore(store, (operationKind, operation) => {
  if (operationKind !== 'read') reach('put');
  return operation();
});
/** The session is large, so that writes which leave its pause as it is are tails. */
const preamble = 'started = finished = 0\nballast = "x" * 60_000';

process.on('disconnect', () => process.exit());
for (;;) {
  const session = { store: watched, id: 'race', leaseMs: 250 };
  const runtime = new MontyRuntime({ functions, session, snapshotKey: 'key', preamble });
  try {
    const waiting = await runtime.pendingApprovals();
    const job = crypto.randomUUID();
    const decisions = Object.fromEntries(waiting.map(({ id }) => [id, true]));
    if (waiting.length === 0) {
      const { interrupted } = await runtime.execute('started += 1\nfinished += 1').result;
      record({ interrupted: interrupted !== undefined });
    }
    const run = waiting.length > 0 ? runtime.resume(decisions) : runtime.execute(SCRIPT, { inputs: { job } });
    const result = await run.result;
    record({ status: result.status, interrupted: result.interrupted !== undefined });
  } catch (error) {
    record({ code: error.code ?? error.stack });
    await sleep(15);
  } finally {
    await runtime.dispose();
  }
}
