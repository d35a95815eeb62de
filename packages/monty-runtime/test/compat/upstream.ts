// Runs the makers' own test cases against the patched interpreter, from where Cargo unpacked their crate.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PythonError } from '@monty-sdk/core';
import { MontyRuntime } from '@monty-sdk/runtime';
import { upstreamCrate } from '../../../../scripts/engine/upstream.ts';

const FOLDER = join(await upstreamCrate(), 'test_cases');
export const CASES = readdirSync(FOLDER).map((file) => file.replace(/\.py$/, ''));

const fail = (type: string, message: string) => {
  throw new PythonError(type, message);
};
const externalFunctions = {
  add_ints: (left: number, right: number) => left + right,
  concat_strings: (left: string, right: string) => left + right,
  return_value: (value: unknown) => value,
  get_list: () => [1, 2, 3],
  raise_error: fail,
  async_call: async (value: unknown) => value,
  async_fail: async (type: string, message: string) => fail(type, message),
};
const inputs = {
  CONST_INT: 42,
  CONST_STR: 'hello',
  CONST_FLOAT: 3.14,
  CONST_BOOL: true,
  CONST_LIST: [1, 2, 3],
  CONST_NONE: null,
};
const FILES = `
from pathlib import Path
root = Path("/mnt")
(root / "subdir/deep").mkdir(parents=True)
(root / "data.bin").write_bytes(bytes(range(4)))
(root / "hello.txt").write_text("hello world\\n")
(root / "empty.txt").write_text("")
(root / "readonly.txt").write_text("readonly content")
(root / "subdir/nested.txt").write_text("nested content")
(root / "subdir/deep/file.txt").write_text("deep file")
`;

/** Blanks the top-level statement that holds each of these lines. */
function without(source: string, skipped: number[]) {
  const lines = source.split('\n');
  const starts = (at: number) =>
    /^(?!else|elif|except|finally)[\w@([]/.test(lines[at] ?? 'end') && !lines[at - 1]?.startsWith('@');
  for (const line of skipped) {
    let [first, end] = [line - 1, line];
    while (!starts(first)) first--;
    while (!starts(end)) end++;
    lines.fill('', first, end)[first] = 'pass';
  }
  return lines.join('\n');
}

/** What a case ends with, and what its last lines say that it should. A traceback is held to its lines and its summary. */
export async function runCase(name: string, skipped: number[] = []) {
  const source = without(readFileSync(join(FOLDER, `${name}.py`), 'utf8'), skipped);
  const timezone = /^# timezone = '(.*)'/m.exec(source)?.[1];
  const runtime = new MontyRuntime({ externalFunctions, os: { scratch: '/mnt', cwd: '/mnt', timezone } });
  try {
    if (source.includes('# mount-fs = true')) await runtime.execute(FILES).result;
    const result = await runtime.execute(source, { inputs: source.includes('CONST_') ? inputs : {} }).result;
    const error = result.status === 'error' ? result.error : undefined;
    const traceback = /^TRACEBACK:\n(.*)\n"""/ms.exec(source)?.[1];
    if (traceback) return [outline(error?.traceback ?? ''), outline(traceback)];
    const [, type, quoted = ''] = /^# Raise=([\w.]+)\((.*)\)$/m.exec(source) ?? [];
    // Their harness shows a KeyError's key without its quotes.
    const message = type === 'KeyError' ? error?.message.replace(/^'(.*)'$/, '$1') : error?.message;
    if (type)
      return [
        [error?.type, message],
        [type, quoted.slice(1, -1).replaceAll("\\'", "'")],
      ];
    const returned = /^# Return=(.*)$/m.exec(source)?.[1];
    return [error?.traceback ?? (returned && result.status === 'ok' ? result.repr : undefined), returned];
  } finally {
    await runtime.dispose();
  }
}

const outline = (traceback: string) =>
  traceback.split('\n').flatMap((line) => /^\S.*|line \d+.*(?<=, in \S+)/.exec(line.replace(/^ {4}.*/, '')) ?? []);
