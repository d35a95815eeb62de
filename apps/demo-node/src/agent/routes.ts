import type { IncomingMessage, RequestListener } from 'node:http';
import { json } from 'node:stream/consumers';
import { type ApprovalDecision, MontyError, toJson } from 'monty-sdk';
import { z } from 'zod';
import type { Agent } from './agent.ts';

export const ROUTES = 'POST /chats/ID/messages, POST /chats/ID/decisions and GET /inbox';

const MAX_BODY_BYTES = 1024 * 1024;
const MESSAGE = z.object({ text: z.string() });
const STATUSES: Record<string, number> = {
  'invalid-argument': 400,
  'invalid-state': 409,
  conflict: 409,
  'store-unavailable': 503,
};

/** It signs nobody in. A real server must, since whoever can name a chat can approve its calls. */
export function listenerFor(agent: Agent): RequestListener {
  async function route(request: IncomingMessage): Promise<[status: number, body: object]> {
    const { pathname, searchParams } = new URL(request.url!, 'http://localhost');
    const [, chat, action] = /^\/chats\/([\w-]+)\/(messages|decisions)$/.exec(pathname) ?? [];
    if (request.method === 'GET' && pathname === '/inbox') {
      return [200, await agent.inbox(searchParams.get('cursor') ?? undefined)];
    }
    if (request.method !== 'POST' || !chat) return [404, { error: `The routes are ${ROUTES}.` }];
    if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) {
      return [413, { error: 'Send a body of at most 1 MiB, with its Content-Length.' }];
    }
    const body = await json(request).catch(() => undefined);
    if (action === 'decisions') return [200, await agent.decide(chat, body as Record<string, ApprovalDecision>)];
    const { data } = MESSAGE.safeParse(body);
    return data ? [200, await agent.say(chat, data.text)] : [400, { error: 'Send JSON such as {"text": "refund 7"}.' }];
  }

  return (request, response) => {
    void route(request)
      .catch(failure)
      .then(([status, body]) => {
        response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(toJson(body)));
      });
  };
}

function failure(error: unknown): [status: number, body: object] {
  const status = error instanceof MontyError && STATUSES[error.code];
  if (status) return [status, { error: error.message }];
  console.error(error);
  return [500, { error: 'The server failed.' }];
}
