import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CACHE, CORE } from './paths.ts';
import { announce, main, run } from './run.ts';

const TOOLS = ['ruff==0.17.8', 'mypy==2.5.0'];
const ENVIRONMENT = join(CACHE, `python-${TOOLS.join('-').replaceAll('==', '-')}`);
const PYTHON = join(CORE, 'python');

const tool = (name: string): string => join(ENVIRONMENT, process.platform === 'win32' ? 'Scripts' : 'bin', name);

await main(async () => {
  if (!existsSync(tool('mypy')) || !existsSync(tool('ruff'))) {
    announce('Installing ruff and mypy (needs Python 3.11 or later)');
    await run('python3', ['-m', 'venv', ENVIRONMENT], {});
    await run(tool('pip'), ['install', '--quiet', ...TOOLS], {});
  }
  announce('Checking the Python with ruff and mypy');
  const folders = [
    '.',
    '../engine/session/python',
    '../engine/worker/training.py',
    '../../monty-runtime/test/compat/record.py',
    '../../../bench',
  ];
  await run(tool('ruff'), ['check', '--config', 'pyproject.toml', ...folders], { cwd: PYTHON });
  await run(tool('ruff'), ['format', '--check', '--config', 'pyproject.toml', ...folders], { cwd: PYTHON });

  // With `modules` on its path, mypy would take them for the standard library. Only the private ones must be found.
  const importable = mkdtempSync(join(tmpdir(), 'monty-mypy-'));
  try {
    for (const name of readdirSync(join(PYTHON, 'modules')).filter((entry) => entry.startsWith('_'))) {
      cpSync(join(PYTHON, 'modules', name), join(importable, name), { recursive: true });
    }
    await run(tool('mypy'), ['.'], { cwd: PYTHON, env: { ...process.env, MYPYPATH: importable } });
  } finally {
    rmSync(importable, { recursive: true, force: true });
  }
});
