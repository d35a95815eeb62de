import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { findOnPath } from '../../../scripts/programs.ts';

export interface RedisServer {
  url: string;
  stop(): Promise<void>;
}

const ATTEMPTS = 5;

/** A real server of the caller's own, on loopback, that writes nothing to disk. */
export async function startRedis(): Promise<RedisServer> {
  const program = process.env.REDIS_SERVER_PATH || findOnPath('redis-server');
  if (!program)
    throw new Error('No redis-server was found. Run `npm test`, which installs one, or set REDIS_SERVER_PATH.');
  for (let attempt = 1; ; attempt++) {
    try {
      return await start(program, await freePort());
    } catch (error) {
      // Another test can take the port between our look and the server's start.
      if (attempt === ATTEMPTS) throw error;
    }
  }
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

function start(program: string, port: number): Promise<RedisServer> {
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--appendonly', 'no'];
  const server = spawn(program, args, { cwd: tmpdir(), stdio: ['ignore', 'pipe', 'inherit'] });
  const kill = () => void server.kill('SIGKILL');
  process.once('exit', kill);
  const closed = new Promise<void>((resolve) => server.once('close', () => resolve()));
  void closed.then(() => process.off('exit', kill));
  return new Promise((resolve, reject) => {
    let log = '';
    server.once('error', reject);
    void closed.then(() => reject(new Error(`redis-server ended:\n${log}`)));
    server.stdout.on('data', (chunk) => {
      log += chunk;
      if (!log.includes('Ready to accept connections')) return;
      resolve({
        url: `redis://127.0.0.1:${port}`,
        stop() {
          kill();
          return closed;
        },
      });
    });
  });
}
