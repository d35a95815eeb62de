import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { CORE, CPYTHON } from './paths.ts';
import { fastMcpPython, pythonEnvironment } from './python-environment.ts';
import { announce, main, run } from './run.ts';

const PYTHON = join(CORE, 'python');

const FASTMCP_SERVER = '../../monty-agents/test/programs/records_server.py';

await main(async () => {
  const tool = await pythonEnvironment(['ruff==0.17.8', 'mypy==2.5.0']);
  announce('Checking the Python with ruff and mypy');
  const guest = { cwd: join(CPYTHON, 'python') };
  await run(tool('ruff'), ['check'], guest);
  await run(tool('ruff'), ['format', '--check'], guest);
  await run(tool('mypy'), ['.'], guest);

  const folders = [
    '.',
    '../upgrade',
    '../../../scripts/python',
    '../engine/session/python',
    '../engine/worker/training.py',
    '../../monty-runtime/test/compat/record.py',
    '../../../bench',
    FASTMCP_SERVER,
  ];
  await run(tool('ruff'), ['check', '--config', 'pyproject.toml', ...folders], { cwd: PYTHON });
  await run(tool('ruff'), ['format', '--check', '--config', 'pyproject.toml', ...folders], { cwd: PYTHON });
  await run(tool('mypy'), ['--python-executable', await fastMcpPython(), FASTMCP_SERVER], { cwd: PYTHON });

  // With `modules` on its path, mypy would take them for the standard library. Only the private ones must be found.
  const importable = mkdtempSync(join(tmpdir(), 'monty-mypy-'));
  try {
    for (const name of readdirSync(join(PYTHON, 'modules')).filter((entry) => entry.startsWith('_'))) {
      cpSync(join(PYTHON, 'modules', name), join(importable, name), { recursive: true });
    }
    const env = { ...process.env, MYPYPATH: [importable, CORE].join(delimiter) };
    await run(tool('mypy'), ['--exclude', '^cpython/', '.', '../upgrade'], { cwd: PYTHON, env });
  } finally {
    rmSync(importable, { recursive: true, force: true });
  }
});
