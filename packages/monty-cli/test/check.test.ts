import { expect, test } from 'vitest';
import { cli, folderWith, SHOP } from './command.ts';

test('reports each file as an editor expects, and runs none', async () => {
  const cwd = folderWith({ 'good.py': 'print(sum(map(len, ["ab"])))', 'bad.py': 'print("ran")\nprint(totl)\n' });
  const { code, stdout, stderr } = await cli(['check', 'good.py', 'bad.py'], { cwd });
  expect(stdout).toMatch(/^bad\.py:2:7: error: .*totl.* \[unresolved-reference\]\n$/);
  expect({ code, stderr }).toEqual({ code: 1, stderr: '1 error, 0 warnings.\n' });
});

test('knows display, the inputs, and the functions and preambles of extensions', async () => {
  const result = await cli(['check', '-e', SHOP, '-i', 'n=1'], { stdin: 'display(shop_price("tea") * n, CURRENCY)' });
  expect(result).toMatchObject({ code: 0, stdout: '', stderr: expect.stringContaining('No problems found.') });
});

test('--json lists the diagnostics', async () => {
  const { code, stdout } = await cli(['check', '--json', '-e', SHOP], { stdin: '\nshop_price(5)' });
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    status: 'error',
    diagnostics: [{ file: '<stdin>', rule: 'invalid-argument-type', severity: 'error', line: 2, column: 12 }],
  });
});

test('a script past a limit is 3', async () => {
  const result = await cli(['check', '-l', 'sourceBytes=5'], { stdin: 'print("too long")' });
  expect(result).toMatchObject({ code: 3, stderr: expect.stringContaining('sourceBytes') });
});
