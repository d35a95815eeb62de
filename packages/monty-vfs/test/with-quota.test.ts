import { type FileSystem, memoryFs, overlayFs, type Quota, withQuota } from '@monty-sdk/vfs';
import { describe, expect, test } from 'vitest';
import { expectFailure } from './expect-failure.ts';
import { contentsOf, names } from './helpers.ts';

type Limited = (files: Record<string, string>, quota: Quota) => FileSystem;

describe.each<[string, Limited]>([
  ['withQuota', (files, quota) => withQuota(memoryFs(files), quota)],
  ['the cap of memoryFs', memoryFs],
])('%s', (_, limited) => {
  test('counts the total in bytes, with what was there, and not each call', async () => {
    const fs = limited({ '/dir/old': '1234' }, { bytes: 10 });
    await fs.writeFile('/a', '😀');
    await fs.appendFile('/a', 'é');
    await expectFailure(fs.appendFile('/a', 'x'), 'ENOSPC');
    await expectFailure(fs.writeFile('/a', '1234567'), 'ENOSPC');
    expect((await expectFailure(fs.writeFile('/b', 'x'), 'ENOSPC')).message).toContain('the limit is 10 bytes');
    expect(await contentsOf(fs)).toEqual({ '/a': '😀é', '/dir': null, '/dir/old': '1234' });
  });

  test('gives space back on a delete, a shorter write and a rename that replaces', async () => {
    const fs = limited({ '/a': '12345', '/b': '12345' }, { bytes: 10, entries: 2 });
    await fs.unlink('/a');
    await fs.writeFile('/c', '12345');
    await fs.writeFile('/c', '1');
    await fs.appendFile('/b', '6789');
    await fs.rename('/c', '/b');
    await fs.writeFile('/d', '123456789');
    await fs.rename('/d', '/d');
    await expectFailure(fs.appendFile('/d', 'x'), 'ENOSPC');
    await expectFailure(fs.mkdir('/e'), 'ENOSPC');
  });

  test('counts every directory of a recursive mkdir, and makes all or none', async () => {
    const fs = limited({}, { entries: 2 });
    await expectFailure(fs.mkdir('/a/b/c', { recursive: true }), 'ENOSPC');
    expect(await names(fs, '/')).toEqual([]);
    await fs.mkdir('/a/b', { recursive: true });
    await fs.mkdir('/a/b', { recursive: true });
    await expectFailure(fs.writeFile('/missing/a', ''), 'ENOENT');
    await fs.rmdir('/a/b');
    await fs.mkdir('/c');
  });

  test('lets exactly as many concurrent writes through as fit', async () => {
    const fs = limited({}, { bytes: 100 });
    const outcomes = await Promise.allSettled(
      Array.from({ length: 50 }, (_, index) => fs.appendFile(`/${index % 7}`, '0123456789')),
    );
    expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(10);
    expect(Object.values(await contentsOf(fs)).join('')).toHaveLength(100);
  });

  test.each([{ bytes: -1 }, { bytes: NaN }, { entries: '5' }, { maxBytes: 5 }, 5])('refuses the quota %o', (quota) => {
    expect(() => limited({}, quota as never)).toThrow(/quota/);
  });
});

test('what starts over its quota can shrink but not grow', async () => {
  const fs = withQuota(memoryFs({ '/a': '1234567890' }), { bytes: 4 });
  await expectFailure(fs.appendFile('/a', 'x'), 'ENOSPC');
  await fs.writeFile('/a', '123456');
  expect((await fs.stat('/a')).size).toBe(6);
});

test('notices room that was made behind its back', async () => {
  const overlay = overlayFs(memoryFs());
  const fs = withQuota(overlay, { bytes: 4 });
  await fs.writeFile('/a', '1234');
  await overlay.discard();
  await fs.writeFile('/b', '1234');
  expect(await names(fs, '/')).toEqual(['b']);
});

test('a write that waits for its turn leaves when it is aborted', async () => {
  const fs = withQuota({ ...memoryFs(), writeFile: () => new Promise(() => {}) }, {});
  void fs.writeFile('/stuck', '');
  const controller = new AbortController();
  const waiting = fs.mkdir('/a', { signal: controller.signal });
  controller.abort();
  await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
  expect(await names(fs, '/')).toEqual([]);
});
