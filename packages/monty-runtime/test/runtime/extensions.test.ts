import {
  defineExtension,
  ExtensionCoordinator,
  type HostContext,
  hostFunction,
  memoryStore,
  MontyExtension,
  MontyRuntime,
} from '@monty-sdk/runtime';
import { memoryFs } from '@monty-sdk/vfs';
import { expect, test } from 'vitest';
import { gate, ok, opener, valueOf } from './helpers.ts';

const open = opener();

interface Tally {
  count: number;
}

class Counter extends MontyExtension<Tally> {
  readonly namespace = 'counter';
  readonly functions = [
    hostFunction({ name: 'next', handler: (_, { state }: HostContext<unknown, Tally>) => ++state.count }),
  ];
  override readonly preamble = 'first = counter_next()';
  override readonly mounts = { '/own': () => memoryFs(), '/shared': memoryFs({ '/a': 'A' }) };

  override onAttach() {
    return { count: 0 };
  }

  override saveState({ count }: Tally) {
    return count;
  }

  override loadState(state: Tally, saved: unknown) {
    if (saved === 13) throw new Error('unlucky');
    state.count = saved as number;
  }
}

function logged(log: string[], namespace: string, fails: string[] = []) {
  const step = (name: string) => async () => {
    log.push(`${name} ${namespace}`);
    if (fails.includes(name)) throw new Error(`${namespace} cannot ${name}`);
  };
  return defineExtension({ namespace, functions: [], onAttach: step('attach'), onDispose: step('dispose') });
}

test('they attach once, in order, on first use, and are disposed once, in reverse', async () => {
  const log: string[] = [];
  const runtime = open({ extensions: [logged(log, 'a'), logged(log, 'b')], stateless: true });
  runtime.systemPrompt();
  expect(log).toEqual([]);
  await Promise.all([ok(runtime, '1'), ok(runtime, '2'), runtime.clearState()]);
  await Promise.all([runtime.dispose(), runtime.dispose()]);
  expect(log).toEqual(['attach a', 'attach b', 'dispose b', 'dispose a']);
});

test('a failed attach undoes the others, reports every cause, and can be tried again', async () => {
  const log: string[] = [];
  const fails = ['attach'];
  const runtime = open({
    extensions: [logged(log, 'a'), logged(log, 'b', ['dispose']), logged(log, 'c', fails), logged(log, 'd')],
  });
  await expect(runtime.execute('1').result).rejects.toMatchObject({
    code: 'extension-failed',
    message: expect.stringMatching(/c cannot attach[^]*b cannot dispose/),
    cause: { errors: { length: 2 } },
  });
  expect(log).toEqual(['attach a', 'attach b', 'attach c', 'dispose b', 'dispose a']);
  fails.pop();
  expect(await valueOf(runtime, '1')).toBe(1);
  await expect(runtime.dispose()).rejects.toThrow('b cannot dispose');
  expect(log.at(-1)).toBe('dispose a');
});

test('disposing during an attach still disposes what was attached', async () => {
  const log: string[] = [];
  const entered = gate();
  const slow = defineExtension({
    namespace: 'slow',
    functions: [],
    onAttach: ({ signal }) => new Promise((resolve) => entered.open(signal.addEventListener('abort', resolve))),
    onDispose: () => log.push('dispose slow'),
  });
  const runtime = open({ extensions: [slow, logged(log, 'never')] });
  const run = runtime.execute('1');
  await entered.opened;
  await runtime.dispose();
  expect(await run.result).toMatchObject({ error: { kind: 'cancelled' } });
  expect(log).toEqual(['dispose slow']);
});

test("runtimes that share one never see each other's state or mounts", async () => {
  const counter = new Counter();
  const [a, b] = [open({ extensions: [counter] }), open({ extensions: [counter] })];
  await ok(a, 'counter_next()\nopen("/own/x", "w").write("x")');
  expect(await valueOf(b, 'import os\n[first, os.listdir("/own"), open("/shared/a").read()]')).toEqual([1, [], 'A']);
  expect([await a.stateOf(counter), await b.stateOf(counter)]).toEqual([{ count: 2 }, { count: 1 }]);
  expect(await a.fs.readdir('/own')).toEqual([{ name: 'x', kind: 'file' }]);
  await expect(a.stateOf(new Counter())).rejects.toMatchObject({ code: 'invalid-argument' });
});

test('a state can be used with or without await', async () => {
  const [counter, tally] = [
    new Counter(),
    defineExtension({ namespace: 'myTally', functions: [], onAttach: () => new Map() }),
  ];
  const runtime = open({ extensions: [counter, tally] });
  runtime.stateOf(tally).set('a', 1);
  runtime.stateOf(counter).count = 5;
  expect(await valueOf(runtime, 'first')).toBe(6);
  expect(runtime.stateOf(counter)).toEqual({ count: 6 });
  expect([runtime.stateOf(tally).size, ...Array.from(runtime.stateOf(tally))]).toEqual([1, ['a', 1]]);
  expect(await runtime.stateOf(tally).then((state) => state)).toBe(await runtime.stateOf(tally));
});

