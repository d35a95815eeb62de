// Each case is a script, and its `.out` file is what CPython printed for it. `record.py` writes those.
import { defaultPlatform, MontyWasm, type MontyPlatform, type RunOptions } from '@monty-sdk/core';
import { MontyRuntime } from '@monty-sdk/runtime';
import { afterAll, describe, expect, test } from 'vitest';

const FILES = import.meta.glob<string>('./cases/*/*.{py,out}', { query: '?raw', import: 'default', eager: true });
const HEADING = /^# piece: (.*)\n/m;

const PIECES = Object.keys(FILES)
  .filter((path) => path.endsWith('.py'))
  .flatMap((path) => {
    const [sources, outputs] = [path, path.replace(/py$/, 'out')].map((name) => FILES[name]!.split(HEADING));
    const titled = sources!.map((code, at) => {
      return { name: `${path.slice('./cases/'.length)} ${sources![at - 1] ?? ''}`, code, stdout: outputs![at] };
    });
    return titled.filter(({ code }, at) => at % 2 === 0 && code !== '');
  });

async function run(code: string, platform: MontyPlatform, options: RunOptions) {
  const runtime = new MontyRuntime({
    ...options,
    platform,
    os: { scratch: '/work', cwd: '/work' },
    externalFunctions: { echo: (value) => value, aecho: (value) => Promise.resolve(value) },
  });
  try {
    return await runtime.execute(code).result;
  } finally {
    await runtime.dispose();
  }
}

const wasm = new MontyWasm();
afterAll(() => wasm.dispose());

describe.each([...new Set(['wasm', defaultPlatform().name])])('on %s', (name) => {
  const isDefault = name === defaultPlatform().name;

  test.each(PIECES)('$name', async ({ code, stdout }) => {
    // The type checker is the same on every platform.
    const result = await run(code, isDefault ? defaultPlatform() : wasm, { typeCheck: isDefault });
    expect(result.status === 'error' ? result.error.traceback : result.stdout).toBe(stdout);
  });
});
