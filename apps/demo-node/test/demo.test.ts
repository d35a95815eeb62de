import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const DEMO = fileURLToPath(new URL('..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'demo '));
afterAll(() => rmSync(folder, { recursive: true }));

function start(...args: string[]) {
  const env = { ...process.env, INIT_CWD: folder };
  return spawnSync(process.execPath, ['--import', 'tsx', 'src/main.ts', ...args], { cwd: DEMO, env, encoding: 'utf8' });
}

test('shows the code, the calls, the output and the value, and leaves the folder as it was', () => {
  const { status, stdout } = start();
  expect(stdout).toContain('months = sales_months()');
  expect(stdout).toContain('on the native backend');
  expect(stdout.match(/→ sales_export_csv/g)).toHaveLength(3);
  expect(stdout).toMatch(/^North +[\d,.]+ +\d+% of target$/m);
  expect(stdout).toContain('/data/report.md, added in the overlay');
  expect(stdout).toContain("{'orders': 360,");
  expect(status).toBe(0);
  expect(readdirSync(join(DEMO, 'data'))).toEqual(['targets.csv']);
});

test.each(['utf8', 'utf16le'] as const)("runs the user's own file, saved as %s with a BOM", (encoding) => {
  writeFileSync(join(folder, 'my.py'), '\ufeffprint("é", len(sales_months()))\r\n1 / 0\r\n', encoding);
  const { status, stdout } = start('my.py');
  expect(stdout).toContain('é 3\n');
  expect(stdout).toContain('File "my.py", line 2');
  expect(status).toBe(1);
});

test('names a file that is not there', () => {
  const { status, stderr } = start('missing.py');
  expect(stderr).toMatch(/^Cannot read .*missing\.py/);
  expect(status).toBe(2);
});
