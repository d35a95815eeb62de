import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../scripts/paths.ts';
import { writeFiles } from './support/app.ts';
import { exec, tool } from './support/exec.ts';

test.each([
  ['agents/src', '@monty-sdk/core/internal'],
  ['agents/src', '@monty-sdk/base'],
  ['cli/src', '../../monty-runtime/src/ids.ts'],
  ['extensions/src', '@monty-sdk/agents/mcp'],
  ['cpython/src', '@monty-sdk/runtime'],
  ['core/src', '@monty-sdk/runtime'],
  ['core/src/run', '../monty/interpreter.ts'],
  ['core/src/session', '../pool/pool.ts'],
  ['runtime/src/bridge', '../runtime/runtime.ts'],
])('the linter refuses an import in %s of %s', async (folder, specifier) => {
  const copy = await mkdtemp(join(tmpdir(), 'monty-layers-'));
  onTestFinished(() => rm(copy, { recursive: true }));
  await copyFile(join(ROOT, '.oxlintrc.json'), join(copy, '.oxlintrc.json'));
  await writeFiles(copy, { [`packages/monty-${folder}/upward.ts`]: `export { x } from '${specifier}';\n` });
  await expect(exec(tool('oxlint'), [], copy)).rejects.toThrow('no-restricted-imports');
});
