import * as client2 from '@modelcontextprotocol/client';
import { StdioClientTransport as Stdio2 } from '@modelcontextprotocol/client/stdio';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as Stdio1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { InMemoryTransport as Memory1 } from '@modelcontextprotocol/sdk/inMemory.js';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const INFO = { name: 'test', version: '1.0.0' };

/** Each generation's client behind one face, as the tests use it. */
export const GENERATIONS = [
  {
    name: 'v1',
    make: () => new Client1(INFO),
    pair: () => Memory1.createLinkedPair(),
    stdio: (options) => new Stdio1(options),
    call: (client, params, options?) => client.callTool(params, undefined, options),
  },
  {
    name: 'v2',
    make: () => new client2.Client(INFO),
    pair: () => client2.InMemoryTransport.createLinkedPair(),
    stdio: (options) => new Stdio2(options),
    call: (client, params, options?) => client.callTool(params, options),
  },
];

async function connected(client, transport) {
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

export async function inMemory(generation, server) {
  const [near, far] = generation.pair();
  await server.connect(far);
  return connected(generation.make(), near);
}

export function overStdio(generation, program, args: string[] = [], client = generation.make()) {
  const path = fileURLToPath(new URL(`programs/${program}`, import.meta.url));
  return connected(client, generation.stdio({ command: process.execPath, args: [path, ...args] }));
}
