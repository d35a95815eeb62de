import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { download } from './download.ts';
import { CACHE } from './paths.ts';
import { announce, run } from './run.ts';

/** A virtual environment in the cache with these packages. Gives a function that finds a program in it. */
export async function pythonEnvironment(packages: readonly string[]): Promise<(program: string) => string> {
  const folder = join(CACHE, `python-${packages.join('-').replaceAll('==', '-')}`);
  const pathOf = (program: string): string => join(folder, process.platform === 'win32' ? 'Scripts' : 'bin', program);
  const stamp = join(folder, 'installed');
  if (!existsSync(stamp)) {
    announce(`Installing ${packages.join(' and ')} (needs Python 3.11 or later)`);
    await run('python3', ['-m', 'venv', folder], {});
    await download(pathOf('pip'), ['install', '--quiet', ...packages]);
    writeFileSync(stamp, '');
  }
  return pathOf;
}

/** A Python that has FastMCP, whose servers the MCP tests call. */
export async function fastMcpPython(): Promise<string> {
  return (await pythonEnvironment(['fastmcp==4.2.10']))('python');
}
