// Finds or installs the real browser and the real servers that the tests need. No test is skipped for want of one.
import { join } from 'node:path';
import { findChromium } from './chromium.ts';
import { condaInstall, download } from './download.ts';
import { CACHE, ROOT } from './paths.ts';
import { findPostgres, POSTGRES_PREFIX } from './postgres.ts';
import { findOnPath, isExecutable } from './programs.ts';
import { announce, SetupError } from './run.ts';

const REDIS_PREFIX = join(CACHE, 'redis');

/** Gives nothing if this way is not open on this machine. */
type Installer = () => Promise<void> | undefined;

/** Only as root, as in a container. On a person's own machine, system packages are theirs to install. */
function apt(name: string): Installer {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  return () => {
    if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return undefined;
    return download('apt-get', ['update', '-qq'], options).then(() =>
      download('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], options),
    );
  };
}

async function ensure(
  name: string,
  find: () => string | undefined,
  ways: Installer[],
  remedy: string,
): Promise<string> {
  if (!find()) announce(`Installing ${name} for the tests (a minute or two, once)`);
  for (const install of ways) {
    if (!find()) await install()?.catch((error: Error) => console.error(error.message));
  }
  const path = find();
  if (!path) throw new SetupError(`The tests need ${name}, and it could not be installed. ${remedy}`);
  return path;
}

export function ensureChromium(): Promise<string> {
  const playwright = [join(ROOT, 'node_modules/playwright/cli.js'), 'install', '--no-shell', 'chromium'];
  const ways = [apt('chromium'), () => download(process.execPath, playwright)];
  return ensure('Chromium', findChromium, ways, 'Install Chromium or Chrome, and put it on PATH or in CHROMIUM_PATH.');
}

export function ensureFirefox(): Promise<string> {
  const find = (): string | undefined => process.env.FIREFOX_PATH || findOnPath('firefox', 'firefox-esr');
  return ensure('Firefox', find, [apt('firefox-esr')], 'Install it, and put it on PATH or in FIREFOX_PATH.');
}

/** A program from conda-forge, kept in the cache. @param spec Such as `nodejs=22`. */
export function ensureFromConda(spec: string, program: string, ...others: string[]): Promise<string> {
  const prefix = join(CACHE, spec.replace('=', '-'));
  const find = (): string | undefined => [join(prefix, 'bin', program)].find(isExecutable);
  const install: Installer = () => (findOnPath('micromamba') ? condaInstall(prefix, [spec, ...others]) : undefined);
  return ensure(spec, find, [install], 'It comes from conda-forge, so put micromamba on PATH.');
}

export function ensureRedis(): Promise<string> {
  const find = (): string | undefined =>
    process.env.REDIS_SERVER_PATH ||
    (findOnPath('redis-server') ?? [join(REDIS_PREFIX, 'bin/redis-server')].find(isExecutable));
  const ways: Installer[] = [
    () => (findOnPath('micromamba') ? condaInstall(REDIS_PREFIX, ['redis-server']) : undefined),
    apt('redis-server'),
    () => (findOnPath('brew') ? download('brew', ['install', 'redis']) : undefined),
  ];
  const remedy = 'Install it (`sudo apt-get install redis-server`), and put it on PATH or in REDIS_SERVER_PATH.';
  return ensure('redis-server', find, ways, remedy);
}

export function ensurePostgres(): Promise<string> {
  // Debian's comes first, since root runs the server as another user, who cannot read root's cache.
  const ways: Installer[] = [
    apt('postgresql'),
    () => (findOnPath('micromamba') ? condaInstall(POSTGRES_PREFIX, ['postgresql']) : undefined),
  ];
  const remedy = 'Install it (`sudo apt-get install postgresql`), and put `postgres` on PATH or in POSTGRES_PATH.';
  return ensure('PostgreSQL', findPostgres, ways, remedy);
}
