import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { condaInstall, download, DOWNLOAD_TIMEOUT_MS } from '../download.ts';
import { CACHE } from '../paths.ts';
import { findOnPath } from '../programs.ts';
import { announce, SetupError } from '../run.ts';

export const RUST_VERSION = '1.96.0';
export const WASM_TARGET = 'wasm32-unknown-unknown';
export const TARGET_DIR: string = join(CACHE, 'target');
const CONDA_PREFIX = join(CACHE, `rust-${RUST_VERSION}`);
const CONDA_BIN = join(CONDA_PREFIX, process.platform === 'win32' ? 'Library/bin' : 'bin');

/** What a program printed, or nothing if it failed. Rustup must not start a download of its own here. */
function ask(program: string, args: string[]): string {
  const env = { ...process.env, RUSTUP_AUTO_INSTALL: '0' };
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', env, timeout: 30_000 });
  return status === 0 ? stdout.trim() : '';
}

function isComplete(rustc: string): boolean {
  if (!ask(rustc, ['--version']).startsWith(`rustc ${RUST_VERSION} `)) return false;
  const root = ask(rustc, ['--print', 'sysroot']);
  return existsSync(join(root, 'lib/rustlib', WASM_TARGET));
}

function findInstalled(): string | undefined {
  const candidates = [
    () => join(CONDA_BIN, 'rustc'),
    () => ask('rustup', ['which', '--toolchain', RUST_VERSION, 'rustc']),
    () => findOnPath('rustc'),
  ];
  for (const candidate of candidates) {
    const rustc = candidate();
    if (rustc && isComplete(rustc)) return dirname(rustc);
  }
  return undefined;
}

/** Neither touches the user's default toolchain. Micromamba goes first, since it writes only to our cache. */
const INSTALLERS: Record<string, () => Promise<void>> = {
  micromamba: () => condaInstall(CONDA_PREFIX, [`rust=${RUST_VERSION}`, `rust-std-${WASM_TARGET}=${RUST_VERSION}`]),
  rustup() {
    const parts = `--profile minimal --no-self-update --target ${WASM_TARGET} --component clippy,rustfmt,llvm-tools`;
    return download('rustup', ['toolchain', 'install', RUST_VERSION, ...parts.split(' ')]);
  },
};

async function install(): Promise<string> {
  const failures: string[] = [];
  for (const [tool, installRust] of Object.entries(INSTALLERS)) {
    if (!findOnPath(tool)) continue;
    announce(`Installing Rust ${RUST_VERSION} with ${tool}, beside any that you have (about a minute, once)`);
    try {
      await installRust();
      const folder = findInstalled();
      if (folder) return folder;
      failures.push(`${tool} finished, but left no working Rust ${RUST_VERSION}.`);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      failures.push(error.message);
    }
  }
  throw new SetupError(
    [`Rust ${RUST_VERSION} could not be installed. It needs rustup or micromamba.`, ...failures].join('\n'),
  );
}

let environment: Promise<NodeJS.ProcessEnv> | undefined;

async function prepare(): Promise<NodeJS.ProcessEnv> {
  const folder = findInstalled() ?? (await install());
  return { ...process.env, CARGO_TARGET_DIR: TARGET_DIR, PATH: folder + delimiter + (process.env.PATH ?? '') };
}

/** What the Rust programs run in. It installs the toolchain first if need be. */
export function toolchainEnvironment(): Promise<NodeJS.ProcessEnv> {
  return (environment ??= prepare());
}

export async function toolchainOutput(
  program: 'cargo' | 'rustc',
  args: readonly string[],
  cwd: string,
): Promise<string> {
  const options = { cwd, env: await toolchainEnvironment(), maxBuffer: Infinity, timeout: DOWNLOAD_TIMEOUT_MS };
  const { status, stdout, stderr } = spawnSync(program, args, { ...options, encoding: 'utf8' });
  if (status !== 0) throw new SetupError(`\`${[program, ...args].join(' ')}\` failed.\n${stderr}`);
  return stdout.trim();
}
