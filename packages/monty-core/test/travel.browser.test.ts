import { MontyRepl, MontyWasm } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import type { feedOnNode } from './feed-on-node.ts';
import { callStep, expectRejection, resultOf, valueOf } from './helpers.ts';

const onNode = (commands as unknown as { feedOnNode: typeof feedOnNode }).feedOnNode;
const snapshotKey = 'shared secret';

test.each(['worker', 'none'] as const)(
  'a run pauses on Node, goes on here (%s), and ends on Node',
  async (isolation) => {
    const platform = new MontyWasm({ isolation });
    const repl = new MontyRepl({ platform, snapshotKey });
    const started = await onNode({
      code: 'log = [2**70, 7.0]\nlog.append(ask("page"))\nlog.append(ask("server"))',
      snapshotKey,
    });
    await repl.restore(new Uint8Array(started.snapshot));
    expect(await callStep((await callStep(repl.pending())).resume('browser'))).toMatchObject({ args: ['server'] });

    const ended = await onNode({ snapshot: [...(await repl.snapshot())], answer: 'node', code: 'log', snapshotKey });
    expect(ended.repr).toBe("[1180591620717411303424, 7.0, 'browser', 'node']");
    await repl.restore(new Uint8Array(ended.snapshot));
    expect(await valueOf(resultOf(repl.feedStart('len(log)')))).toBe(4);
    await platform.dispose();
  },
);

test('a worker script that does not load is an error, not a hang', async () => {
  const platform = new MontyWasm({ createWorker: () => new Worker('/no-such-worker.js', { type: 'module' }) });
  await expectRejection(platform.run('1'), 'engine-unavailable', 'createWorker');
  expect(platform.name).toBe('wasm');
});
