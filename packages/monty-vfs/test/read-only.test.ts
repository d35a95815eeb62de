import { memoryFs, overlayFs, readOnly } from '@monty-sdk/vfs';
import { expect, test } from 'vitest';
import { expectFailure } from './expect-failure.ts';
import { contentsOf, fill } from './helpers.ts';

test('allows the three reads and refuses the rest', async () => {
  const contents = { '/a': 'text', '/dir': null };
  const fs = readOnly(await fill(memoryFs(), contents));
  await expectFailure(fs.writeFile('/a', ''), 'EROFS');
  await expectFailure(fs.appendFile('/a', ''), 'EROFS');
  await expectFailure(fs.mkdir('/new'), 'EROFS');
  await expectFailure(fs.unlink('/a'), 'EROFS');
  await expectFailure(fs.rmdir('/dir'), 'EROFS');
  await expectFailure(fs.rename('/a', '/b'), 'EROFS');
  expect(await fs.stat('/a')).toMatchObject({ size: 4 });
  expect(await contentsOf(fs)).toEqual(contents);
});

test('is an allow list: operations that it does not know are not passed on', () => {
  expect(Object.keys(readOnly(overlayFs(memoryFs())))).toEqual(Object.keys(memoryFs()));
});
