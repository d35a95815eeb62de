// Makes the crate that we compile: the makers' source, with our patches applied and our own files laid in.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { withTemporaryFolder } from '../files.ts';
import { ENGINE_SOURCE } from '../paths.ts';
import { SetupError } from '../run.ts';
import { upstreamCrate } from './upstream.ts';

export const OUR_FILES: string = join(ENGINE_SOURCE, 'interpreter/src');
export const PATCHES: string = join(ENGINE_SOURCE, 'interpreter/patches');
export const TREE: string = join(ENGINE_SOURCE, 'interpreter/tree');

/** While it is open for editing, the tree is the source, and builds leave it alone. */
export const isTreeOpen = (): boolean => existsSync(join(TREE, '.git'));

export const INTERPRETER_SOURCES: string[] = isTreeOpen()
  ? ['interpreter/tree']
  : [
      'interpreter/src',
      'interpreter/patches',
      '../../../scripts/engine/interpreter-tree.ts',
      '../../../scripts/engine/upstream.ts',
    ];

/** Whatever the user's settings, a patch must come out and go in the same. */
export function git(folder: string, args: readonly string[], input?: string): string {
  const own = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'));
  const isolated = {
    GIT_CONFIG_GLOBAL: join(folder, '.none'),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CEILING_DIRECTORIES: dirname(folder),
  };
  const env = { ...Object.fromEntries(own), ...isolated };
  const { status, stdout, stderr, error } = spawnSync('git', args, {
    cwd: folder,
    env,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new SetupError(`\`git ${args.join(' ')}\` failed.\n${error?.message ?? stderr}`);
  return stdout;
}

export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}

/** Makes `to` hold what `from` holds. Cargo goes by dates, so a file that is already right is not written. */
export function mirror(from: string, to: string): void {
  const wanted = new Set(filesUnder(from));
  for (const file of filesUnder(to)) if (!wanted.has(file)) rmSync(join(to, file));
  for (const file of wanted) {
    const [content, target] = [readFileSync(join(from, file)), join(to, file)];
    if (existsSync(target) && content.equals(readFileSync(target))) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content);
  }
}

/** Their Rust tests are not built here, and our code is held to clippy's usual lints and not to their stricter ones. */
function trimManifest(manifest: string): string {
  const isUnwanted = (table: string): boolean => /^\[(\[test\]|dev-dependencies|lints\.clippy)/.test(table);
  return manifest
    .split(/^(?=\[)/m)
    .filter((table) => !isUnwanted(table))
    .join('')
    .replace(/^resolver = .*\n/m, '');
}

export async function copyUpstream(into: string): Promise<void> {
  const upstream = await upstreamCrate();
  for (const name of ['src', 'README.md']) cpSync(join(upstream, name), join(into, name), { recursive: true });
  writeFileSync(join(into, 'Cargo.toml'), trimManifest(readFileSync(join(upstream, 'Cargo.toml'), 'utf8')));
}

export function applyPatches(tree: string, afterEach?: (patch: string) => void): void {
  for (const patch of filesUnder(PATCHES)) {
    git(tree, ['apply', '--whitespace=nowarn', join(PATCHES, patch)]);
    afterEach?.(patch);
  }
}

export async function refreshTree(): Promise<void> {
  if (isTreeOpen()) return;
  await withTemporaryFolder(async (fresh) => {
    await copyUpstream(fresh);
    applyPatches(fresh);
    cpSync(OUR_FILES, join(fresh, 'src'), { recursive: true });
    mirror(fresh, TREE);
  });
}
