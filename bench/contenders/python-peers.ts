import { execFileSync, spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { download } from '../../scripts/download.ts';
import { CACHE } from '../../scripts/paths.ts';
import { findOnPath } from '../../scripts/programs.ts';
import { announce, run } from '../../scripts/run.ts';
import { type Batch, batchOf } from '../measure.ts';
import { ROWS, type Workload } from '../workloads.ts';
import { type Contender, NAMES } from './contender.ts';

const PEER = 'pydantic-monty==1.4.0';
const SCRIPT = fileURLToPath(new URL('python_peer.py', import.meta.url));

/** The interpreter itself, since a version manager's shim would be timed too. */
function findPython(): string {
  const python = findOnPath('python3', 'python');
  if (!python) throw new Error('there is no python3 on PATH');
  return execFileSync(python, ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
}

async function startPeer(name: string, python: string, engine: string): Promise<Contender> {
  const child = spawn(python, [SCRIPT, engine], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function read<T>(): Promise<T> {
    const line = await lines.next();
    if (line.done) throw new Error(`${name} stopped`);
    return JSON.parse(line.value) as T;
  }
  const batch =
    ({ kind, code }: Workload): Batch =>
    (repeats) => {
      child.stdin.write(
        `${JSON.stringify({ kind, code, repeats, inputs: kind === 'rows' ? { rows: ROWS } : undefined })}\n`,
      );
      return read();
    };
  return { name, version: await read(), batch, dispose: () => child.stdin.end() };
}

export async function pydanticPython(): Promise<Contender> {
  const folder = join(CACHE, 'bench', PEER);
  const python = join(folder, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  if (!existsSync(join(folder, 'installed'))) {
    announce(`Installing ${PEER} (seconds, once)`);
    await run(findPython(), ['-m', 'venv', '--clear', folder]);
    await download(python, ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', PEER]);
    writeFileSync(join(folder, 'installed'), '');
  }
  return startPeer(NAMES.pydanticPython, python, 'monty');
}

export async function cpython(): Promise<Contender> {
  const python = findPython();
  const peer = await startPeer(NAMES.cpython, python, 'cpython');
  return {
    ...peer,
    batch(workload) {
      if (workload.kind === 'compute') return peer.batch(workload);
      if (workload.kind !== 'one-shot') return undefined;
      return batchOf(() => Number(execFileSync(python, ['-I', '-S', '-c', `print(${workload.code})`])));
    },
  };
}
