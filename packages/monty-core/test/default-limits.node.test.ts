import { type Limits, Monty } from '@monty-sdk/core';
import { MontyNative } from '@monty-sdk/core/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { errorOf, gate, MIB, SPIN } from './helpers.ts';

test.each<[keyof Limits, number, string]>([
  ['memoryBytes', 256 * MIB, '"x" * 300_000_000'],
  ['hostCalls', 10_000, 'while True: f()'],
  ['valueBytes', 64 * MIB, '["x" * 1_000_000] * 100'],
  ['sourceBytes', MIB, `#${'x'.repeat(MIB)}`],
])('%s is %d', async (limit, amount, code) => {
  const { message } = await errorOf(Monty.exec(code, { externalFunctions: { f: () => null } }));
  expect(message).toContain(`${limit} limit is ${amount}`);
});

test.each<[keyof Limits, number, string]>([
  ['cpuMs', 30_000, `print()\n${SPIN}`],
  ['wallMs', 300_000, 'await never()'],
])('%s is %d', async (limit, amount, code) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
  const platform = new MontyNative();
  onTestFinished(() => platform.dispose().then(() => void vi.useRealTimers()));
  const started = gate();
  const never = () => new Promise(() => started.open());
  const running = platform.run(code, { externalFunctions: { never }, onPrint: () => started.open() });
  await started.opened;
  await vi.advanceTimersByTimeAsync(amount * 1.2);
  expect((await errorOf(running)).message).toContain(`${limit} limit is ${amount}`);
});
