import * as portable from '@monty-sdk/vfs';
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
