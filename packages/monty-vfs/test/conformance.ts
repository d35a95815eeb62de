import type { FileSystem } from '@monty-sdk/vfs';
import { expect, test } from 'vitest';
import { expectFailure } from './expect-failure.ts';
import { contentsOf, names, readText } from './helpers.ts';
import type { Make } from './stacks.ts';

const TREE = { '/dir': null, '/dir/inner': 'inner', '/empty': null, '/file': 'old' };

const REFUSALS: [code: string, operation: keyof FileSystem, path: string, argument?: unknown][] = [
  ['ENOENT', 'stat', '/missing'],
  ['ENOENT', 'readFile', '/missing'],
  ['ENOENT', 'readdir', '/missing'],
  ['ENOENT', 'writeFile', '/missing/a', 'x'],
  ['ENOENT', 'appendFile', '/missing/a', 'x'],
  ['ENOENT', 'mkdir', '/missing/a'],
  ['ENOENT', 'unlink', '/missing'],
  ['ENOENT', 'rmdir', '/missing'],
  ['ENOENT', 'rename', '/missing', '/file'],
  ['ENOENT', 'rename', '/file', '/missing/a'],
  ['EEXIST', 'mkdir', '/dir'],
  ['EEXIST', 'mkdir', '/'],
  ['EEXIST', 'mkdir', '/file', { recursive: true }],
  ['ENOTDIR', 'stat', '/file/a'],
  ['ENOTDIR', 'readdir', '/file'],
  ['ENOTDIR', 'writeFile', '/file/a', 'x'],
  ['ENOTDIR', 'mkdir', '/file/a/b', { recursive: true }],
  ['ENOTDIR', 'rmdir', '/file'],
  ['ENOTDIR', 'rename', '/dir', '/file'],
  ['EISDIR', 'readFile', '/dir'],
  ['EISDIR', 'writeFile', '/dir', 'must not wipe the directory'],
  ['EISDIR', 'writeFile', '/', 'x'],
  ['EISDIR', 'appendFile', '/dir', 'x'],
  ['EISDIR', 'unlink', '/empty'],
  ['EISDIR', 'rename', '/file', '/empty'],
  ['ENOTEMPTY', 'rmdir', '/dir'],
  ['ENOTEMPTY', 'rename', '/empty', '/dir'],
  ['EBUSY', 'rmdir', '/'],
  ['EBUSY', 'rename', '/', '/a'],
  ['EBUSY', 'rename', '/empty', '/'],
  ['EINVAL', 'rename', '/dir', '/dir/a'],
  ['EINVAL', 'readFile', 'file'],
  ['EINVAL', 'readFile', ''],
  ['EINVAL', 'writeFile', '/a\0b', 'x'],
  ['EINVAL', 'writeFile', '/..\\a', 'x'],
  ['EINVAL', 'writeFile', '/\ud800', 'x'],
  ['EINVAL', 'writeFile', '/file', 42],
  ['EINVAL', 'appendFile', '/file', undefined],
  ['ENAMETOOLONG', 'writeFile', `/${'é'.repeat(128)}`, 'x'],
  ['ENAMETOOLONG', 'mkdir', '/a'.repeat(129), { recursive: true }],
  ['ENAMETOOLONG', 'mkdir', `/${'a'.repeat(200)}`.repeat(21), { recursive: true }],
];

/**
 * What every file system must do.
 * @param isExempt Picks the refusals that this kind is known not to make.
 */
