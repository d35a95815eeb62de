import { memoryFs, overlayFs, readOnly, withQuota } from '@monty-sdk/vfs';
import { expect, test } from 'vitest';
import { expectFailure } from './expect-failure.ts';
import { contentsOf, names, readText } from './helpers.ts';

const FILES = { '/dir/a': 'a', '/log': 'one\n', '/same': 'same' };
const CONTENTS = { '/dir': null, ...FILES };

test('an append to a base file keeps its contents', async () => {
  const base = memoryFs(FILES);
  const fs = overlayFs(base);
  await fs.appendFile('/log', 'two\n');
  expect(await readText(fs, '/log')).toBe('one\ntwo\n');
  expect(await contentsOf(base)).toEqual(CONTENTS);
});

test('a deleted base file stays deleted, even when its directory is made again', async () => {
  const fs = overlayFs(memoryFs(FILES));
  await fs.unlink('/dir/a');
  await fs.rmdir('/dir');
  await fs.mkdir('/dir');
  expect(await names(fs, '/dir')).toEqual([]);
  await expectFailure(fs.readFile('/dir/a'), 'ENOENT');
});

test('lists what differs, and discards it', async () => {
  const fs = overlayFs(memoryFs(FILES));
  await fs.rename('/dir', '/new');
  await fs.writeFile('/log', 'two\n');
  await fs.writeFile('/same', 'same');
  await fs.writeFile('/temporary', '');
  await fs.unlink('/temporary');
  expect(await fs.changes()).toEqual([
    { path: '/dir', type: 'deleted', kind: 'directory' },
    { path: '/dir/a', type: 'deleted', kind: 'file' },
    { path: '/log', type: 'changed', kind: 'file' },
    { path: '/new', type: 'added', kind: 'directory' },
    { path: '/new/a', type: 'added', kind: 'file' },
  ]);
  await fs.discard();
  expect(await fs.changes()).toEqual([]);
  expect(await contentsOf(fs)).toEqual(CONTENTS);
});

test('a failed commit puts the base back, keeps the changes, and can be tried again', async () => {
  const base = memoryFs(FILES);
  const fs = overlayFs(withQuota(base, { bytes: 12 }));
  await fs.rename('/dir', '/moved');
  await fs.writeFile('/log', 'two\n');
  await fs.writeFile('/z', 'too much');
  const changes = await fs.changes();
  await expectFailure(fs.commit(), 'ENOSPC');
  expect(await contentsOf(base)).toEqual(CONTENTS);
  expect(await fs.changes()).toEqual(changes);
  await fs.unlink('/z');
  await fs.commit();
  expect(await contentsOf(base)).toEqual({ '/log': 'two\n', '/moved': null, '/moved/a': 'a', '/same': 'same' });
});

test('a read-only base refuses the commit', async () => {
  const fs = overlayFs(readOnly(memoryFs()));
  await fs.writeFile('/a', 'kept');
  await expectFailure(fs.commit(), 'EROFS');
  expect(await readText(fs, '/a')).toBe('kept');
});

test('a commit never deletes a file that came into the base after the review', async () => {
  const base = memoryFs(FILES);
  const fs = overlayFs(base);
  await fs.unlink('/dir/a');
  await fs.rmdir('/dir');
  await base.writeFile('/dir/late', 'late');
  await expectFailure(fs.commit(), 'ENOTEMPTY');
  expect(await names(base, '/dir')).toEqual(['a', 'late']);
});

test('a change that is too large for the overlay is refused whole', async () => {
  const fs = overlayFs(memoryFs({ '/dir/a': '123', '/dir/b': '456' }), { bytes: 4, entries: 2 });
  await expectFailure(fs.rename('/dir', '/new'), 'ENOSPC');
  await expectFailure(fs.appendFile('/dir/a', '45'), 'ENOSPC');
  await expectFailure(fs.mkdir('/dir/x/y', { recursive: true }), 'ENOSPC');
  expect(await fs.changes()).toEqual([]);
});
