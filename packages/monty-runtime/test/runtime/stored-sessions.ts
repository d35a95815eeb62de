import { FatalHostError } from '@monty-sdk/core';
import {
  defineExtension,
  hostFunction,
  type MontyRuntimeOptions,
  SaveFailedError,
  type SessionStore,
} from '@monty-sdk/runtime';
import { expect, test } from 'vitest';
import { approveAll, assertStatus, blocker, gate, ok, opener, pause, refunds, valueOf } from './helpers.ts';

/** A way to a store that can be cut, as when a process dies or its network does. */
function link(store: SessionStore) {
  const line = { put: 'up' as 'up' | 'down' | 'hung', store: undefined as unknown as SessionStore };
  line.store = {
    get: (id) => store.get(id),
    delete: (id) => store.delete(id),
    put(...args) {
      if (line.put === 'hung') return new Promise(() => {});
      return line.put === 'up' ? store.put(...args) : Promise.reject(new Error('connection lost'));
    },
  };
  return line;
}

/** What must hold of stored sessions, whatever the store. */
export function storedSessionSuite(getStore: () => SessionStore) {
  const open = opener();

  /** Gives a runtime for each request, all on one new session. */
  function server(options: MontyRuntimeOptions = {}) {
    const [store, id] = [getStore(), `chat/../${crypto.randomUUID()} 🙂`];
    const request = (more: MontyRuntimeOptions = {}, session = {}) =>
      open({ ...options, ...more, session: { store, id, ...session } });
    return { request, store, id };
  }

  test('a runtime per request shares variables, scratch files and the state of extensions', async () => {
    const notes = defineExtension({
      namespace: 'notes',
      functions: [],
      onAttach: () => ({ list: [] as string[] }),
      saveState: (state) => state.list,
      loadState: (state, saved) => (state.list = saved as string[]),
    });
    const { request, store, id } = server({ extensions: [notes], os: { scratch: '/out' }, snapshotKey: 'key' });
    const first = request();
    (await first.stateOf(notes)).list.push('a');
    await ok(first, 'x = 1\nopen("/out/a", "w").write("A")');
    await request().setVar('y', 2);
    expect(await request().stateOf(notes)).toEqual({ list: ['a'] });
    expect(await request().fs.readFile('/out/a')).toEqual(Uint8Array.of(65));
    expect(await valueOf(first, 'x + y')).toBe(3);
    await request().clearState();
    expect(await first.getVar('x')).toBeUndefined();

    await store.delete(id);
    expect(await valueOf(first, 'import os\nos.listdir("/out")')).toEqual([]);
    expect(await first.stateOf(notes)).toEqual({ list: [] });
  });

  test('a second claimant gets conflict before any side effect, and can still read', async () => {
    const { block, entered, release } = blocker();
    const { refund, paid } = refunds();
    const { request } = server({ functions: [block, refund] });
    await ok(request(), 'x = 1');
    const holder = request().execute('x = 2\nblock()');
    await entered;
    await expect(request().execute('refund(1)').result).rejects.toMatchObject({ code: 'conflict' });
    await expect(request().clearState()).rejects.toMatchObject({ code: 'conflict' });
    expect(await request().getVar('x')).toBe(1);
    release();
    await holder.result;
    expect([await valueOf(request(), 'x'), paid]).toEqual([2, []]);
  });

  test('of many that resume at once, one does', async () => {
    const { refund, paid } = refunds();
    const { request } = server({ functions: [refund] });
    await pause(request(), 'refund(500)');
    const decisions = approveAll(await request().pendingApprovals());
    const racers = Array.from({ length: 6 }, () => request().resume(decisions).result);
    const endings = await Promise.all(
      racers.map((result) =>
        result.then(
          ({ status }) => status,
          ({ code }) => code,
        ),
      ),
    );
    expect(endings.filter((ending) => ending !== 'conflict' && ending !== 'invalid-state')).toEqual(['ok']);
    expect(paid).toEqual([500]);
  });

  test('a run that outlasts its lease renews it', async () => {
    const { block, entered, release } = blocker();
    const { request, store, id } = server({ functions: [block] });
    const holder = request({}, { leaseMs: 300 }).execute('block()');
    await entered;
    const versions = new Set<string>();
    await expect
      .poll(async () => versions.add((await store.get(id))!.version).size, { timeout: 60_000 })
      .toBeGreaterThan(5);
    release();
    expect((await holder.result).status).toBe('ok');
  });

  test.each(['down', 'hung'] as const)(
    'a holder whose store is %s stops, and the next result tells of it',
    async (fault) => {
      const { block, entered } = blocker();
      const { refund, paid } = refunds();
      const { request, store } = server({ functions: [refund, block] });
      await ok(request(), 'x = 1');
      const first = await pause(request(), 'x = 2\nrefund(200)\nrefund(300)\nblock()\nrefund(1)');
      const second = assertStatus(await request().resume(approveAll(first.approvals)).result, 'paused');
      const line = link(store);
      const holder = request({}, { store: line.store, leaseMs: 900 }).resume(approveAll(second.approvals));
      const signal = await entered;
      line.put = fault;
      await expect(holder.result).rejects.toMatchObject({ code: 'conflict' });
      expect(signal.aborted).toBe(true);

      const again = () =>
        request()
          .resume(approveAll(second.approvals))
          .result.catch(({ message }) => message);
      await expect.poll(again, { timeout: 60_000 }).toContain('interrupted');
      await request().setVar('y', 1);
      const interrupted = { runId: holder.id, approved: [...first.approvals, ...second.approvals] };
      expect(await ok(request(), 'x')).toMatchObject({ value: 1, interrupted });
      expect(await ok(request(), 'x')).not.toHaveProperty('interrupted');
      expect(paid).toEqual([200, 300]);
    },
  );

  test('a holder whose record is taken from it stops', async () => {
    const { block, entered } = blocker();
    const { request, store, id } = server({ functions: [block] });
    const holder = request({}, { leaseMs: 300 }).execute('x = "old"\nblock()');
    await entered;
    await store.delete(id);
    await expect(holder.result).rejects.toMatchObject({ code: 'conflict' });
    expect(await store.get(id)).toBeUndefined();
  });

  test('a failed save rejects with the result, and calls approved in place are reported', async () => {
    const { request, store } = server({ onApproval: () => true });
    const line = link(store);
    const cut = hostFunction({ name: 'cut', needsApproval: true, handler: () => void (line.put = 'down') });
    const runtime = request({ functions: [cut] }, { store: line.store });
    const error = await runtime.execute('x = 1\ncut()\n"done"').result.catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(SaveFailedError);
    expect(error).toMatchObject({ code: 'save-failed', result: { value: 'done' } });
    await expect(runtime.execute('1').result).rejects.toMatchObject({ code: 'store-unavailable' });
    line.put = 'up';
    const next = await runtime.execute('x').result;
    expect(next).toMatchObject({ error: { type: 'NameError' }, interrupted: { approved: [{ name: 'cut' }] } });
  });

  test('a write that lands and seems to have lost is recognised', async () => {
    const { request, store } = server();
    const resending: SessionStore = { ...link(store).store };
    let puts = 0;
    resending.put = async (...args) => {
      const version = await store.put(...args);
      return ++puts % 2 ? undefined : version;
    };
    await ok(request({}, { store: resending }), 'x = 1');
    expect(await valueOf(request(), 'x')).toBe(1);
  });

  test('a run that is cancelled, disposed or fails fatally frees the session and uses up its approvals', async () => {
    const fatal = hostFunction({
      name: 'fatal',
      needsApproval: true,
      handler: () => Promise.reject(new FatalHostError('no')),
    });
    const { block, entered } = blocker();
    const { request } = server({ functions: [fatal, block] });
    const { approvals } = await pause(request(), 'fatal()');
    await expect(request().resume(approveAll(approvals)).result).rejects.toBeInstanceOf(FatalHostError);
    expect(await request().pendingApprovals()).toEqual([]);
    const runtime = request();
    runtime.execute('block()');
    await entered;
    await runtime.dispose();
    expect(await ok(request(), '1')).not.toHaveProperty('interrupted');
  });

  test('a pause at a function that is gone can be listed and discarded, and not resumed', async () => {
    const { request } = server();
    const { approvals } = await pause(request({ functions: [refunds().refund] }), 'refund(500)');
    await expect(request().resume(approveAll(approvals)).result).rejects.toThrow('"refund"');
    await expect(request().execute('1').result).rejects.toMatchObject({ code: 'invalid-state' });
    expect(await request().pendingApprovals()).toEqual(approvals);
    await request().discardPaused();
    expect(await valueOf(request(), '1')).toBe(1);
  });

  test('a signed session is tied to its id, and one that is refused is left as it is', async () => {
    const [mine, theirs] = [server({ snapshotKey: 'key' }), server({ snapshotKey: 'key' })];
    await ok(theirs.request(), 'secret = 1');
    const version = await mine.store.put(mine.id, (await theirs.store.get(theirs.id))!.bytes, undefined);
    await expect(mine.request().execute('secret').result).rejects.toMatchObject({ code: 'snapshot-invalid' });
    expect((await mine.store.get(mine.id))!.version).toBe(version);
  });

  test('a large session is the same whether a runtime remembers it, reads it or copies it', async () => {
    const { refund } = refunds();
    const { request, store, id } = server({ functions: [refund], os: { scratch: '/out' }, snapshotKey: 'key' });
    const lasting = request();
    await ok(lasting, 'rows = [{"id": i} for i in range(3000)]\nseen = []\nopen("/out/big", "w").write("x" * 50_000)');
    const steps = [
      'remembers',
      'remembers',
      'lasts',
      'reads',
      'is cancelled',
      'remembers',
      'pauses',
      'lasts',
      'copies',
      'remembers',
      'reads',
    ];
    const seen: string[] = [];
    for (const step of steps) {
      const code = `seen.append("${step}")\nwith open("/out/big", "a") as f: f.write("y")`;
      if (step === 'copies') {
        const { bytes, version } = (await store.get(id))!;
        await store.put(id, bytes, version);
      }
      // A wrapper is another store, so nothing is remembered for it.
      const runtime = step === 'lasts' ? lasting : request({}, step === 'reads' ? { store: { ...store } } : {});
      if (step === 'is cancelled') {
        const run = runtime.execute('seen.append("lost")\nprint()\nwhile True: pass', { onPrint: () => run.cancel() });
        assertStatus(await run.result, 'error');
      } else if (step === 'pauses') {
        await request().resume(approveAll((await pause(runtime, `refund(500)\n${code}`)).approvals)).result;
      } else await ok(runtime, code);
      if (step !== 'is cancelled') seen.push(step);
      if (runtime !== lasting) await runtime.dispose();
    }
    const all = '[seen, len(rows), len(open("/out/big").read())]';
    expect(await valueOf(request(), all)).toEqual([seen, 3000, 50_000 + seen.length]);
    await store.delete(id);
    expect(await request().variables()).toEqual([]);
  });

  test('stateOf and fs do not wait for a run that is waiting for them', async () => {
    const wait = hostFunction({ name: 'wait', handler: (_, { state }) => (state as ReturnType<typeof gate>).opened });
    const door = defineExtension({ namespace: 'door', functions: [wait], onAttach: () => gate() });
    const runtime = server({ extensions: [door], os: { scratch: '/out' } }).request();
    const run = runtime.execute('door_wait()\nopen("/out/a").read()');
    await runtime.fs.writeFile('/out/a', 'A');
    (await runtime.stateOf(door)).open();
    expect(await run.result).toMatchObject({ value: 'A' });
  });
}
