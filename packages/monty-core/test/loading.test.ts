import {
  defaultPlatform,
  type LoadProgress,
  Monty,
  MontyRepl,
  MontyWasm,
  type MontyWasmOptions,
} from '@monty-sdk/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { expectRejection, valueOf } from './helpers.ts';

const ENGINE = new URL('../dist/engine/interpreter.wasm', import.meta.url);
const nowhere = (name: string) => String(ENGINE).replace('interpreter', name);

function wasm(options: MontyWasmOptions) {
  const platform = new MontyWasm(options);
  onTestFinished(() => platform.dispose());
  return platform;
}

test('the default platform is shared, and made again once disposed', async () => {
  const first = defaultPlatform();
  expect(first).toBe(defaultPlatform());
  expect([first.name, first.fallbackReason]).toEqual([typeof document === 'undefined' ? 'native' : 'wasm', undefined]);
  await first.dispose();
  expect(await valueOf(Monty.exec('2+2'))).toBe(4);
});

test('constructors start no work', async () => {
  const createWorker = vi.fn<() => never>();
  const platform = wasm({ createWorker });
  await new MontyRepl({ platform, preamble: 'x = 1' }).dispose();
  expect(new Monty('1', { platform })).toBeInstanceOf(Monty);
  await platform.dispose();
  expect(createWorker).not.toHaveBeenCalled();
});

test('warmUp tells how far the download is', async () => {
  const heard: LoadProgress[] = [];
  await wasm({ wasm: { engine: ENGINE } }).warmUp({ onProgress: (progress) => heard.push(progress) });
  const { loadedBytes } = heard.at(-1)!;
  expect(loadedBytes).toBeGreaterThan(1_000_000);
  expect(heard.at(-1)).toEqual({ file: 'engine', loadedBytes, totalBytes: loadedBytes });
});

test('an onProgress that throws or rejects fails warmUp, and one that hangs does not hold it', async () => {
  const warmUp = (onProgress: () => unknown) => wasm({ wasm: { engine: ENGINE } }).warmUp({ onProgress });
  await expect(warmUp(() => JSON.parse('{'))).rejects.toThrow(SyntaxError);
  await expect(warmUp(() => Promise.reject(new Error('no luck')))).rejects.toThrow('no luck');
  await expect(warmUp(() => new Promise(() => {}))).resolves.toBeUndefined();
});

test.each(['worker', 'none'] as const)(
  'with isolation %s, a missing engine names the file and the remedy',
  async (isolation) => {
    const platform = wasm({ isolation, wasm: { engine: nowhere('missing') } });
    await expectRejection(platform.run('1'), 'engine-unavailable', /missing\.wasm.*wasm\.engine/s);
    await expectRejection(platform.warmUp(), 'engine-unavailable', 'missing.wasm');
  },
);

test('bytes that are no engine are refused', async () => {
  const emptyModule = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
  await expectRejection(
    wasm({ wasm: { engine: new Uint8Array(9) } }).run('1'),
    'engine-unavailable',
    'could not be loaded',
  );
  await expectRejection(wasm({ wasm: { engine: emptyModule } }).run('1'), 'engine-unavailable', 'did not start');
});

test('a missing checker stops only what needs it', async () => {
  const repl = new MontyRepl({ platform: wasm({ wasm: { checker: nowhere('missing') } }) });
  await repl.feedRun('x = 1');
  await expectRejection(repl.feedRun('x', { typeCheck: true }), 'engine-unavailable', 'wasm.checker');
  expect(await valueOf(repl.feedRun('x'))).toBe(1);
});

test('a worker that cannot be made is tried again', async () => {
  const createWorker = vi.fn<() => never>(() => {
    throw new Error('blocked by policy');
  });
  const platform = wasm({ createWorker });
  await expectRejection(platform.run('1'), 'engine-unavailable', /blocked by policy.*createWorker/);
  await expectRejection(platform.run('1'), 'engine-unavailable', 'blocked by policy');
  expect(createWorker).toHaveBeenCalledTimes(2);
});
