import { defaultPlatform } from '@monty-sdk/core';
import { MontyRuntime } from '@monty-sdk/runtime';
import { mountFs, opfs, withQuota } from '@monty-sdk/vfs';
import { expect, test } from 'vitest';
import { describeLikeCPython } from './like-cpython.ts';
import { ROOT } from './scenarios.ts';

describeLikeCPython('opfs', defaultPlatform(), () => ({ fs: mountFs({ [ROOT]: opfs(crypto.randomUUID()) }) }));

test('when a run ends, its appends are stored, whatever wraps the folder', async () => {
  const name = crypto.randomUUID();
  const runtime = new MontyRuntime({ os: { fs: mountFs({ '/out': withQuota(opfs(name), { bytes: 1e6 }) }) } });
  const code = `with open('/out/log', 'w') as file:\n    for _ in range(500): file.write('ab')`;
  expect(await runtime.execute(code).result).toMatchObject({ status: 'ok' });
  expect((await opfs(name).stat('/log')).size).toBe(1000);
  await runtime.dispose();
});
