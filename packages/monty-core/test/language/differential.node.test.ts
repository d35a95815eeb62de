// Random programs must print what CPython prints. `SEEDS=5000` tries more of them.
import { MontyRepl, MontyWasm } from '@monty-sdk/core';
import { loadPyodide } from 'pyodide';
import { afterAll, expect, onTestFailed, test } from 'vitest';
import { randomProgram, spelt } from './programs.ts';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 60) }, (_, seed) => seed);
/** Words by which a name could be taken for a builtin, a method or a predicate. */
const SUGGESTIVE = ['is_', 'get_', 'Error_', 'sorted_', 'cls_', '_', 'É'];

const cpython = (await loadPyodide()).runPython(`
import functools, io
def run(source):
    output = io.StringIO()
    exec(source, {"__name__": "__main__", "echo": lambda value: value, "print": functools.partial(print, file=output)})
    return output.getvalue()
run`) as (source: string) => string;

const wasm = new MontyWasm();
afterAll(() => wasm.dispose());

/** A tuple would come back from the host as a list, so the value stays here. */
const ECHO = 'def echo(value):\n    ask(0)\n    return value';

async function printed(parts: string[], options = {}, between?: (repl: MontyRepl) => Promise<unknown>) {
  await using repl = new MontyRepl({ preamble: ECHO, externalFunctions: { ask: () => null }, ...options });
  let stdout = '';
  for (const part of parts) {
    const result = await repl.feedRun(part);
    stdout += result.stdout + (result.status === 'error' ? result.error.traceback : '');
    await between?.(repl);
  }
  return stdout;
}

const storeAndRestore = async (repl: MontyRepl) => repl.restore(await repl.snapshot());

test.each(SEEDS)('program %i prints what CPython prints, however it is spelt, split or stored', async (seed) => {
  const program = randomProgram(seed);
  const parts = spelt(program, (name) => name);
  const source = parts.join('\n');
  const renamed = spelt(program, (name) => SUGGESTIVE[(seed + name.length) % SUGGESTIVE.length] + name);
  onTestFailed(() => console.log(source));

  const expected = cpython(source);
  expect(await printed([source], seed % 2 ? { platform: wasm } : {})).toBe(expected);
  expect(await printed(renamed, {}, seed % 4 === 0 ? storeAndRestore : undefined)).toBe(expected);
});
