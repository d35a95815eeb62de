import { createMcpServer } from '@monty-sdk/agents/mcp';
import { MontyRuntime } from '@monty-sdk/runtime';
import manifest from '../../package.json' with { type: 'json' };
import type { Flags } from '../arguments.ts';
import { EXIT } from '../exit.ts';
import { STDIN } from '../files.ts';
import { showFailure, writeLine } from '../output.ts';
import { denyAll } from '../prompt/approvals.ts';
import { setUp } from '../setup.ts';
import { stopOn, stopped } from '../stop.ts';

export async function mcp(flags: Flags): Promise<number> {
  const { options, inputs } = await setUp(flags, [STDIN]);
  const makeRuntime = (): MontyRuntime =>
    new MontyRuntime({ ...options, inputs, stubs: stubsFor(inputs), onApproval: denyAll });
  // Check the options now. A client shows the reason if the launch fails, but not if the first call does.
  await makeRuntime().dispose();

  const onError = (error: unknown): void => showFailure(error, false);
  const server = createMcpServer(makeRuntime, { version: manifest.version, onError });
  const { serveStdio, StdioServerTransport } = await import('@modelcontextprotocol/server/stdio');
  const transport = new StdioServerTransport();
  const ended = new Promise<void>((resolve) => {
    const close = transport.close.bind(transport);
    // `serveStdio` overwrites `onclose`, and has no other way to tell us that the client has gone.
    transport.close = () => close().then(resolve);
    stopped.addEventListener('abort', () => resolve());
  });
  stopOn('SIGINT', 'SIGTERM');
  serveStdio(server.factory, { transport, onerror: onError });
  if (process.stdin.isTTY) writeLine('stderr', 'Waiting for an MCP client on standard input. Ctrl-C leaves.');
  await ended;
  await server.dispose();
  return EXIT.ok;
}

/** The prompt shows the stubs, which is how the model learns that the inputs exist. */
function stubsFor(inputs: Record<string, unknown>): string | undefined {
  const names = Object.keys(inputs);
  return names.length > 0 ? ['from typing import Any', ...names.map((name) => `${name}: Any`)].join('\n') : undefined;
}
