import { Monty, type OsCall, PyPath, unwrap } from '@monty-sdk/core';
import { defineExtension, MontyRuntime, OsCallHandler } from '@monty-sdk/runtime';
import { memoryFs } from '@monty-sdk/vfs';
import { expect, onTestFinished, test } from 'vitest';

function open(options: ConstructorParameters<typeof MontyRuntime>[0]) {
  const runtime = new MontyRuntime(options);
  onTestFinished(() => runtime.dispose());
  return runtime;
}

const run = async (runtime: MontyRuntime, code: string) =>
  unwrap(await runtime.execute(`import os\nfrom pathlib import Path\n${code}`).result);

class Waiting extends OsCallHandler {
  override async handle(call: OsCall) {
    await new Promise((resolve) => setTimeout(resolve));
    return super.handle(call);
  }
}

const wrap = (inner: OsCallHandler) => ({ settings: inner.settings, handle: (call: OsCall) => inner.handle(call) });

test.each([
  ['options', (options) => options],
  ['a handler', (options) => new OsCallHandler(options)],
  ['a subclass', (options) => new Waiting(options)],
  ['a wrapper', (options) => wrap(new OsCallHandler(options))],
])('runtimes that share %s share its files, and never scratch', async (_, make) => {
  const os = make({ fs: memoryFs(), scratch: '/out' });
  const [ann, bob] = [open({ os }), open({ os })];
  const write = (name: string) => `Path('/out/${name}').write_text('')\nPath('/${name}').write_text('')`;
  await Promise.all([run(ann, write('ann')), run(bob, write('bob'))]);
  expect(await run(ann, `os.listdir('/'), os.listdir('/out')`)).toEqual([['ann', 'bob', 'out'], ['ann']]);
  expect(await bob.fs.readdir('/out')).toEqual([{ name: 'bob', kind: 'file' }]);
});

test('a changed copy of a call keeps its session, and one that is built anew is refused', async () => {
  const inner = new OsCallHandler({ scratch: '/out' });
  const through = (copy: (call: OsCall) => OsCall) =>
    open({ os: { settings: inner.settings, handle: (call: OsCall) => inner.handle(copy(call)) } });
  const spread = through((call) => ({ ...call, signal: call.signal, args: [new PyPath('/out/moved')] }));
  await run(spread, `os.mkdir('/out/a')`);
  expect(await spread.fs.readdir('/out')).toEqual([{ name: 'moved', kind: 'directory' }]);
  const rebuilt = through(({ name, args, kwargs, signal, maxBytes }) => ({ name, args, kwargs, signal, maxBytes }));
  await expect(run(rebuilt, `os.mkdir('/out/a')`)).rejects.toThrow('belongs to no session');
  unwrap(await Monty.exec(`import os\nos.mkdir('/out/own')`, { os: inner }));
  expect(await inner.fs.readdir('/out')).toEqual([{ name: 'own', kind: 'directory' }]);
});

test('a snapshot holds scratch, with its times and empty directories, in place of what was there', async () => {
  const [first, second] = [open({ os: { scratch: '/out' } }), open({ os: { scratch: '/out' } })];
  const times = `[os.path.getmtime(path) for path in ['/out/d', '/out/d/raw']]`;
  const before = await run(first, `os.makedirs('/out/d/empty')\nPath('/out/d/raw').write_bytes(b'\\xff')\n${times}`);
  await second.fs.writeFile('/out/old', 'x');
  await second.restore(await first.snapshot());
  expect(await run(second, times)).toEqual(before);
  expect(
    await run(second, `sorted([str(path) for path in Path('/out').rglob('*')]), Path('/out/d/raw').read_bytes()`),
  ).toEqual([['/out/d', '/out/d/empty', '/out/d/raw'], new Uint8Array([255])]);
});

test('scratch is bounded, after a restore too', async () => {
  const [first, second] = [open({ os: { scratch: '/out' } }), open({ os: { scratch: '/out' } })];
  await first.fs.writeFile('/out/small', 'x');
  await second.restore(await first.snapshot());
  await expect(second.fs.writeFile('/out/big', new Uint8Array(64 * 1024 * 1024))).rejects.toMatchObject({
    code: 'ENOSPC',
  });
});

test("an extension's mounts are seen only by runtimes that have it, and may not clash", async () => {
  const docs = defineExtension({ namespace: 'docs', functions: [], mounts: { '/docs': memoryFs({ '/a': 'text' }) } });
  const os = new OsCallHandler();
  expect(await run(open({ os, extensions: [docs] }), `Path('/docs/a').read_text()`)).toBe('text');
  expect(await run(open({ os }), `Path('/docs/a').exists()`)).toBe(false);
  expect(() => open({ os: { scratch: '/docs/' }, extensions: [docs] })).toThrow('"/docs", which is taken');
});
