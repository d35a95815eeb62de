import * as portable from '@monty-sdk/vfs';
import { resolvePath } from '@monty-sdk/vfs/internal';
import * as node from '@monty-sdk/vfs/node';
import { expect, test } from 'vitest';

test('exports the public surface and no more', () => {
  expect(Object.keys(portable).sort()).toEqual([
    'FsError',
    'handleFs',
    'memoryFs',
    'mountFs',
    'opfs',
    'overlayFs',
    'readOnly',
    'withQuota',
  ]);
  expect(Object.keys(node)).toEqual(['directoryFs']);
});

test('resolves relative paths for our other packages', () => {
  expect(['a', '../b', '.', '/c/'].map((path) => resolvePath('/home', path))).toEqual(['/home/a', '/b', '/home', '/c']);
  expect(() => resolvePath('/home', '')).toThrow('ENOENT');
});
