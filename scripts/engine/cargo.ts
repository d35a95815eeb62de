import { download } from '../download.ts';
import { ENGINE_SOURCE } from '../paths.ts';
import { announce, run } from '../run.ts';
import { refreshTree } from './interpreter-tree.ts';
import { toolchainEnvironment, toolchainOutput } from './toolchain.ts';

let ready: Promise<void> | undefined;

/** Cargo cannot read the workspace until the interpreter's tree is there. */
async function prepare(): Promise<void> {
  const env = await toolchainEnvironment();
  announce('Fetching the locked crates, and patching the interpreter (seconds)');
  await refreshTree();
  await download('cargo', ['fetch', '--locked', '--quiet'], { cwd: ENGINE_SOURCE, env });
}

/** Runs cargo on the engine. */
export async function cargo(args: readonly string[], extraEnv: NodeJS.ProcessEnv = {}): Promise<void> {
  await (ready ??= prepare());
  await run('cargo', args, { cwd: ENGINE_SOURCE, env: { ...(await toolchainEnvironment()), ...extraEnv } });
}

export async function cargoOutput(args: readonly string[]): Promise<string> {
  await (ready ??= prepare());
  return toolchainOutput('cargo', args, ENGINE_SOURCE);
}
