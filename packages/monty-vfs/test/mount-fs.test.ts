import { FsError, memoryFs, mountFs, readOnly, withQuota } from '@monty-sdk/vfs';
import { expect, test } from 'vitest';
import { expectFailure } from './expect-failure.ts';
import { contentsOf, names, readText } from './helpers.ts';

test('the longest prefix wins, by whole names', async () => {
  const fs = mountFs({
    '/': memoryFs({ '/data/hidden': '', '/database': 'root' }),
    '/data/': memoryFs({ '/a': 'data', '/deep': 'hidden' }),
    '/data/deep': memoryFs({ '/a': 'deep' }),
  });
  expect(await contentsOf(fs)).toEqual({
    '/data': null,
    '/data/a': 'data',
    '/data/deep': null,
    '/data/deep/a': 'deep',
    '/database': 'root',
  });
  expect(await readText(fs, '/data/deep/../../database')).toBe('root');
});

test('the parents of mount points can be listed, and not changed', async () => {
  const fs = mountFs({ '/mnt/b': memoryFs({ '/file': '' }), '/mnt/a': memoryFs() });
  expect(await names(fs, '/')).toEqual(['mnt']);
  expect(await names(fs, '/mnt')).toEqual(['a', 'b']);
  expect(await fs.stat('/mnt')).toMatchObject({ kind: 'directory' });
  await fs.mkdir('/mnt/a', { recursive: true });
  await expectFailure(fs.readdir('/other'), 'ENOENT');
  await expectFailure(fs.writeFile('/mnt/new', ''), 'EROFS');
  await expectFailure(fs.mkdir('/other/deep', { recursive: true }), 'EROFS');
  await expectFailure(fs.writeFile('/mnt', ''), 'EISDIR');
  await expectFailure(fs.mkdir('/mnt'), 'EEXIST');
  await expectFailure(fs.rmdir('/mnt/a'), 'EBUSY');
  await expectFailure(fs.rename('/mnt/b', '/mnt/a/b'), 'EBUSY');
  await expectFailure(fs.rename('/mnt/b/file', '/file'), 'EROFS');
});

test('a file can be written beside a mount point, in the mount that holds its parent', async () => {
  const root = memoryFs();
  await mountFs({ '/': root, '/mnt/a': memoryFs() }).writeFile('/mnt/note', 'x');
  expect(await contentsOf(root)).toEqual({ '/mnt': null, '/mnt/note': 'x' });
});

test('errors name the path that the caller used', async () => {
  const error = await expectFailure(mountFs({ '/data': memoryFs() }).readFile('/data/a'), 'ENOENT');
  expect(error.message).toBe('ENOENT: No such file or directory: "/data/a"');
});

test("a custom file system's own errors become FsErrors that do not repeat their text", async () => {
  const cause = new Error('s3://private-bucket is down');
  const custom = {
    ...memoryFs(),
    readFile: () => Promise.reject(cause),
    stat: () => Promise.reject(Object.assign(new Error('/host/path'), { code: 'ENOENT' })),
  };
  const fs = mountFs({ '/s3': custom });
  expect(await expectFailure(fs.readFile('/s3/a'), 'EIO')).toMatchObject({
    cause,
    message: 'EIO: Input/output error: "/s3/a"',
  });
  expect((await expectFailure(fs.stat('/s3/a'), 'ENOENT')).message).not.toContain('host');
});

test('a rename between mounts that fails leaves both as they were', async () => {
  const files = { '/dir/a': '123', '/dir/b': '456', '/file': '789' };
  const stubborn = memoryFs(files);
  const fs = mountFs({
    '/plain': memoryFs(files),
    '/locked': readOnly(memoryFs(files)),
    '/small': withQuota(memoryFs(), { bytes: 4 }),
    '/stubborn': {
      ...stubborn,
      unlink: (path) => (path === '/dir/b' ? stubborn.unlink(path) : Promise.reject(new FsError('EACCES', path))),
    },
  });
  const before = await contentsOf(fs);
  await expectFailure(fs.rename('/plain/dir', '/small/dir'), 'ENOSPC');
  await expectFailure(fs.rename('/plain/file', '/locked/new'), 'EROFS');
  await expectFailure(fs.rename('/locked/file', '/plain/dir/a'), 'EROFS');
  await expectFailure(fs.rename('/stubborn/file', '/plain/dir/a'), 'EACCES');
  await expectFailure(fs.rename('/stubborn/dir', '/plain/new'), 'EACCES');
  expect(await contentsOf(fs)).toEqual(before);
});

test('a rename between two views of the same files loses nothing', async () => {
  const shared = memoryFs({ '/file': 'kept', '/dir/a': 'too' });
  await shared.mkdir('/empty');
  const before = await contentsOf(shared);
  const fs = mountFs({ '/a': shared, '/b': withQuota(shared, {}) });
  await fs.rename('/a/file', '/b/file');
  await fs.rename('/a/empty', '/b/empty');
  await expectFailure(fs.rename('/a/dir', '/b/dir/inside'), 'ENOTEMPTY');
  expect(await contentsOf(shared)).toEqual(before);
});

test('a write during a rename between mounts is not lost', async () => {
  const fs = mountFs({ '/a': memoryFs({ '/log': '' }), '/b': memoryFs() });
  const moving = fs.rename('/a/log', '/b/log');
  for (let index = 0; index < 50; index++) await fs.appendFile('/a/log', 'x');
  await moving;
  expect((await readText(fs, '/b/log')) + (await readText(fs, '/a/log'))).toHaveLength(50);
});

test('refuses a bad table at once', () => {
  expect(() => mountFs({ data: memoryFs() })).toThrow('must start with "/"');
  expect(() => mountFs({ '/a': memoryFs(), '/a/': memoryFs() })).toThrow('twice');
  expect(() => mountFs({ '/a': './data' as never })).toThrow('The mount at "/a" must be a FileSystem');
});
