import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { MontyRepl } from '@monty-sdk/core';
import { MontyNative, type MontyNativeOptions } from '@monty-sdk/core/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BIG_INTEGERS, cancelOnPrint, expectRejection, heldCall, PATIENTLY, SPIN, valueOf } from './helpers.ts';
import { killWorkerProcesses } from './node-placements.ts';
import { isRunning, workerPids } from './processes.ts';
import { temporaryDirectory } from './temporary-directory.ts';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const SYSTEM = `${process.platform}-${process.arch}`;
const IMPORTS = `import { defaultPlatform, Monty, MontyRepl, MontyWasm } from '@monty-sdk/core';
  import { MontyNative } from '@monty-sdk/core/node';`;

const programArguments = (program: string, ...flags: string[]) => [
  ...flags,
  '--input-type=module',
  '-e',
  IMPORTS + program,
];

/** Resolves when the program has ended by itself. */
async function outputOf(program: string, cwd = PACKAGE, ...flags: string[]) {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, programArguments(program, ...flags), {
    cwd,
    timeout: 100_000,
  });
  return stdout + stderr;
}

function native(options?: MontyNativeOptions) {
  const platform = new MontyNative(options);
  onTestFinished(() => platform.dispose());
  return platform;
}

/** A copy of the package, as on a system that it was not built on. */
function packageWithoutNativeFiles() {
  const folder = temporaryDirectory();
  cpSync(join(PACKAGE, 'package.json'), join(folder, 'package.json'));
  symlinkSync(join(PACKAGE, 'node_modules'), join(folder, 'node_modules'), 'junction');
  cpSync(join(PACKAGE, 'dist'), join(folder, 'dist'), {
    recursive: true,
    filter: (path) => !/monty-worker|monty\.node|checker\.wasm/.test(path),
  });
  return folder;
}

test('a worker has an empty environment', async ({ skip }) => {
  skip(process.platform !== 'linux', "only Linux shows another process's environment");
  await native().warmUp();
  expect(workerPids().map((pid) => readFileSync(`/proc/${pid}/environ`, 'utf8'))).toEqual(['']);
});

test('there are never more than maxWorkers, and none after dispose', async () => {
  const platform = native({ maxWorkers: 2 });
  expect(workerPids()).toEqual([]);
  await Promise.all(Array.from({ length: 50 }, () => platform.run('sum(range(10_000))')));
  expect(workerPids()).toHaveLength(2);
  await platform.dispose();
  expect(workerPids()).toEqual([]);
});

test('the worker of a cancelled run is gone', async () => {
  await native().run(`print()\n${SPIN}`, cancelOnPrint());
  await expect.poll(workerPids, PATIENTLY).toEqual([]);
});

test('a worker that has grown large is replaced once its session has left', async () => {
  await native().run('len("x" * 200_000_000)');
  await expect.poll(workerPids, PATIENTLY).toEqual([]);
});

test('idle workers are retired, and their sessions and waiting runs go on', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { hold, called, answer } = heldCall();
  const repl = new MontyRepl({ platform: native(), externalFunctions: { hold }, limits: { wallMs: Infinity } });
  await repl.feedRun('x = 1');
  const waiting = repl.feedRun('x += 1\nx + await hold()');
  await called;
  await expect.poll(() => vi.advanceTimersByTime(5000) && workerPids(), PATIENTLY).toEqual([]);
  vi.useRealTimers();
  answer(1);
  expect(await valueOf(waiting)).toBe(3);
});

test('a large session whose worker is killed before its checkpoint is fetched says that it is lost, once', async () => {
  const repl = new MontyRepl({ platform: native(), preamble: 'base = 1' });
  await repl.feedRun('big = "x" * 2_000_000');
  // In the same task as the result, so the checkpoint has not been asked for.
  await killWorkerProcesses();
  const lost = { kind: 'crash', state: 'lost' };
  await expect(repl.snapshot()).rejects.toMatchObject({ exception: lost });
  await expect(repl.variables()).rejects.toMatchObject({ exception: lost });
  expect(await repl.feedRun('print("ran")')).toMatchObject({ stdout: '', error: lost });
  expect(await repl.variables()).toMatchObject([{ name: 'base' }]);
});

