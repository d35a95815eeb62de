import { Buffer } from 'node:buffer';
import { checkOptions, invalidArgument, isThenable, type OptionRule, RULES } from '@monty-sdk/base';
import { MontyError } from '@monty-sdk/core';
import { checked } from './checked.ts';
import type { SessionStore } from './store.ts';
import { isVersion, newVersion, VERSION_LENGTH } from './version.ts';

/** A client of the `redis` or the `ioredis` package. It is spelt out so that our declarations need neither. */
export interface RedisClient {
  eval(...args: never[]): unknown;
}

export interface RedisStoreOptions {
  /** What every key starts with. Default: `monty:session:`. */
  prefix?: string | undefined;
  /** A session is deleted this long after it was last written. Default: never. */
  ttlSeconds?: number | undefined;
}

/** What tells the clients apart, and how each is asked for bytes instead of text. */
interface KnownClient {
  /** `ioredis` */
  callBuffer?(command: string, ...args: unknown[]): Promise<unknown>;
  options?: { enableAutoPipelining?: boolean };
  pipeline?(): { evalBuffer(...args: unknown[]): { exec(): Promise<[[Error | null, unknown]]> } };
  /** `redis` 5 and later */
  withTypeMapping?(mapping: Record<number, unknown>): KnownClient;
  /** `redis` 4 */
  commandOptions?(options: { returnBuffers: true }): unknown;
  /** A cluster of `redis` 4 */
  nodeClient?: unknown;
  sendCommand?(key: string, isReadonly: boolean, command: unknown[], options: object): Promise<unknown>;
  eval(...args: unknown[]): Promise<unknown>;
}

type Evaluate = (script: string, key: string, ...args: (string | Buffer)[]) => Promise<unknown>;

const REDIS_RULES: Record<keyof RedisStoreOptions, OptionRule> = {
  prefix: RULES.string,
  ttlSeconds: ['a number above 0', (seconds) => typeof seconds === 'number' && seconds > 0],
};

/** RESP's marker for a binary string. */
const BLOB_STRING = 36;

// A value is the version and then the bytes. Stored sessions depend on that, and on `keyOf`.
// Reads are scripts too, so that neither a replica nor a client's cache answers them.
const GET = `return redis.call('GET', KEYS[1])`;
const DELETE = `return redis.call('DEL', KEYS[1])`;
/** A client may send a command again after it reconnects, so finding our own version there is a success. */
const PUT = `
local stored = redis.call('GETRANGE', KEYS[1], 0, ${VERSION_LENGTH - 1})
if stored == string.sub(ARGV[2], 1, ${VERSION_LENGTH}) then return 1 end
if stored ~= ARGV[1] then return 0 end
if ARGV[3] == '' then redis.call('SET', KEYS[1], ARGV[2]) else redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) end
return 1`;

/** Keeps sessions in Redis, for a fleet of servers to share. The client stays yours, to connect and to close. */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): SessionStore {
  const evaluate = evaluator(client as KnownClient);
  checkOptions(options, REDIS_RULES, 'redisStore');
  const { prefix = 'monty:session:', ttlSeconds = Infinity } = options;
  const ttlMs = Math.ceil(ttlSeconds * 1000);
  const expiry = Number.isSafeInteger(ttlMs) ? String(ttlMs) : '';

  return checked({
    async get(id) {
      const value = (await evaluate(GET, keyOf(prefix, id))) as Buffer | null;
      if (!value) return undefined;
      const version = value.toString('latin1', 0, VERSION_LENGTH);
      if (!isVersion(version)) {
        throw new MontyError(
          'snapshot-invalid',
          `The Redis key ${keyOf(prefix, id)} holds something other than a session.`,
        );
      }
      return { bytes: new Uint8Array(value.subarray(VERSION_LENGTH)), version };
    },
    async put(id, bytes, expected) {
      if (expected !== undefined && !isVersion(expected)) return undefined;
      const version = newVersion();
      const value = Buffer.concat([Buffer.from(version), bytes]);
      return Number(await evaluate(PUT, keyOf(prefix, id), expected ?? '', value, expiry)) === 1 ? version : undefined;
    },
    async delete(id) {
      await evaluate(DELETE, keyOf(prefix, id));
    },
  });
}

/** Escaped, so that no id reaches under a longer prefix that ends in a colon, and lone surrogates stay distinct. */
function keyOf(prefix: string, id: string): string {
  return prefix + id.replace(/[^\w.@-]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function evaluator(client: KnownClient): Evaluate {
  if (typeof client?.callBuffer === 'function') {
    if (!client.options?.enableAutoPipelining) {
      return async (script, key, ...args) => client.callBuffer?.('eval', script, 1, key, ...args);
    }
    // Automatic pipelining loses the name of a `callBuffer` command, and in a cluster takes a script for its key.
    return async (script, key, ...args) => {
      const [[error, reply]] = await client.pipeline!()
        .evalBuffer(script, 1, key, ...args)
        .exec();
      if (error) throw error;
      return reply;
    };
  }
  if (typeof client?.withTypeMapping === 'function') {
    const binary = client.withTypeMapping({ [BLOB_STRING]: Buffer });
    return (script, key, ...args) => binary.eval(script, { keys: [key], arguments: args });
  }
  if (typeof client?.commandOptions === 'function') {
    return (script, key, ...args) =>
      client.eval(client.commandOptions?.({ returnBuffers: true }), script, { keys: [key], arguments: args });
  }
  if (typeof client?.nodeClient === 'function') {
    return (script, key, ...args) =>
      client.sendCommand!(key, false, ['EVAL', script, '1', key, ...args], { returnBuffers: true });
  }
  const remedy = isThenable(client) ? ', and this is a promise: is an await missing?' : '.';
  throw invalidArgument(`redisStore needs a client of "redis" 4 or later, or of "ioredis"${remedy}`);
}
