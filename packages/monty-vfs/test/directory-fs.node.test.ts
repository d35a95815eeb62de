import { execFileSync } from 'node:child_process';
import * as real from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { type FileSystem, memoryFs, mountFs, overlayFs, withQuota } from '@monty-sdk/vfs';
import { directoryFs } from '@monty-sdk/vfs/node';
import { expect, test } from 'vitest';
import { expectFailure } from './expect-failure.ts';
import { contentsOf, names, readText } from './helpers.ts';
import { temporaryDirectory } from './temporary-directory.ts';

/** A root, and beside it a folder whose name starts the same way. */
function setUp(links: (outside: string, root: string) => Record<string, string> = () => ({})) {
  const top = temporaryDirectory();
  const [root, outside] = [join(top, 'root'), join(top, 'root-outside')];
  real.mkdirSync(join(root, 'dir'), { recursive: true });
  real.mkdirSync(outside);
  real.writeFileSync(join(root, 'dir/file'), 'inside');
  real.writeFileSync(join(outside, 'secret'), 'secret');
  for (const [name, target] of Object.entries(links(outside, root))) real.symlinkSync(target, join(root, name));
  return { top, root, outside, fs: directoryFs(root) };
}

const opening = (fs: FileSystem, path: string) => [
  () => fs.stat(path),
  () => fs.readFile(path),
  () => fs.readdir(path),
  () => fs.writeFile(path, 'x'),
  () => fs.appendFile(path, 'x'),
  () => fs.mkdir(path, { recursive: true }),
];
const everything = (fs: FileSystem, path: string) => [
  ...opening(fs, path),
  () => fs.mkdir(path),
  () => fs.unlink(path),
  () => fs.rmdir(path),
  () => fs.rename(path, '/taken'),
  () => fs.rename('/dir/file', path),
];

test('.. and paths of the host mean places inside the root', async () => {
  const { fs, outside } = setUp();
  await expectFailure(fs.readFile('/../root-outside/secret'), 'ENOENT');
  await expectFailure(fs.stat(join(outside, 'secret')), 'ENOENT');
  expect(await names(fs, '/..')).toEqual(['dir']);
});

test('a link that leads outside gives one answer, whether or not anything is there', async () => {
  const links = (outside: string) => ({
    absolute: outside,
    relative: '../root-outside',
    'dir/nested': '../../root-outside',
    chained: 'relative',
    file: join(outside, 'secret'),
    dangling: join(outside, 'missing'),
    back: '../root/dir',
  });
  const { fs, outside, top } = setUp(links);
  for (const link of Object.keys(links(outside))) {
    const attempts = [
      ...opening(fs, `/${link}`),
      ...['secret', 'missing', 'a/b'].flatMap((name) => everything(fs, `/${link}/${name}`)),
    ];
    for (const attempt of attempts) expect(inspect(await expectFailure(attempt(), 'EACCES'))).not.toContain(top);
  }
  expect(await fs.readdir('/')).toEqual(
    expect.arrayContaining(['absolute', 'dangling', 'file'].map((name) => ({ name, kind: 'other' }))),
  );
  expect(await contentsOf(directoryFs(outside))).toEqual({ '/secret': 'secret' });
});

test('links that stay inside work, and a loop is an error', async () => {
  const { fs, root } = setUp((_, inside) => ({ a: 'dir', b: join(inside, 'dir/file'), c: 'dir/new', loop: 'loop' }));
  await fs.writeFile('/b', 'through');
  await fs.appendFile('/c', 'made');
  expect(await contentsOf(fs, '/a')).toEqual({ '/a/file': 'through', '/a/new': 'made' });
  expect(real.lstatSync(join(root, 'b')).isSymbolicLink()).toBe(true);
  expect(await fs.stat('/b')).toMatchObject({ kind: 'file', size: 7, symlink: true });
  await expectFailure(fs.readFile('/loop'), 'ELOOP');
});

test('unlink and rename act on a link, not on its target', async () => {
  const { fs, outside } = setUp((out) => ({ a: 'dir/file', b: 'dir', c: join(out, 'secret'), d: join(out, 'secret') }));
  await fs.rename('/a', '/moved');
  await fs.unlink('/moved');
  await expectFailure(fs.rmdir('/b'), 'ENOTDIR');
  await fs.unlink('/b');
  await fs.unlink('/c');
  await fs.writeFile('/new', 'new');
  await fs.rename('/new', '/d');
  expect(await contentsOf(fs)).toEqual({ '/d': 'new', '/dir': null, '/dir/file': 'inside' });
  expect(await contentsOf(directoryFs(outside))).toEqual({ '/secret': 'secret' });
});