test.each([SPIN, BIG_INTEGERS])('no worker outlives a parent that is killed while it computes (%#)', async (code) => {
  const program = `await Monty.exec(${JSON.stringify(`print()\n${code}`)}, { limits: { cpuMs: Infinity }, onPrint: console.log });`;
  const parent = spawn(process.execPath, programArguments(program), { cwd: PACKAGE });
  await once(parent.stdout, 'data');
  const workers = workerPids(parent.pid);
  onTestFinished(() => workers.filter(isRunning).forEach((pid) => process.kill(pid, 'SIGKILL')));
  parent.kill('SIGKILL');
  expect(workers).toHaveLength(1);
  await expect.poll(() => workers.filter(isRunning), PATIENTLY).toEqual([]);
});

test('Node waits for runs, and then exits with nothing disposed', async () => {
  const program = `
    for (const isolation of [undefined, 'none']) for (const platform of [new MontyNative({ isolation }), new MontyWasm({ isolation })]) {
      const repl = new MontyRepl({ platform });
      await repl.feedRun('big = "x" * 2_000_000');
      console.log((await repl.feedRun('import time\\ntime.sleep(0.01)\\nlen(big)', { typeCheck: platform.name === 'native' && !isolation })).value);
      await repl.feedStart('never_answered()');
    }`;
  expect(await outputOf(program)).toBe('2000000\n'.repeat(4));
});

test('a session that is dropped without dispose is collected', async () => {
  const program = `
    const platform = new MontyNative({ maxWorkers: 1 });
    const signal = new AbortController().signal;
    async function use() {
      const tool = () => 1;
      await new MontyRepl({ platform, signal, externalFunctions: { tool } }).feedRun('x = tool()');
      return new WeakRef(tool);
    }
    const dropped = await use();
    await use();
    await new Promise((resolve) => setTimeout(resolve));
    gc();
    console.log(dropped.deref());`;
  expect(await outputOf(program, PACKAGE, '--expose-gc')).toBe('undefined\n');
});

test('with no native files, the default is wasm and says why, and MontyNative names the remedy', async () => {
  const program = `
    console.log(defaultPlatform().name, (await Monty.exec('1 + 1')).value, defaultPlatform().fallbackReason);
    for (const isolation of ['process', 'none']) await new MontyNative({ isolation }).run('1').catch((error) => console.log(error.code, error.message));`;
  expect((await outputOf(program, packageWithoutNativeFiles())).trim().split('\n')).toEqual([
    expect.stringMatching(new RegExp(`^wasm 2 There is no native worker for ${SYSTEM}`)),
    expect.stringMatching(/^engine-unavailable .*monty-worker.*MontyWasm/),
    expect.stringMatching(/^engine-unavailable .*monty\.node.*MontyWasm/),
  ]);
});

test('a native worker that does not run here means wasm too', async () => {
  const folder = packageWithoutNativeFiles();
  // Without the executable bit, as some deploy tools leave it.
  writeFileSync(
    join(folder, 'dist/engine', SYSTEM, 'monty-worker'),
    '#!/bin/sh\necho "GLIBC_2.99 not found" >&2\nexit 1\n',
  );
  const output = await outputOf('console.log(defaultPlatform().name, defaultPlatform().fallbackReason)', folder);
  expect(output).toMatch(/^wasm .*GLIBC_2.99 not found/);
});

test('a failed start can be tried again', async () => {
  const workerExecutable = join(temporaryDirectory(), 'monty-worker');
  const repl = new MontyRepl({ platform: native({ workerExecutable }) });
  await expectRejection(repl.feedRun('1'), 'engine-unavailable', /ENOENT.*workerExecutable/);
  symlinkSync(join(PACKAGE, 'dist/engine', SYSTEM, 'monty-worker'), workerExecutable);
  expect(await valueOf(repl.feedRun('1'))).toBe(1);
});

test('workerExecutable makes no sense without a process', async () => {
  await expectRejection(
    () => new MontyNative({ isolation: 'none', workerExecutable: 'x' }),
    'invalid-argument',
    'Leave one out',
  );
});
