import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createClient } from 'redis';
import { freePort } from '../../../scripts/free-port.ts';
import { findOnPath } from '../../../scripts/programs.ts';

export interface RedisServer {
  url: string;
  stop(): Promise<void>;
}

const ATTEMPTS = 5;
const SLOTS = 16_384;

/** A real server of the caller's own, on loopback, that writes nothing to disk. */
export async function startRedis(moreArgs: () => Promise<string[]> = async () => []): Promise<RedisServer> {
  const program = process.env.REDIS_SERVER_PATH || findOnPath('redis-server');
  if (!program)
    throw new Error('No redis-server was found. Run `npm test`, which installs one, or set REDIS_SERVER_PATH.');
  for (let attempt = 1; ; attempt++) {
    try {
      return await start(program, await freePort(), await moreArgs());
    } catch (error) {
      // Another test can take the port between our look and the server's start.
      if (attempt === ATTEMPTS) throw error;
    }
  }
}

/** Three masters that share the slots. The `url` is that of the first. */
export async function startRedisCluster(): Promise<RedisServer> {
  const folder = mkdtempSync(join(tmpdir(), 'monty-cluster-'));
  const nodes = await Promise.all(
    [0, 1, 2].map(async (index) => {
      let busPort = '';
      const server = await startRedis(async () => {
        busPort = String(await freePort());
        const config = join(folder, `${busPort}.conf`);
        return ['--cluster-enabled', 'yes', '--cluster-port', busPort, '--cluster-config-file', config];
      });
      const client = await createClient({ url: server.url }).connect();
      const [first, last] = [index, index + 1].map((third) => Math.round((SLOTS * third) / 3));
      await client.sendCommand(['CLUSTER', 'ADDSLOTSRANGE', String(first), String(last! - 1)]);
      return { server, client, address: ['127.0.0.1', new URL(server.url).port, busPort] };
    }),
  );
  for (const { address } of nodes.slice(1)) await nodes[0]!.client.sendCommand(['CLUSTER', 'MEET', ...address]);
  for (const { client } of nodes) {
    while (!(await client.clusterInfo()).includes('cluster_state:ok')) await setTimeout(50);
    await client.close();
  }
  return {
    url: nodes[0]!.server.url,
    async stop() {
      await Promise.all(nodes.map(({ server }) => server.stop()));
      rmSync(folder, { recursive: true });
    },
  };
}

function start(program: string, port: number, moreArgs: string[]): Promise<RedisServer> {
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--appendonly', 'no', ...moreArgs];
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
