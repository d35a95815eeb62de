// Usage: npm run agent. It reads DATABASE_URL, PORT, SNAPSHOT_KEY and TRACE.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { context, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { BasicTracerProvider, ConsoleSpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { Pool } from 'pg';
import { Agent } from './agent.ts';
import { CREATE_REFUNDS } from './functions.ts';
import { listenerFor, ROUTES } from './routes.ts';

const { DATABASE_URL, PORT = '3000', TRACE } = process.env;

if (!DATABASE_URL) {
  console.error('Set DATABASE_URL to a PostgreSQL database, such as postgres://me@127.0.0.1/demo.');
  process.exit(2);
}

if (TRACE) {
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  const spanProcessors = [new SimpleSpanProcessor(new ConsoleSpanExporter())];
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors }));
}

const database = new Pool({ connectionString: DATABASE_URL });
// Or a connection that drops while it is idle would end the process.
database.on('error', console.error);
await database.query(CREATE_REFUNDS);

const server = createServer(listenerFor(new Agent(database))).listen(Number(PORT), '127.0.0.1', () => {
  console.log(`Listening at http://127.0.0.1:${(server.address() as AddressInfo).port} for ${ROUTES}`);
});
