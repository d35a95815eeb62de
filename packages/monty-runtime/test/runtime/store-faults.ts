// In the manner of SQLite's I/O error tests: one story is told again and again, and each time another of its store
// operations goes wrong.
import { hostFunction, MontyRuntime, type RunResult, type SessionStore } from '@monty-sdk/runtime';
import fc from 'fast-check';
import { test } from 'vitest';
import { watchStore } from '../watch-store.mjs';
import { approveAll, gate, refunds } from './helpers.ts';

const FAULTS = ['fails before it lands', 'lands, and its reply is lost', 'lands late'] as const;
/** Each request reads, claims and saves. The resume also renews its claim once. */
const OPERATIONS = ['run', 'pause', 'resume'].flatMap((request) =>
  ['read', 'claim', ...(request === 'resume' ? ['renewal'] : []), 'save'].map((step) => ({ request, step })),
);
const PATIENTLY = { timeout: 60_000 };
const SEED = Number(globalThis.process?.env.FAULT_SEED ?? 17);

interface Case {
  request: string;
  step: string;
  fault: (typeof FAULTS)[number];
  /** Whether the store then stays down for the rest of that request. */
  isOutage: boolean;
  /** For a write that lands late: how many other operations get ahead of it. */
  delay: number;
  /** A large session is written in two parts, and remembered between requests. */
  size: 'small' | 'large';
}

const delays = fc.sample(fc.nat(4), { seed: SEED, numRuns: OPERATIONS.length * FAULTS.length * 4 });
const CASES: Case[] = (['small', 'large'] as const).flatMap((size) =>
  OPERATIONS.flatMap((operation) =>
    FAULTS.flatMap((fault) =>
      [false, true].map((isOutage) => ({ ...operation, fault, isOutage, size, delay: delays.pop()! })),
    ),
  ),
);

function story(inner: SessionStore, { fault, isOutage, delay, ...target }: Case) {
  const id = crypto.randomUUID();
  const { refund, paid } = refunds();
  const renewed = gate();
  const now = { request: '', step: '', hasStruck: false, isDown: false, hasWrittenTail: false };
  let late: { land: () => Promise<unknown>; after: number } | undefined;

  async function landLate() {
    const write = late;
    late = undefined;
    await write?.land();
  }

  async function perform<T>(step: string, operation: () => Promise<T>): Promise<T> {
    if (late && late.after-- === 0) await landLate();
    if (!now.hasStruck && now.request === target.request && step === target.step) {
      now.hasStruck = true;
      now.isDown = isOutage;
      if (fault === 'lands late') late = { land: operation, after: delay };
      else if (fault !== 'fails before it lands') await operation();
      throw new Error('connection reset');
    }
    if (now.isDown) throw new Error('connection refused');
    return operation();
  }

  const store: SessionStore = watchStore(inner, (kind: string, operation: () => Promise<unknown>) => {
    if (kind === 'read') return perform('read', operation);
    const { step } = now;
    now.hasWrittenTail ||= kind === 'tail';
    if (step === 'renewal') renewed.open();
    return perform(step, operation);
  });
  const outlast = hostFunction({
    name: 'outlast_lease',
    async handler() {
      now.step = 'renewal';
      await renewed.opened;
    },
  });

  async function request<T>(name: string, work: (runtime: MontyRuntime) => Promise<T>): Promise<T> {
    Object.assign(now, { request: name, step: 'claim' });
    const session = { store, id, leaseMs: 600 };
    const runtime = new MontyRuntime({ functions: [refund, outlast], session, onPrint: () => (now.step = 'save') });
    try {
      return await work(runtime);
    } finally {
      now.isDown = false;
      await runtime.dispose();
    }
  }

  /** The result, or the code of the rejection. A client tries again while another has the session, or if nothing ran. */
  async function attempt(name: string, work: (runtime: MontyRuntime) => Promise<RunResult>) {
    for (;;) {
      const outcome = await request(name, work).catch((error: Error & { code: string }) => error);
      if (!(outcome instanceof Error)) return outcome;
      if (outcome.code !== 'store-unavailable' && !outcome.message.includes('Nothing ran here')) return outcome.code;
      // Long enough for a runtime to withdraw a claim that it could not confirm.
      if (name === 'resume') await until(async () => (await request('', (it) => it.pendingApprovals())).length > 0);
      else await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  return { id, now, paid, request, attempt, landLate };
}

async function until(holds: () => Promise<boolean>) {
  for (const end = Date.now() + PATIENTLY.timeout; !(await holds());) {
    if (Date.now() > end) throw new Error('A pause vanished, though nothing ran.');
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** No acknowledged state is lost, no pause vanishes unless its calls may have run, and no call runs twice. */
export function storeFaultSuite(getStore: () => Required<SessionStore>) {
  test.concurrent.for(CASES)(
    'the $step of a $request $fault (outage: $isOutage, $size)',
    async (chosen, { expect }) => {
      const { id, now, paid, request, attempt, landLate } = story(getStore(), chosen);
      const execute = (name: string, code: string) => attempt(name, (runtime) => runtime.execute(code).result);
      const statusOf = (outcome: RunResult | string) => (typeof outcome === 'string' ? outcome : outcome.status);
      if (chosen.size === 'large') await execute('', 'ballast = "x" * 100_000');
      // What the application and the model are told along the way.
      const outcomes = [await execute('run', 'kept = 1\nprint()')];
      const script = 'refund(20)\nprint()\nrefund(500)\noutlast_lease()\nfinished = 1\nprint()';
      outcomes.push(await execute('pause', script));
      await landLate();
      const waiting = await request('', (runtime) => runtime.pendingApprovals());
      const isListed = async () => (await getStore().listPaused()).sessions.some((session) => session.id === id);
      expect(await isListed()).toBe(waiting.length > 0);
      if (waiting.length > 0) {
        const resume = (runtime: MontyRuntime) => runtime.resume(approveAll(waiting)).result;
        outcomes.push(await attempt('resume', resume));
        await landLate();
        expect(await attempt('', resume)).toBe('invalid-state');
      }
      const last = (await execute('', '1')) as RunResult;
      const names = (await request('', (runtime) => runtime.variables())).map(({ name }) => name);
      const [ran, paused, resumed] = outcomes.map(statusOf);

      expect(now.hasStruck).toBe(true);
      expect(chosen.size === 'small' || now.hasWrittenTail).toBe(true);
      expect(await isListed()).toBe(false);
      // A fault that passes is never noticed.
      expect(chosen.isOutage || [ran, paused, resumed].join() === 'ok,paused,ok').toBe(true);
      expect(ran !== 'ok' || names.includes('kept')).toBe(true);
      expect(paused !== 'paused' || waiting.length === 1).toBe(true);
      expect(resumed !== 'ok' || names.includes('finished')).toBe(true);
      expect(paid).toEqual(waiting.length > 0 ? [20, 500] : [20]);
      // A payment whose run was not saved is reported.
      const reported = last.interrupted?.approved.map(({ args }) => args.amount) ?? [];
      expect(reported).toEqual(paid.includes(500) && !names.includes('finished') ? [500] : []);
    },
  );
}
