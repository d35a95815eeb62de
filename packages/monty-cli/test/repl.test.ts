import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, folderWith, SHOP } from './command.ts';
import { CTRL_C, CTRL_D, terminal, UP } from './terminal.ts';

describe('at a terminal', () => {
  test.each(['native', 'wasm'])('Ctrl-C cancels a busy loop and keeps the variables, on %s', async (platform) => {
    const session = terminal(['repl', '--platform', platform, '-l', 'cpuMs=none']);
    await session.shows('>>> ');
    session.type('x = 41\rprint("spin" * 2); x = 0; exec("while True: pass")\r');
    await session.shows('spinspin');
    session.type(CTRL_C);
    await session.shows('Interrupted');
    await session.shows('>>> ');
    session.type('x + 1\r');
    await session.shows('42\n');
    session.type(CTRL_D);
    expect(await session.exited).toBe(0);
  });

  test('a block ends at a blank line, and Ctrl-C drops one that is half typed', async () => {
    const session = terminal(['repl']);
    await session.shows('>>> ');
    for (const line of ['def double(n):', '\tn *= 2', '\treturn n']) {
      session.type(`${line}\r`);
      await session.shows('... ');
    }
    session.type('\r');
    await session.shows('>>> ');
    session.type('double = [\r');
    await session.shows('... ');
    session.type(`1, 2${CTRL_C}`);
    await session.shows('>>> ');
    session.type('double(21)\r');
    await session.shows('42\n');
    session.type('exit()\r');
    expect(await session.exited).toBe(0);
  });

  test('history lasts from one session to the next, in a private file', async () => {
    const history = join(folderWith(), 'history');
    for (const keys of ['6 * 7', UP]) {
      const session = terminal(['repl'], history);
      await session.shows('>>> ');
      session.type(`${keys}\r`);
      await session.shows('42\n');
      session.type(CTRL_D);
      await session.exited;
    }
    expect(readFileSync(history, 'utf8')).toBe('6 * 7\n6 * 7\n');
    expect(statSync(history).mode & 0o777).toBe(0o600);
  });

  test('a script cannot send the terminal commands', async () => {
    const session = terminal(['repl']);
    await session.shows('>>> ');
    session.type('print(chr(27) + "]0;title" + chr(7), end="")\r');
    await session.shows('\\u001b]0;title\\u0007\n');
    expect(session.raw()).not.toContain('\x1b]0;');
  });

  test('a deferred call is answered with text, or with JSON where it needs another type', async () => {
    const session = terminal(['repl', '-e', join(import.meta.dirname, 'fixtures/questions.mjs')]);
    await session.shows('>>> ');
    session.type('ask_name() * ask_age()\r');
    for (const [prompt, answer] of [
      ['Answer: ', 'Ann'],
      ['as JSON: ', 'two'],
      ['as JSON: ', '2'],
    ]) {
      await session.shows(prompt!);
      session.type(`${answer}\r`);
    }
    await session.shows('AnnAnn');
    expect(session.raw()).toContain('That is not JSON');
  });

  test('a line typed ahead does not approve a call', async () => {
    const session = terminal(['repl', '-e', SHOP, '-i', 'y=12321']);
    await session.shows('>>> ');
    session.type('shop_refund(5)\ry\r');
    await session.shows('[y/N] ');
    session.type('n\r');
    await session.shows('PermissionError');
    await session.shows('12321\n');
    expect(session.raw()).not.toContain('sent 5');
  });
});

describe('from a pipe', () => {
  test('reads statements, brackets, strings and blocks, and goes on after an error', async () => {
    const stdin = `
def total(items):
    amount = sum(items)

    return amount

total([1,

  2])
1 / 0
"""a

b"""
if False:
    pass

else:
    print("else")`;
    const { code, stdout, stderr } = await cli(['repl'], { stdin: stdin.replaceAll('\n', '\r\n') });
    expect({ code, stdout }).toEqual({ code: 0, stdout: "3\n'a\\n\\nb'\nelse\n" });
    expect(stderr).toMatch(/^Traceback.*ZeroDivisionError: division by zero\n$/s);
  });

  test('an input can be changed, and .reset brings it back', async () => {
    const { stdout } = await cli(['repl', '-i', 'n=1'], {
      stdin: 'n += 1\nother = n\nn\n.reset\n.vars\n.exit\n"late"',
    });
    expect(stdout).toBe('2\nn: int = 1\n');
  });

  test('a bare exit leaves, unless it is a variable', async () => {
    expect((await cli(['repl'], { stdin: 'quit = 1\nquit\nexit\n"late"' })).stdout).toBe('1\n');
  });

  test('--json gives a line for each entry', async () => {
    const { stdout } = await cli(['repl', '--json'], { stdin: 'x = 2\nx * 2\ny\n' });
    const results: unknown[] = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(results).toMatchObject([{ value: null }, { value: 4 }, { error: { type: 'NameError' } }]);
  });
});
