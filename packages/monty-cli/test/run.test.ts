import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, folderWith, SHOP, start } from './command.ts';
import { CTRL_C, terminal } from './terminal.ts';

const run = (stdin: string, ...flags: string[]) => cli(['run', ...flags], { stdin });

describe('results', () => {
  test.each(['native', 'wasm'])('prints the output and then the last expression, on %s', async (platform) => {
    const result = await run('print("é", end="")\n{"a": 7.0}', '--platform', platform);
    expect(result).toEqual({ code: 0, stdout: "é\n{'a': 7.0}\n", stderr: '' });
  });

  test('a pipe gets exactly what was printed, on each stream', async () => {
    const result = await run('import sys\nprint("\\x1b[1m" + "x" * 500_000, end="")\nprint("note", file=sys.stderr)');
    expect(result).toEqual({ code: 0, stdout: `\x1b[1m${'x'.repeat(500_000)}`, stderr: 'note\n' });
  });

  test('an exception gives a traceback of the file, and 1', async () => {
    const cwd = folderWith({ 'job.py': 'print("before")\n1 / 0\n' });
    const { code, stdout, stderr } = await cli(['run', 'job.py'], { cwd });
    expect({ code, stdout }).toEqual({ code: 1, stdout: 'before\n' });
    expect(stderr).toMatch(/File "job.py", line 2.*ZeroDivisionError: division by zero\n$/s);
  });

  test('--json gives the whole result as one line', async () => {
    const { code, stdout } = await run('print("hi")\n2 ** 70', '--json');
    expect(code).toBe(0);
    expect(stdout).toMatch(/^.*\n$/);
    expect(JSON.parse(stdout)).toMatchObject({ status: 'ok', value: String(2n ** 70n), stdout: 'hi\n', calls: [] });
  });

  test('--json keeps the exit code of a failure', async () => {
    const { code, stdout } = await run('def (', '--json');
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ status: 'error', error: { kind: 'syntax' } });
  });

  test('--type-check runs nothing that is sure to fail', async () => {
    const result = await run('print("ran")\nshop_price(itme="tea")', '--type-check', '-e', SHOP);
    expect(result).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/<stdin>:2:\d+: error: .*itme/),
    });
  });
});

describe('inputs', () => {
  test('a value is JSON, or else text', async () => {
    const flags = ['a=5', 'b=Ann Lee', 'c=007', 'd="5"', 'e=[true,null]', 'f=', 'g=x=1'].flatMap((pair) => [
      '-i',
      pair,
    ]);
    const { stdout } = await run('a, b, c, d, e, f, g', ...flags);
    expect(stdout).toBe("(5, 'Ann Lee', '007', '5', [True, None], '', 'x=1')\n");
  });

  test('a file is read as Python reads JSON, and a flag goes over it', async () => {
    const stdin =
      '{"x": {"b": 7.0, "2024": 12345678901234567890, "__proto__": -0, "NaN": [NaN, -Infinity]}, /* old */ "y": 1,}';
    const cwd = folderWith({ 'job.py': 'x, y' });
    const { stdout } = await cli(['run', 'job.py', '-i', 'y=2', '--inputs', '-'], { cwd, stdin });
    expect(stdout).toBe("({'b': 7.0, '2024': 12345678901234567890, '__proto__': 0, 'NaN': [nan, -inf]}, 2)\n");
  });
});

describe('mounts', () => {
  test('with none, a script sees no files and no environment', async () => {
    const cwd = folderWith({ 'a.txt': 'private' });
    const { code, stdout } = await cli(['run'], {
      cwd,
      stdin: 'import os\nprint(os.getenv("PATH"))\nopen("a.txt").read()',
    });
    expect({ code, stdout }).toEqual({ code: 1, stdout: 'None\n' });
  });

  test('only a mount marked :rw can be written to', async () => {
    const cwd = folderWith({ 'data/a.txt': 'tea', 'my out/.keep': '' });
    const stdin = 'open("/out/b.txt", "w").write(open("a.txt").read())\nopen("/data/c.txt", "w")';
    const { code, stderr } = await cli(['run', '-m', '~/data', '-m', 'my out:/out:rw'], {
      cwd,
      stdin,
      env: { HOME: cwd },
    });
    expect(code).toBe(1);
    expect(stderr).toContain('Read-only file system');
    expect(readFileSync(join(cwd, 'my out/b.txt'), 'utf8')).toBe('tea');
    expect(readdirSync(join(cwd, 'data'))).toEqual(['a.txt']);
  });
});

describe('limits', () => {
  test.each([
    ['cpuMs=0.2s', 'while True: pass', 'limit is 200'],
    ['memoryBytes=8MiB', '[0] * 10_000_000', 'limit is 8388608'],
  ])('%s ends a run with 3', async (limit, script, said) => {
    expect(await run(script, '--limit', limit)).toMatchObject({ code: 3, stderr: expect.stringContaining(said) });
  });

  test('output that is cut short is no success, and the limit can be lifted', async () => {
    const script = 'print("x" * 2_000_000)';
    expect(await run(script)).toMatchObject({ code: 3, stderr: expect.stringContaining('--limit outputBytes=') });
    const { code, stdout } = await run(script, '-l', 'outputBytes=none');
    expect([code, stdout.length]).toEqual([0, 2_000_001]);
  });
});

describe('extensions', () => {
  test('their functions can be called, their logs stay off stdout, and they are disposed', async () => {
    const result = await run('shop_price("tea"), CURRENCY', '--extensions', SHOP);
    expect(result).toEqual({ code: 0, stdout: "(3, 'EUR')\n", stderr: 'shop loaded\nshop closed\n' });
  });

  test('a fatal error is 4, with no stack', async () => {
    const { code, stderr } = await run('collapse()', '-e', SHOP);
    expect({ code, stderr }).toEqual({
      code: 4,
      stderr: 'shop loaded\nshop closed\nmonty-sdk: the database is gone\n',
    });
  });

  test('with no terminal to ask at, a call that needs approval is denied', async () => {
    const result = await run('shop_refund(5)', '-e', SHOP);
    expect(result).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/PermissionError: .*terminal/) });
  });

  test('at a terminal, each call is asked about in turn', async () => {
    const script =
      'print(shop_refund(5))\ntry:\n  shop_refund(6)\nexcept PermissionError:\n  print("kept")\nshop_refund(7)';
    const session = terminal(['run', join(folderWith({ 'job.py': script }), 'job.py'), '-e', SHOP]);
    await session.shows('shop_refund({"amount":5})');
    await session.shows('[y/N] ');
    session.type('y\r');
    await session.shows('sent 5');
    await session.shows('[y/N] ');
    session.type('\r');
    await session.shows('kept');
    await session.shows('[y/N] ');
    session.type(CTRL_C);
    expect(await session.exited).toBe(130);
  });
});

describe('stopping', () => {
  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const)('%s ends a busy loop, whose output came as it ran', async (signal, code) => {
    const { child, printed, ended } = start(['run', '-e', SHOP, '-l', 'cpuMs=none'], {
      stdin: 'print(1)\nwhile True: pass',
    });
    await printed;
    child.kill(signal);
    expect(await ended).toMatchObject({ code, stdout: '1\n', stderr: expect.stringContaining('shop closed') });
  });

  test('a reader that goes away ends the run quietly', async () => {
    const { child, printed, ended } = start(['run'], {
      stdin: 'import time\nwhile True:\n  print(1)\n  time.sleep(0.01)',
    });
    await printed;
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 141, stderr: '' });
  });
});
