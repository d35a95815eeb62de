export { directoryStore } from './stores/directory-store.ts';
export { type RedisClient, redisStore, type RedisStoreOptions } from './stores/redis-store.ts';