test('a relative link that is moved to where it points outside is refused', async () => {
  const { fs } = setUp(() => ({ 'dir/link': '../root-outside/secret' }));
  await fs.rename('/dir/link', '/link');
  await expectFailure(fs.readFile('/link'), 'EACCES');
});

test('wrappers do not walk through links', async () => {
  const { fs } = setUp(() => ({ link: 'dir', 'dir/up': '..', alias: 'dir/file' }));
  const mounted = mountFs({ '/disk': fs, '/memory': memoryFs() });
  await expectFailure(mounted.rename('/disk/link', '/memory/a'), 'EXDEV');
  await expectFailure(mounted.rename('/disk/dir', '/memory/a'), 'EXDEV');

  const limited = withQuota(fs, { bytes: 7 });
  await limited.appendFile('/dir/file', '!');
  await limited.rename('/link/file', '/dir/file');
  await expectFailure(limited.appendFile('/dir/file', '!'), 'ENOSPC');

  const overlay = overlayFs(fs);
  await overlay.unlink('/link');
  await overlay.unlink('/alias');
  await overlay.writeFile('/alias', 'own');
  await overlay.commit();
  expect(await names(fs, '/')).toEqual(['alias', 'dir']);
  expect(await readText(fs, '/dir/file')).toBe('inside!');
});

test.skipIf(process.platform === 'win32')('a FIFO is refused without waiting for its other end', async () => {
  const { fs, root } = setUp(() => ({ link: 'pipe' }));
  execFileSync('mkfifo', [join(root, 'pipe')]);
  for (const attempt of [...everything(fs, '/pipe'), ...opening(fs, '/link')]) await expectFailure(attempt(), 'EACCES');
  expect(await fs.readdir('/')).toContainEqual({ name: 'pipe', kind: 'other' });
});

test("the host's own errors carry no host path", async () => {
  const { fs, top } = setUp();
  expect(inspect(await expectFailure(fs.rmdir('/dir'), 'ENOTEMPTY'))).not.toContain(top);
  expect(inspect(await expectFailure(fs.unlink('/missing'), 'ENOENT'))).not.toContain(top);
});

test.skipIf(process.platform === 'win32')('a write that fails midway leaves the old contents, and no litter', () => {
  const { root } = setUp();
  const script = `
    import { directoryFs } from '@monty-sdk/vfs/node';
    const fs = directoryFs(process.argv[1]);
    for (const operation of ['writeFile', 'appendFile'])
      for (const path of ['/dir/file', '/dir/new'])
        await fs[operation](path, new Uint8Array(1e6)).catch((error) => console.log(error.code));`;
  // With a limit on file size, the kernel takes the start of each write and refuses the rest.
  const command = ['-c', 'ulimit -f 100; exec "$@"', 'sh', process.execPath, '--input-type=module', '-e', script, root];
  expect(execFileSync('sh', command, { cwd: new URL('.', import.meta.url), encoding: 'utf8' })).toBe(
    'EFBIG\n'.repeat(4),
  );
  expect(real.readdirSync(join(root, 'dir'))).toEqual(['file']);
  expect(real.readFileSync(join(root, 'dir/file'), 'utf8')).toBe('inside');
});

test.skipIf(process.platform === 'win32')('a write keeps the permissions of the file', async () => {
  const { fs, root } = setUp();
  real.chmodSync(join(root, 'dir/file'), 0o700);
  await fs.writeFile('/dir/file', 'new');
  expect(real.statSync(join(root, 'dir/file')).mode & 0o777).toBe(0o700);
});

test('the root may be a URL or a link, and need not exist until it is used', async () => {
  const { top, root } = setUp();
  const fs = directoryFs(pathToFileURL(join(top, 'later')));
  const error = await expectFailure(fs.mkdir('/a', { recursive: true }), 'ENOENT');
  expect(error.message).toContain('the root given to directoryFs');
  real.symlinkSync(root, join(top, 'later'));
  expect(await names(fs, '/')).toEqual(['dir']);
  expect(() => directoryFs('')).toThrow(TypeError);
});
