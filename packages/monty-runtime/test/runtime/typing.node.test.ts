import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('arguments, results, data and state are typed from the declarations', () => {
  const compiler = join(import.meta.dirname, '../../../../node_modules/typescript/bin/tsc');
  const project = join(import.meta.dirname, 'typing');
  expect(spawnSync(process.execPath, [compiler, '-p', project], { encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });
});
