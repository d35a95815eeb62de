import {
  Monty,
  MontyRepl,
  MontyWasm,
  py,
  PyComplex,
  PyDate,
  PyDecimal,
  PyTime,
  ReplPlatform,
  unwrap,
  withCall,
} from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { expectRejection, valueOf } from './helpers.ts';

test.each<[unknown, string | RegExp]>([
  [null, 'must be an object'],
  [{ timeout: 5 }, /no option "timeout".*limits/],
  [{ limits: { cpuMS: 5 } }, /no limit called cpuMS.*cpuMs/],
  [{ limits: { cpuMs: -1 } }, 'limits.cpuMs must be'],
  [{ limits: { cpuMs: NaN } }, 'limits.cpuMs must be'],
  [{ limits: { memoryBytes: '1mb' } }, 'limits.memoryBytes must be'],
  [{ limits: { concurrentCalls: 0 } }, 'at least 1'],
  [{ limits: { recursionDepth: Infinity } }, 'at most 1000'],
  [{ inputs: [1] }, 'a plain object'],
  [{ inputs: { 'a-b': 1 } }, /"a-b".*identifier/],
  [{ inputs: { class: 1 } }, /"class".*identifier/],
  [{ inputs: { 'x = 1; y': 1 } }, 'identifier'],
  [{ inputs: { __monty_x: 1 } }, 'reserved'],
  [{ externalFunctions: { f: 1 } }, 'externalFunctions.f is not a function'],
  [{ externalFunctions: { filter: () => 1 } }, /filter.*builtin.*Rename/],
  [{ signal: new AbortController() }, 'an AbortSignal'],
  [{ onPrint: 'log' }, 'a function'],
  [{ typeCheck: 'yes' }, 'true or false'],
  [{ scriptName: 'a\nb' }, 'a line'],
  [{ os: { fs: {} } }, 'OsCallHandler'],
  [{ os: { handle() {}, settings: { timezone: 'Mars/Olympus' } } }, 'Mars/Olympus'],
  [{ os: { handle() {}, settings: { clock: new Date(NaN) } } }, 'invalid Date'],
])('the options %j are refused with their cause, and the session stays usable', async (options, text) => {
  const repl = new MontyRepl();
  await repl.feedRun('x = 1');
  await expectRejection(repl.feedRun('x = 2', options as never), 'invalid-argument', text);
  await expectRejection(Monty.exec('1', options as never), 'invalid-argument', text);
  expect(await valueOf(repl.feedRun('x'))).toBe(1);
});

test.each<[string, () => unknown]>([
  ['must be a string', () => Monty.exec(undefined as never)],
  ['must be a string', () => new Monty(1 as never)],
  ['no limit called', () => new MontyRepl({ limits: { time: 1 } as never })],
  ['MontyNative, a MontyWasm', () => new MontyRepl({ platform: 'wasm' as never })],
  ['not empty', () => new MontyRepl({ snapshotKey: [] })],
  ['identifier', () => new MontyRepl().getVar('a.b')],
  ['identifier', () => new MontyRepl().setVar('1a', 1)],
  ['Uint8Array', () => new MontyRepl().restore('bytes' as never)],
  ["'worker' or 'none'", () => new MontyWasm({ isolation: 'process' as never })],
  ['at least 1', () => new MontyWasm({ maxWorkers: 0 })],
  ['a URL', () => new MontyWasm({ wasm: { engine: 1 as never } })],
  ['needs a MontyRepl', () => new ReplPlatform({} as never)],
  ['needs a function', () => withCall(1 as never)],
  ['await', () => unwrap(Promise.resolve() as never)],
  ['day must be', () => new PyDate(2023, 2, 29)],
  ['hour must be', () => new PyTime(24)],
  ['text of a number', () => new PyDecimal('1,5')],
  ['text of a number', () => new PyDecimal(`1e${'9'.repeat(30)}`)],
  ['two numbers', () => new PyComplex('1' as never, 2)],
  ['needs a number', () => py.float('1' as never)],
])('misuse is refused with "%s" (%#)', async (text, misuse) => {
  await expectRejection(misuse, 'invalid-argument', text);
});

test('an option that is undefined is as good as left out', async () => {
  expect(await valueOf(Monty.exec('1', { signal: undefined, platform: undefined, limits: { cpuMs: undefined } }))).toBe(
    1,
  );
});
