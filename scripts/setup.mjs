// The first step of `npm start`, `npm test` and `npm run build`. It is JavaScript because nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const INSTALL_TIMEOUT_MS = 10 * 60_000;
const WINDOWS = process.platform === 'win32';
const root = new URL('..', import.meta.url);
const manifest = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

/** @type {(message: string) => never} */
const stop = (message) => {
  console.error(message);
  process.exit(1);
};

/** @type {(program: string) => boolean} */
const has = (program) => !spawnSync(program, ['--version'], { stdio: 'ignore', timeout: 30_000 }).error;

if (Number.parseInt(process.versions.node) < 20)
  stop(`monty-sdk needs Node 20 or later, and this is ${process.version}.`);

if (!has('micromamba') && !has('rustup')) {
  const install = WINDOWS
    ? 'winget install Rustlang.Rustup'
    : "curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh";
  stop(
    `The engine is built with Rust, which needs rustup or micromamba, and neither is on PATH. To install rustup:\n\n  ${install}`,
  );
}

if (!WINDOWS && !has('cc')) {
  const install = process.platform === 'darwin' ? 'xcode-select --install' : 'sudo apt-get install build-essential';
  stop(`Rust links with a C compiler, and there is no cc on PATH. To install one:\n\n  ${install}`);
}

const lockfile = readFileSync(new URL('pnpm-lock.yaml', root), 'utf8');
const installed = new URL('node_modules/.installed-lockfile', root);

if (!existsSync(installed) || readFileSync(installed, 'utf8') !== lockfile) {
  console.error('▸ Installing the dependencies (about a minute, once)');
  const args = ['--yes', manifest.packageManager, 'install', '--frozen-lockfile', '--ignore-scripts', '--prod=false'];
  const { status, error } = spawnSync('npx', [...args, '--loglevel=error', '--config.confirm-modules-purge=false'], {
    cwd: fileURLToPath(root),
    stdio: ['ignore', 2, 2],
    shell: WINDOWS,
    timeout: INSTALL_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  if (status !== 0)
    stop(`The dependencies could not be installed${error ? `: ${error.message}` : ''}. Check the network.`);
  writeFileSync(installed, lockfile);
}