test('a state that is not ready says so, and a plain value is only a promise', async () => {
  const slow = defineExtension({ namespace: 'slow', functions: [], onAttach: async () => ({ count: 1 }) });
  const seven = defineExtension({ namespace: 'seven', functions: [], onAttach: () => 7 });
  const runtime = open({ extensions: [slow, seven] });
  expect(() => runtime.stateOf(slow).count).toThrow('not ready');
  expect(await runtime.stateOf(seven)).toBe(7);
  expect([runtime.stateOf(slow).count, await runtime.stateOf(seven)]).toEqual([1, 7]);

  const counter = new Counter();
  const stored = open({ extensions: [counter], session: { store: memoryStore(), id: 'a' } });
  expect(() => stored.stateOf(counter).count++).toThrow('not ready');
  await ok(stored, '1');
  expect(stored.stateOf(counter).count).toBe(1);
});

test('an onAttach that uses its runtime is still called once', async () => {
  const seen: Promise<unknown>[] = [];
  const counter = new Counter();
  const nosy = defineExtension({
    namespace: 'nosy',
    functions: [],
    onAttach: () => seen.push(runtime.stateOf(counter)),
  });
  const runtime: MontyRuntime = open({ extensions: [counter, nosy] });
  await ok(runtime, '1');
  expect(await Promise.all(seen)).toEqual([{ count: 1 }]);
});

test('clearState keeps their state, and runs the preambles again', async () => {
  const runtime = open({ extensions: [new Counter()], preamble: 'double = first * 2' });
  expect(await valueOf(runtime, 'double')).toBe(2);
  await runtime.clearState();
  expect(await valueOf(runtime, 'double')).toBe(4);
});

test('their state goes with a snapshot, even through a runtime that lacks them', async () => {
  const [first, without, last] = [open({ extensions: [new Counter()] }), open(), open({ extensions: [new Counter()] })];
  await ok(first, 'counter_next()');
  await without.restore(await first.snapshot());
  await last.restore(await without.snapshot());
  expect(await valueOf(last, '[first, counter_next()]')).toEqual([1, 3]);
  await last.restore(await open().snapshot());
  expect(await valueOf(last, 'first')).toBe(1);
});

test('a state that cannot be loaded leaves the runtime as it was', async () => {
  const [from, to] = [open({ extensions: [new Counter()] }), open({ extensions: [new Counter()] })];
  await ok(from, 'x = [counter_next() for _ in range(12)]');
  await ok(to, 'x = "mine"');
  await expect(to.restore(await from.snapshot())).rejects.toMatchObject({
    code: 'extension-failed',
    message: expect.stringMatching(/unlucky/),
  });
  expect(await valueOf(to, '[x, counter_next()]')).toEqual(['mine', 2]);
});

test('a broken preamble is named', async () => {
  const broken = defineExtension({ namespace: 'broken', functions: [], preamble: '1/0' });
  await expect(open({ extensions: [broken] }).execute('1').result).rejects.toThrow(
    /broken\.py failed[^]*ZeroDivisionError/,
  );
});

test('the coordinator works alone', async () => {
  const counter = new Counter();
  const coordinator = new ExtensionCoordinator([counter]);
  expect(() => coordinator.stateOf(counter)).toThrow('not attached');
  await coordinator.attach();
  expect(coordinator.stateOf(counter)).toEqual({ count: 0 });
  await coordinator.dispose();
  await expect(coordinator.attach()).rejects.toMatchObject({ code: 'disposed' });
});

const plain = (namespace: string, more = {}) => defineExtension({ namespace, functions: [], ...more });

test.each([
  [() => plain('Crm'), /"namespace"/],
  [() => plain('my-crm'), /"namespace"/],
  [() => plain('a', { saveState: () => 1 }), /both saveState and loadState/],
  [() => plain('a', { onAtach: () => 1 }), /no option "onAtach"/],
  [() => new MontyRuntime({ extensions: [plain('a'), plain('a')] }), /Two extensions have the namespace "a"/],
  [() => new MontyRuntime({ extensions: [Counter as never] }), /`new` missing/],
  [() => new MontyRuntime({ extensions: [new Counter()], os: { scratch: '/own' } }), /taken/],
  [() => new MontyRuntime({ extensions: [new Counter(), plain('a', { mounts: { '/own': memoryFs() } })] }), /taken/],
])('mistake %# is named at set-up', (make, message) => {
  expect(make).toThrow(expect.objectContaining({ code: 'invalid-argument', message: expect.stringMatching(message) }));
});