export function conformance(make: Make, isExempt: (refusal: (typeof REFUSALS)[number]) => boolean = () => false) {
  test('refuses as POSIX does, names the path, and changes nothing', async () => {
    const fs = await make(TREE);
    for (const [code, operation, path, argument] of REFUSALS.filter((refusal) => !isExempt(refusal))) {
      await expect(Reflect.apply(fs[operation], fs, [path, argument]), `${operation} ${path}`).rejects.toMatchObject({
        name: 'FsError',
        code,
        path,
      });
    }
    expect(await contentsOf(fs)).toEqual(TREE);
  });

  test('keeps every byte value, in small files and large', async () => {
    const fs = await make({});
    for (const length of [0, 256, 300_000]) {
      const bytes = Uint8Array.from({ length }, (_, index) => 255 - (index % 256));
      await fs.writeFile('/bin', bytes);
      await fs.appendFile('/bin', bytes);
      const read = await fs.readFile('/bin');
      expect(read.length).toBe(length * 2);
      expect(read.every((byte, index) => byte === bytes[index % length])).toBe(true);
    }
  });

  test('takes text, a Blob and part of a buffer, and counts bytes, not UTF-16 units', async () => {
    const fs = await make({});
    await fs.writeFile('/a', new Blob(['é']));
    await fs.appendFile('/a', '😀\r\n');
    await fs.appendFile('/a', Uint8Array.of(1, 65, 2).subarray(1, 2));
    expect(await readText(fs, '/a')).toBe('é😀\r\nA');
    expect(await fs.stat('/a')).toMatchObject({ kind: 'file', size: 9 });
  });

  test('shares no memory with its caller', async () => {
    const fs = await make({});
    const bytes = Uint8Array.of(65);
    await fs.writeFile('/a', bytes);
    bytes.fill(66);
    (await fs.readFile('/a')).fill(67);
    for (const entry of await fs.readdir('/')) entry.name = 'b';
    expect(await contentsOf(fs)).toEqual({ '/a': 'A' });
  });

  test('lists names and kinds in order', async () => {
    const fs = await make({ '/b': '', '/a10': null });
    for (const name of ['é', 'a9', 'Z', '__proto__', '.x', 'two words', 'n'.repeat(255)])
      await fs.writeFile(`/${name}`, '');
    expect(await names(fs, '/')).toEqual(['.x', 'Z', '__proto__', 'a10', 'a9', 'b', 'n'.repeat(255), 'two words', 'é']);
    expect(await fs.readdir('/')).toContainEqual({ name: 'a10', kind: 'directory' });
  });

  test('takes any spelling of a path, and stops .. at the root', async () => {
    const fs = await make(TREE);
    for (const path of ['//dir//inner', '/./dir/./inner', '/empty/../dir/inner', '/../../dir/inner']) {
      expect(await readText(fs, path)).toBe('inner');
    }
    expect(await names(fs, '/dir/')).toEqual(['inner']);
  });

  test('gives a file a modification time that moves with its contents', async () => {
    const fs = await make(TREE);
    const before = (await fs.stat('/file')).mtime.getTime();
    expect(Math.abs(Date.now() - before)).toBeLessThan(3_600_000);
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect((await fs.stat('/file')).mtime.getTime()).toBe(before);
    await expect
      .poll(() => fs.writeFile('/file', '!').then(async () => (await fs.stat('/file')).mtime.getTime()), {
        timeout: 60_000,
      })
      .toBeGreaterThan(before);
  });

  test('moves files and whole directories, replacing as POSIX does', async () => {
    const fs = await make(TREE);
    await fs.mkdir('/dir/x/y', { recursive: true });
    await fs.rename('/file', '/dir/inner');
    await fs.rename('/dir', '/empty');
    await fs.rename('/empty', '/empty');
    expect(await contentsOf(fs)).toEqual({
      '/empty': null,
      '/empty/inner': 'old',
      '/empty/x': null,
      '/empty/x/y': null,
    });
  });

  test('loses none of many appends, made at once or in turn', async () => {
    const fs = await make(TREE);
    const lines = Array.from({ length: 300 }, (_, index) => `${index}\n`);
    await Promise.all(lines.map((line) => fs.appendFile('/new', line)));
    for (const line of lines) await fs.appendFile('/file', line);
    expect((await fs.stat('/file')).size).toBe(3 + lines.join('').length);
    await fs.rename('/file', '/moved');
    expect(await readText(fs, '/moved')).toBe(`old${lines.join('')}`);
    expect(await readText(fs, '/new')).toBe(lines.join(''));
  });

  test('does nothing once its signal has aborted', async () => {
    const fs = await make(TREE);
    const reason = new Error('stop');
    const options = { signal: AbortSignal.abort(reason) };
    const outcomes = await Promise.allSettled([
      fs.stat('/file', options),
      fs.readFile('/file', options),
      fs.readdir('/', options),
      fs.writeFile('/file', 'x', options),
      fs.appendFile('/file', 'x', options),
      fs.mkdir('/a', options),
      fs.unlink('/file', options),
      fs.rmdir('/empty', options),
      fs.rename('/file', '/a', options),
    ]);
    for (const outcome of outcomes) expect(outcome).toEqual({ status: 'rejected', reason });
    expect(await contentsOf(fs)).toEqual(TREE);
  });

  test('names both paths of a failed rename', async () => {
    const error = await expectFailure((await make(TREE)).rename('/empty', '/dir'), 'ENOTEMPTY');
    expect(error.message).toBe('ENOTEMPTY: Directory not empty: "/empty" -> "/dir"');
  });
}
