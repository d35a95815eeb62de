import { directoryStore, postgresStore, redisStore } from '@monty-sdk/runtime/node';

/** A store that other processes can open too, and the function that closes its connections. */
export async function openStore(kind, address) {
  if (kind === 'a directory') return { store: directoryStore(address), close: async () => {} };
  if (kind === 'PostgreSQL') {
    const pool = new (await import('pg')).Pool({ connectionString: address });
    return { store: postgresStore(pool), close: () => pool.end() };
  }
  const { createClient, createCluster } = await import('redis');
  const client = kind === 'Redis' ? createClient({ url: address }) : createCluster({ rootNodes: [{ url: address }] });
  await client.connect();
  return { store: redisStore(client), close: () => client.close() };
}
