// The demo's agent server in a process of its own, for its test and its benchmark.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './paths.ts';

export interface Replica {
  /** With a body it is a POST. */
  request<Body>(path: string, body?: unknown): Promise<{ code: number; body: Body }>;
  output(): string;
  kill(): Promise<void>;
}

export async function startReplica(env: NodeJS.ProcessEnv): Promise<Replica> {
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/agent/main.ts'], {
    cwd: join(ROOT, 'apps/demo-node'),
    env: { ...process.env, ...env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = new Promise<void>((resolve) => child.once('close', () => resolve()));
  let output = '';
  const origin = await new Promise<string>((resolve, reject) => {
    void closed.then(() => reject(new Error('The agent server ended before it listened.')));
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const found = /http:\S+(?= )/.exec(output);
      if (found) resolve(found[0]);
    });
  });
  return {
    async request<Body>(path: string, body?: unknown) {
      const response = await fetch(origin + path, body ? { method: 'POST', body: JSON.stringify(body) } : {});
      return { code: response.status, body: (await response.json()) as Body };
    },
    output: () => output,
    kill() {
      child.kill('SIGKILL');
      return closed;
    },
  };
}
