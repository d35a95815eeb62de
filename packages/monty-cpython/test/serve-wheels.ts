import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { ensureWheels, TEST_WHEELS } from '../../../scripts/cpython/test-wheels.ts';

declare module 'vitest' {
  interface ProvidedContext {
    wheelsPath: string;
    /** It serves that folder, and tells at `/heard` which paths under `/canary` it has been asked for. */
    wheelsUrl: string;
  }
}

export default async function serveWheels(project: TestProject) {
  await ensureWheels();
  const heard: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    response.setHeader('access-control-allow-origin', '*');
    if (url.startsWith('/canary')) return void response.end(String(heard.push(url)));
    if (url === '/heard') return void response.end(JSON.stringify(heard));
    readFile(join(TEST_WHEELS, basename(decodeURIComponent(url)))).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  project.provide('wheelsPath', TEST_WHEELS);
  project.provide('wheelsUrl', `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  return () => void server.close();
}
