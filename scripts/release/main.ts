// The steps of `.github/workflows/release.yml`. Each also runs by hand, from the repository's root:
//   systems                     prints the build matrix
//   native SYSTEM FOLDER        builds this machine's worker and addon into FOLDER/SYSTEM
//   portable FOLDER             builds the wasm files and the notices into FOLDER
//   pack FOLDER [SYSTEM...]     packs FOLDER with these systems, or with all, into one tarball
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildEngine } from '../engine/cache.ts';
import { installFiles } from '../files.ts';
import { assemblePackage } from '../package/assemble.ts';
import { CORE, ROOT } from '../paths.ts';
import { main, run, SetupError } from '../run.ts';
import { turbo } from '../turbo.ts';
import { faultsIn, SYSTEMS } from './systems.ts';

const BUILT = join(CORE, 'dist/engine');
const THIS_SYSTEM = `${process.platform}-${process.arch}`;
const NAMES = SYSTEMS.map(({ name }) => name);

function check(folder: string, systems: readonly string[]): void {
  const unknown = systems.filter((system) => !NAMES.includes(system));
  if (unknown.length > 0)
    throw new SetupError(`A release has no ${unknown.join(' or ')}. It has: ${NAMES.join(', ')}.`);
  const faults = faultsIn(folder, systems);
  if (faults.length > 0) throw new SetupError(faults.join('\n'));
}

async function native(system: string, folder: string): Promise<void> {
  if (system.replace('-musl', '') !== THIS_SYSTEM) throw new SetupError(`${THIS_SYSTEM} cannot build for ${system}.`);
  await buildEngine(['worker', 'addon'], 'tuned');
  installFiles(join(BUILT, THIS_SYSTEM), join(folder, system));
  check(folder, [system]);
}

async function portable(folder: string): Promise<void> {
  await buildEngine(['wasm', 'checker', 'notices'], 'tuned');
  cpSync(BUILT, folder, { recursive: true, filter: (path) => path !== join(BUILT, THIS_SYSTEM) });
}

async function pack(folder: string, systems: readonly string[]): Promise<void> {
  check(folder, systems);
  const isLeftOut = (path: string): boolean =>
    NAMES.some((name) => path === join(folder, name) && !systems.includes(name));
  for (const stale of [BUILT, join(ROOT, 'dist/engine')]) rmSync(stale, { recursive: true, force: true });
  mkdirSync(BUILT, { recursive: true });
  cpSync(folder, BUILT, { recursive: true, filter: (path) => !isLeftOut(path) });
  // Files lose their mode on the way between a workflow's jobs, and an installed copy may be read-only.
  await run('chmod', ['-R', 'a+x', ...systems.map((system) => join(BUILT, system))]);
  await turbo(['build', '--filter=./packages/*', '--output-logs=errors-only']);
  await assemblePackage();
  await run('npm', ['pack', '--ignore-scripts', '--loglevel=warn'], { cwd: ROOT });
}

await main(async () => {
  const [step, first, ...others] = process.argv.slice(2);
  if (step === 'systems') return console.log(JSON.stringify(SYSTEMS));
  if (step === 'native' && first && others[0]) return native(first, others[0]);
  if (step === 'portable' && first) return portable(first);
  if (step === 'pack' && first) return pack(join(first, '.'), others.length > 0 ? others : NAMES);
  throw new SetupError('Usage: systems | native SYSTEM FOLDER | portable FOLDER | pack FOLDER [SYSTEM...]');
});
