// Two servers on loopback, and so two origins. They are the only addresses that any test connects to.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    origins: [home: string, other: string];
  }
}

export interface Visit {
  origin: string;
  method: string;
  path: string;
  headers: Record<string, string>;
  body: string;
  closed: boolean;
}

/** By the `tag` in the query, so that tests which run at once do not see each other's. */
const visits = new Map<string | null, Visit[]>();

async function serve(request: IncomingMessage, response: ServerResponse) {
  const { method = '', headers } = request;
  const { origin, pathname: path, searchParams: query } = new URL(request.url!, `http://${headers.host}`);
  response.setHeader('access-control-allow-origin', '*');
  response.setHeader('access-control-expose-headers', '*');
  response.setHeader('access-control-allow-methods', '*');
  response.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? '*');
  if (method === 'OPTIONS') return response.end();
  const seen = visits.get(query.get('tag')) ?? [];
  if (path === '/visits') return response.end(JSON.stringify(seen));

  const visit = { origin, method, path, headers, body: await text(request), closed: false } as Visit;
  visits.set(query.get('tag'), [...(visits.get(query.get('tag')) ?? []), visit]);
  response.on('close', () => (visit.closed = true));
  response.statusCode = Number(query.get('status') ?? 200);
  response.setHeader('content-type', query.get('type') ?? 'text/plain');

  switch (path.split('/').at(-1)) {
    case 'bytes':
      return response.end(Buffer.from(query.get('hex')!, 'hex'));
    case 'echo':
      response.setHeader('x-seen', headers.authorization ?? '').setHeader('set-cookie', 'session=1');
      return response.end(JSON.stringify(visit));
    case 'redirect':
      return response.writeHead(Number(query.get('status') ?? 302), { location: query.get('to') ?? request.url }).end();
    case 'gzip':
      return response.setHeader('content-encoding', 'gzip').end(gzipSync('a'.repeat(Number(query.get('size')))));
    case 'endless': {
      const timer = setInterval(() => response.write('a'.repeat(Number(query.get('size')))), 5);
      return response.on('close', () => clearInterval(timer));
    }
    case 'silent':
      return;
    case 'reset':
      return response.destroy();
    default:
      return response.end('hello');
  }
}

export default async function start(project: TestProject) {
  const listen = () => createServer((request, response) => void serve(request, response)).listen(0, '127.0.0.1');
  const servers = [listen(), listen()];
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const [home, other] = servers.map((server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  project.provide('origins', [home!, other!]);
  return () => servers.forEach((server) => server.close().closeAllConnections());
}
