export type { OsOptions } from './os-call/options.ts';
export { OsCallHandler } from './os-call/os-call-handler.ts';
export { indexedDbStore } from './stores/indexed-db-store.ts';
export { memoryStore } from './stores/memory-store.ts';
export type { SessionStore } from './stores/store.ts';
