export { directoryStore } from './stores/directory-store.ts';
export { type PostgresClient, postgresStore, type PostgresStoreOptions } from './stores/postgres-store.ts';
export type { RedisClient } from './stores/redis-client.ts';
export { redisStore, type RedisStoreOptions } from './stores/redis-store.ts';
