import { handleFs, opfs } from '@monty-sdk/vfs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { expectFailure } from './expect-failure.ts';
import { contentsOf, readText } from './helpers.ts';

async function burstOfAppends() {
  const name = crypto.randomUUID();
  const fs = opfs(name);
  for (let index = 0; index < 1000; index++) await fs.appendFile('/log', 'x');
  return { fs, other: opfs(name) };
}

test('a burst of appends is stored soon by itself', async () => {
  const { other } = await burstOfAppends();
  await expect.poll(() => readText(other, '/log'), { timeout: 60_000 }).toHaveLength(1000);
});

test('flush stores a burst at once', async () => {
  const { fs, other } = await burstOfAppends();
  await fs.flush();
  expect(await readText(other, '/log')).toHaveLength(1000);
});

test('gathered appends do not come back after a write or a delete', async () => {
  const [written, deleted] = [await burstOfAppends(), await burstOfAppends()];
  await written.fs.writeFile('/log', 'new');
  await deleted.fs.unlink('/log');
  await Promise.all([written.fs.flush(), deleted.fs.flush()]);
  expect([await contentsOf(written.other), await contentsOf(deleted.other)]).toEqual([{ '/log': 'new' }, {}]);
});

test('two views of one folder lose no appends', async () => {
  const name = crypto.randomUUID();
  const views = [opfs(name), opfs(name)];
  await Promise.all(views.flatMap((fs) => Array.from({ length: 10 }, () => fs.appendFile('/log', 'x'))));
  expect(await readText(opfs(name), '/log')).toHaveLength(20);
});

test('renames a file where the browser cannot', async () => {
  const prototype = FileSystemFileHandle.prototype as unknown as { move: () => Promise<void> };
  const move = vi.spyOn(prototype, 'move').mockRejectedValue(new DOMException('', 'NotSupportedError'));
  onTestFinished(() => move.mockRestore());
  const fs = opfs(crypto.randomUUID());
  await fs.writeFile('/a', 'text');
  await fs.rename('/a', '/b');
  expect(await contentsOf(fs)).toEqual({ '/b': 'text' });
});

test('refuses what is not a name or a handle', async () => {
  for (const name of ['', '.', '..', 'a/b', undefined])
    expect(() => opfs(name as never)).toThrow('the name of one folder');
  expect(() => handleFs(navigator.storage.getDirectory() as never)).toThrow('await');
  await expectFailure(handleFs(await navigator.storage.getDirectory()).stat('/missing'), 'ENOENT');
});
