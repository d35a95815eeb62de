import { memoryFs } from '@monty-sdk/vfs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { expectFailure } from './expect-failure.ts';
import { contentsOf, names, readText } from './helpers.ts';

test('starts with text, bytes, blobs and lazy files, and makes their directories', async () => {
  const fs = memoryFs({
    '/a/b/text': 'é',
    '/bytes': Uint8Array.of(65),
    '/blob': new Blob(['b']),
    '/lazy': async () => 'l',
  });
  expect(await contentsOf(fs)).toEqual({
    '/a': null,
    '/a/b': null,
    '/a/b/text': 'é',
    '/blob': 'b',
    '/bytes': 'A',
    '/lazy': 'l',
  });
});

test('loads a lazy file once, and only when its contents are needed', async () => {
  const load = vi.fn<() => Promise<string>>(async () => 'lazy');
  const fs = memoryFs({ '/a': load, '/replaced': load, '/deleted': load });
  await fs.readdir('/');
  await fs.rename('/a', '/b');
  await fs.writeFile('/replaced', 'new');
  await fs.unlink('/deleted');
  expect(load).not.toHaveBeenCalled();
  await Promise.all([fs.stat('/b'), fs.appendFile('/b', '1'), fs.appendFile('/b', '2')]);
  expect(await contentsOf(fs)).toEqual({ '/b': 'lazy12', '/replaced': 'new' });
  expect(load).toHaveBeenCalledOnce();
});

test('keeps a failed load out of the message, and tries again', async () => {
  const cause = new Error('password=hunter2');
  const fs = memoryFs({ '/a': vi.fn<() => Promise<string>>().mockRejectedValueOnce(cause).mockResolvedValue('ok') });
  const error = await expectFailure(fs.readFile('/a'), 'EIO');
  expect(error.cause).toBe(cause);
  expect(error.message).not.toContain('hunter2');
  expect(await readText(fs, '/a')).toBe('ok');
});

test('a slow load can be abandoned, and does not undo a later write', async () => {
  let finish: (text: string) => void = () => {};
  const fs = memoryFs({ '/a': () => new Promise<string>((resolve) => (finish = resolve)) });
  const controller = new AbortController();
  const abandoned = fs.readFile('/a', { signal: controller.signal });
  const patient = readText(fs, '/a');
  controller.abort();
  await expect(abandoned).rejects.toMatchObject({ name: 'AbortError' });
  await fs.writeFile('/a', 'new');
  finish('old');
  expect(await patient).toBe('new');
});

test('an append dates the file, a new entry dates its directory, and a rename keeps the date', async () => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(1000);
  onTestFinished(() => now.mockRestore());
  const fs = memoryFs({ '/dir/log': '', '/old': '' });
  now.mockReturnValue(2000);
  await fs.appendFile('/dir/log', 'x');
  await fs.rename('/old', '/moved');
  const stats = await Promise.all(['/dir/log', '/dir', '/moved', '/'].map((path) => fs.stat(path)));
  expect(stats.map(({ mtime }) => mtime.getTime())).toEqual([2000, 1000, 1000, 2000]);
});

test('holds 256 MiB by default, in total', async () => {
  const fs = memoryFs();
  const chunk = new Uint8Array(32 * 1024 * 1024);
  for (let index = 0; index < 8; index++) await fs.writeFile(`/${index}`, chunk);
  await expectFailure(fs.appendFile('/0', 'x'), 'ENOSPC');
  await fs.unlink('/1');
  await fs.writeFile('/1', 'x');
});

test('holds 100,000 entries by default', async () => {
  const fs = memoryFs(Object.fromEntries(Array.from({ length: 99_999 }, (_, index) => [`/${index}`, ''])));
  await expectFailure(fs.mkdir('/a/b', { recursive: true }), 'ENOSPC');
  await fs.mkdir('/a');
  await expectFailure(fs.writeFile('/b', ''), 'ENOSPC');
  expect(await fs.readdir('/')).toHaveLength(100_000);
});

test('counts a lazy file against the cap', async () => {
  await expectFailure(memoryFs({ '/a': () => 'four' }, { bytes: 3 }).readFile('/a'), 'ENOSPC');
});

test('refuses a rename that would put an entry out of reach', async () => {
  const fs = memoryFs({ ['/a'.repeat(128)]: 'deep' });
  await fs.mkdir('/b');
  await expectFailure(fs.rename('/a', '/b/a'), 'ENAMETOOLONG');
  expect(await names(fs, '/')).toEqual(['a', 'b']);
});

test.each([
  [{ 'a.txt': '' }, 'must start with "/"'],
  [{ '/a': '', '/a/b': '' }, 'ENOTDIR'],
  [{ '/a/b': '', '/a': '' }, 'EISDIR'],
  [{ '/a': '', '//a': '' }, 'twice'],
  [{ '/out/': '' }, 'mkdir'],
  [{ '/a': { rows: 1 } }, 'not Object'],
  [new Map([['/a', '']]), 'an object whose keys are paths'],
])('refuses the first files %o', (files, message) => {
  expect(() => memoryFs(files as never)).toThrow(message);
});
