import { Monty, MontyRuntimeError, type OsCall, PyPath, PythonError, unwrap } from '@monty-sdk/core';
import { expect, test } from 'vitest';
import { errorOf, expectRejection, lines, MIB, spinFor, success, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

export function running({ platform, run, newRepl, newPlatform, hasWorkers }: Context) {
  test('gives the last expression, its text and the output', async () => {
    expect(await Monty.exec('print("hi")\n2+2', { platform })).toEqual({
      status: 'ok',
      value: 4,
      repr: '4',
      stdout: 'hi\n',
      stderr: '',
      truncated: false,
      warnings: [],
      usage: expect.any(Object),
    });
  });

  test.each(['', '# nothing', 'x = 1'])('%j gives None', async (code) => {
    expect(await run(code)).toMatchObject({ value: null, repr: 'None' });
  });

  test('a Monty runs any number of times, each in a new session, over its defaults', async () => {
    const code = lines('try: runs += 1', 'except NameError: runs = 1', '[runs, double(x) + y]');
    const script = new Monty(code, { platform, inputs: { x: 1, y: 1 }, externalFunctions: { double: (x) => x * 2 } });
    expect(await valueOf(script.run())).toEqual([1, 3]);
    expect(await valueOf(script.run({ inputs: { x: 5 } }))).toEqual([1, 11]);
  });

  test('a script can list the names of the inputs that each run must give', async () => {
    const script = new Monty('[x, y]', { platform, inputs: ['x', 'y'] });
    expect(await valueOf(script.run({ inputs: { x: 1, y: undefined } }))).toEqual([1, null]);
    await expect(script.run({ inputs: { x: 1 } })).rejects.toThrow('needs a value for y');
    await expect(script.start()).rejects.toThrow('needs a value for x, y');
    expect(() => new Monty('1', { inputs: ['not a name'] })).toThrow('cannot name an input');
  });

  test('limits merge key by key', async () => {
    const script = new Monty('print("abcdef")\nf()', { platform, limits: { hostCalls: 0 } });
    expect(await script.run({ limits: { outputBytes: 2 }, externalFunctions: { f: () => 1 } })).toMatchObject({
      truncated: true,
      error: { limit: 'hostCalls' },
    });
  });

  // Compiling this frees a block straight after allocating it, which an inlined allocator gets wrong in wasm.
  test('a pattern that repeats exactly once is matched', async () => {
    expect(await valueOf(run('import re\nre.findall("a{1}b", "aab ab")'))).toEqual(['ab', 'ab']);
  });

  test('an input is a value, never source', async () => {
    const text = '"""\'); import os\n{x}\\';
    expect(await valueOf(run('text', { inputs: { text } }))).toBe(text);
  });

  test('an input may have the name of a builtin, or any other identifier', async () => {
    const inputs = { id: 1, list: 2, größe: 3, _x: 4, match: 5 };
    expect(await valueOf(run('def f(): return [id, list, größe, _x, match]\nf()', { inputs }))).toEqual([
      1, 2, 3, 4, 5,
    ]);
  });

  test.each([
    ['a BOM', (code: string) => `\ufeff${code}`],
    ['CRLF', (code: string) => code.replaceAll('\n', '\r\n')],
    ['CR', (code: string) => code.replaceAll('\n', '\r')],
  ])('source with %s runs as clean source does', async (_, save) => {
    const code = lines('text = """a', 'b"""', 'print(repr(text), \\', '  1)', '1 / 0');
    expect({ ...(await run(save(code))), usage: null }).toEqual({ ...(await run(code)), usage: null });
  });

  test("a traceback points at the user's own lines, in every run that they came from", async () => {
    const session = newRepl({ preamble: 'import math\n\n' });
    await session.feedRun('def share(total):\n    return total / 0', { scriptName: 'helpers.py' });
    const error = await errorOf(session.feedRun('\nprint("é", share(n))', { inputs: { n: 1 } }));
    expect(error).toMatchObject({
      kind: 'runtime',
      type: 'ZeroDivisionError',
      message: 'division by zero',
      state: 'kept',
    });
    expect(error.frames).toMatchObject([
      { filename: 'main.py', functionName: '<module>', line: 2, column: 12, endColumn: 20 },
      { filename: 'helpers.py', functionName: 'share', line: 2, column: 12, sourceLine: '    return total / 0' },
    ]);
    expect(error.traceback).toMatch(/^Traceback.*"main.py", line 2.*"helpers.py", line 2.*division by zero$/s);
  });

  test.each([
    ['1 +', 'SyntaxError'],
    ['break', 'SyntaxError'],
    ['def f(a, a): pass', 'SyntaxError'],
    ['if 1:\npass', 'SyntaxError'],
    ['('.repeat(5000) + ')'.repeat(5000), 'SyntaxError'],
  ])('a syntax error runs nothing (%#)', async (code, type) => {
    expect(await run(`print(1)\n${code}`)).toMatchObject({
      stdout: '',
      error: { kind: 'syntax', type, state: 'kept' },
    });
  });

  test.each([
    'raise SyntaxError("Source is too deeply nested")',
    'eval("1 +")',
    'raise NotImplementedError("syntax parser")',
  ])('%s is a runtime error', async (code) => {
    expect(await errorOf(run(code))).toMatchObject({ kind: 'runtime' });
  });

  test('output comes in order, next to the error', async () => {
    const heard: string[] = [];
    const code = lines(
      'import sys',
      'print("a")',
      'await ping()',
      'print("w", file=sys.stderr)',
      'print("b", end="")',
      '1/0',
    );
    const result = await run(code, {
      externalFunctions: { ping: async () => void heard.push('|') },
      onPrint: (text, stream) => heard.push(stream === 'stderr' ? text.toUpperCase() : text),
    });
    expect(result).toMatchObject({ stdout: 'a\nb', stderr: 'w\n', error: { type: 'ZeroDivisionError' } });
    expect(heard.join('')).toBe('a\n|W\nb');
  });

  test('output streams while the code still computes', async () => {
    const controller = new AbortController();
    let heardAt = Infinity;
    const code = lines('print("working", end="")', spinFor(hasWorkers ? 1e6 : 50), 'time.time() * 1000');
    const result = await run(code, {
      signal: controller.signal,
      onPrint() {
        heardAt = Date.now();
        if (hasWorkers) controller.abort();
      },
    });
    expect(result.stdout).toBe('working');
    expect(result.status === 'ok' ? heardAt <= Number(result.value) : result.error.kind).toBe(
      hasWorkers ? 'cancelled' : true,
    );
  });

  test('an onPrint that throws rolls back and rejects with its error', async () => {
    const [session, broken] = [newRepl(), new Error('no terminal')];
    const onPrint = () => {
      throw broken;
    };
    await expect(session.feedRun('x = 1\nprint(x)', { onPrint })).rejects.toBe(broken);
    expect(await session.getVar('x')).toBeUndefined();
  });

  test('an onPrint may start a run', async () => {
    let inner: ReturnType<typeof run> | undefined;
    expect(await valueOf(run('print(1)\n2', { onPrint: () => void (inner ??= run('3')) }))).toBe(2);
    expect(await valueOf(inner!)).toBe(3);
  });

  test('usage is true', async () => {
    const code = lines('block = "x" * 3_000_000', spinFor(30), 'time.sleep(0.05)', 'f()', 'f()');
    const { usage } = await success(run(code, { externalFunctions: { f: () => null } }));
    expect(usage.hostCalls).toBe(2);
    expect(usage.cpuMs).toBeGreaterThan(25);
    expect(usage.wallMs).toBeGreaterThan(usage.cpuMs + 45);
    expect(usage.peakMemoryBytes).toBeGreaterThan(3_000_000);
    expect(usage.peakMemoryBytes).toBeLessThan(12 * MIB);
    expect((await run('1')).usage.peakMemoryBytes).toBeLessThan(2 * MIB);
  });

  test('unwrap gives the value, or throws the exception', async () => {
    expect(unwrap(await run('[1]'))).toEqual([1]);
    const failed = await run('{}["k"]');
    expect(() => unwrap(failed)).toThrow(MontyRuntimeError);
    expect(() => unwrap(failed)).toThrow(expect.objectContaining({ exception: await errorOf(failed) }));
  });

  test('with no os there are no files and no environment, and the clock reads UTC', async () => {
    const code = lines(
      'import os, pathlib, datetime',
      'now = datetime.datetime.now()',
      'behind = datetime.datetime.now(datetime.timezone.utc).replace(tzinfo=None) - now',
      '[dict(os.environ), os.getenv("PATH"), pathlib.Path("/etc").exists(), now.year > 2023, abs(behind.total_seconds()) < 600]',
    );
    expect(await valueOf(run(code))).toEqual([{}, null, false, true, true]);
    expect(await errorOf(run('open("/notes.txt")'))).toMatchObject({ type: 'PermissionError' });
  });

  test('an os handler serves open and pathlib alike, and may be async', async () => {
    let text = 'a';
    const handle = async ({ name, args: [path, data] }: OsCall) => {
      if (!(path instanceof PyPath) || path.path !== '/n.txt')
        throw new PythonError('FileNotFoundError', 'no such file');
      if (name === 'Path.append_text') text += data as string;
      return name === 'Path.read_text' ? text : 1;
    };
    const code = lines(
      'from pathlib import Path',
      'with open("/n.txt", "a") as f: f.write("é")',
      'Path("/n.txt").read_text()',
    );
    expect(await valueOf(run(code, { os: { handle } }))).toBe('aé');
    expect(await errorOf(run('open("/other")', { os: { handle } }))).toMatchObject({ type: 'FileNotFoundError' });
  });

  test('the clock, the time zone and the seed can be fixed', async () => {
    const settings = { clock: new Date('2024-07-01T12:00:00Z'), timezone: 'Europe/Paris', randomSeed: 42 };
    const code = lines(
      'import datetime, random',
      '[*map(lambda _: datetime.datetime.now().hour, [0]), random.random()]',
    );
    expect(await valueOf(run(code, { os: { settings, handle: () => null } }))).toEqual([14, 0.6394267984578837]);
  });

  test('a platform warms up, and refuses work once it is disposed', async () => {
    const own = newPlatform();
    await Promise.all([own.warmUp(), own.warmUp()]);
    const session = newRepl({ platform: own });
    expect(await valueOf(session.feedRun('1'))).toBe(1);
    await Promise.all([own.dispose(), own.dispose()]);
    await expectRejection(own.run('1'), 'disposed', 'platform');
    await expectRejection(own.warmUp(), 'disposed', 'platform');
    await expectRejection(session.feedRun('1'), 'disposed', 'platform');
  });
}
