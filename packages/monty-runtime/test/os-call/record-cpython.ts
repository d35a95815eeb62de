// Records what CPython does in each scenario, so that the tests need no Python. On Linux, with Python 3.13 or later:
//   npx tsx test/os-call/record-cpython.ts [python]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, SCENARIOS, scriptOf, transcriptOf } from './scenarios.ts';

const python = process.argv[2] ?? 'python3';

function record(steps: string[]) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'monty-cpython-')));
  try {
    const stdout = execFileSync(python, ['-I', '-X', 'utf8', '-'], { cwd: root, input: scriptOf(steps, root) });
    return transcriptOf(steps, stdout.toString().replaceAll(root, ROOT));
  } finally {
    rmSync(root, { recursive: true });
  }
}

const recording = {
  version: execFileSync(python, ['--version']).toString().trim(),
  transcripts: Object.fromEntries(SCENARIOS.map(({ name, steps }) => [name, record(steps)])),
};
writeFileSync(new URL('fixtures/cpython.json', import.meta.url), `${JSON.stringify(recording, null, 2)}\n`);
