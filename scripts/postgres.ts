// A real PostgreSQL for the tests and the benchmarks.
import { execFile, spawn, type SpawnOptions } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port.ts';
import { CACHE } from './paths.ts';
import { findOnPath, isExecutable } from './programs.ts';

export interface PostgresServer {
  url: string;
  stop(): Promise<void>;
}

export const POSTGRES_PREFIX: string = join(CACHE, 'postgres');

/** Debian keeps the server off PATH. */
const DEBIAN = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
const ACCOUNT = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
const ATTEMPTS = 5;

export function findPostgres(): string | undefined {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version)) : [];
  const installed = [...debian, POSTGRES_PREFIX].map((prefix) => join(prefix, 'bin/postgres'));
  return process.env.POSTGRES_PATH || (findOnPath('postgres') ?? installed.find(isExecutable));
}

/**
 * A new, empty server of the caller's own, on loopback.
 * @param isDurable Whether a commit waits for the disk, as it does in production.
 */
export async function startPostgres(isDurable: boolean = false): Promise<PostgresServer> {
  const found = findPostgres();
  if (!found) throw new Error('No PostgreSQL was found. Run `npm test`, which installs one, or set POSTGRES_PATH.');
  const program = realpathSync(found);
  const folder = mkdtempSync(join(tmpdir(), 'monty-postgres-'));
  if (ACCOUNT) chownSync(folder, ACCOUNT.uid, ACCOUNT.gid);
  const options = { ...ACCOUNT, cwd: folder, env: { LC_ALL: 'C' } };
  const init = ['--pgdata', folder, '--username=monty', '--auth=trust', '--encoding=UTF8', '--no-sync'];
  await promisify(execFile)(join(dirname(program), 'initdb'), init, options);
  for (let attempt = 1; ; attempt++) {
    const port = await freePort();
    const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-c', `fsync=${isDurable}`];
    try {
      const stop = await serve(program, args, options);
      return {
        url: `postgres://monty@127.0.0.1:${port}/postgres`,
        stop: () => stop().then(() => rmSync(folder, { recursive: true })),
      };
    } catch (error) {
      // Another test can take the port between our look and the server's start.
      if (attempt === ATTEMPTS) throw error;
    }
  }
}

/** Gives the function that stops it. */
function serve(program: string, args: string[], options: SpawnOptions): Promise<() => Promise<void>> {
  const server = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const quit = (): void => void server.kill('SIGQUIT');
  process.once('exit', quit);
  const closed = new Promise<void>((resolve) => server.once('close', () => resolve()));
  void closed.then(() => process.off('exit', quit));
  return new Promise((resolve, reject) => {
    let log = '';
    server.once('error', reject);
    void closed.then(() => reject(new Error(`postgres ended:\n${log}`)));
    server.stderr.on('data', (chunk) => {
      log += chunk;
      if (!log.includes('ready to accept connections')) return;
      resolve(() => {
        quit();
        return closed;
      });
    });
  });
}
