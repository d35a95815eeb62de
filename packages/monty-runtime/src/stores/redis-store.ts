import { Buffer } from 'node:buffer';
import { checkOptions, type OptionRule, RULES } from '@monty-sdk/base';
import { MontyError } from '@monty-sdk/core';
import { checked } from './checked.ts';
import { TTL_RULE, ttlMsOf } from './expiry.ts';
import { escapeId, unescapeId } from './id-text.ts';
import { type Entry, type Index, type Records, withIndex } from './paused-index.ts';
import { type Evaluate, evaluator, type RedisClient } from './redis-client.ts';
import type { PausedSession, SessionStore } from './store.ts';
import { isVersion, sinceText, VERSION_LENGTH } from './version.ts';

export interface RedisStoreOptions {
  /** What every key starts with. Default: `monty:session:`. */
  prefix?: string | undefined;
  /** A session is deleted this long after it was last written. Default: never. */
  ttlSeconds?: number | undefined;
}

const REDIS_RULES: Record<keyof RedisStoreOptions, OptionRule> = { prefix: RULES.string, ttlSeconds: TTL_RULE };

// A value is the version and then the bytes. Stored sessions depend on that, and on the keys.
// Reads are scripts too, so that neither a replica nor a client's cache answers them.
const GET = `return redis.call('GET', KEYS[1])`;
const VERSION = `return redis.call('GETRANGE', KEYS[1], 0, ${VERSION_LENGTH - 1})`;
const DELETE = `return redis.call('DEL', KEYS[1])`;
/** A client may send a command again after it reconnects, so finding our own version there is a success. */
const COMPARE = `
local stored = redis.call('GETRANGE', KEYS[1], 0, ${VERSION_LENGTH - 1})
if stored == string.sub(ARGV[2], 1, ${VERSION_LENGTH}) then return 1 end
if stored ~= ARGV[1] then return 0 end
local value = ARGV[2]`;
const SET = `
if ARGV[3] == '' then redis.call('SET', KEYS[1], value) else redis.call('SET', KEYS[1], value, 'PX', ARGV[3]) end
return 1`;
const PUT = COMPARE + SET;
/** Earlier releases did not need these commands. For a Redis user who may not use them, the value is set whole. */
const PUT_TAIL = `${COMPARE}
local version, tail = string.sub(value, 1, ${VERSION_LENGTH}), string.sub(value, ${VERSION_LENGTH + 1})
local function did(...) return type(redis.pcall(...)) == 'number' end
local isTimed = ARGV[3] == '' and did('PERSIST', KEYS[1]) or ARGV[3] ~= '' and did('PEXPIRE', KEYS[1], ARGV[3])
if isTimed and did('SETRANGE', KEYS[1], ARGV[4], tail) then
  redis.call('SETRANGE', KEYS[1], 0, version)
  return 1
end
value = version .. redis.call('GETRANGE', KEYS[1], ${VERSION_LENGTH}, ARGV[4] - 1) .. tail${SET}`;

/** A Redis user who may not use sorted sets can still keep sessions. Listing them then fails, with the reason. */
const INDEX_ADD = `redis.pcall('ZADD', KEYS[1], 0, ARGV[1]) return 1`;
const INDEX_REMOVE = `return redis.call('ZREM', KEYS[1], ARGV[1])`;
const INDEX_BATCH = 200;
const INDEX_READ = `return redis.call('ZRANGEBYLEX', KEYS[1], ARGV[1], '+', 'LIMIT', 0, ${INDEX_BATCH})`;

/** Keeps sessions in Redis, for a fleet of servers to share. The client stays yours, to connect and to close. */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): Required<SessionStore> {
  const evaluate = evaluator(client);
  checkOptions(options, REDIS_RULES, 'redisStore');
  const { prefix = 'monty:session:', ttlSeconds } = options;
  const expiry = String(ttlMsOf(ttlSeconds) ?? '');
  // Escaped, so that no id reaches the index, or under a longer prefix that ends in a colon.
  const keyOf = (id: string): string => prefix + escapeId(id);

  const records: Records = {
    async get(id) {
      const value = (await evaluate(GET, keyOf(id))) as Buffer | null;
      if (!value) return undefined;
      const version = value.toString('latin1', 0, VERSION_LENGTH);
      if (!isVersion(version)) {
        throw new MontyError('snapshot-invalid', `The Redis key ${keyOf(id)} holds something other than a session.`);
      }
      return { bytes: new Uint8Array(value.subarray(VERSION_LENGTH)), version };
    },
    versionOf: async (id) => String(await evaluate(VERSION, keyOf(id))) || undefined,
    async write(id, bytes, expected, version, at) {
      const value = Buffer.concat([Buffer.from(version), bytes]);
      const offset = String(VERSION_LENGTH + (at ?? 0));
      return Number(await evaluate(at ? PUT_TAIL : PUT, keyOf(id), expected ?? '', value, expiry, offset)) === 1;
    },
    async delete(id) {
      await evaluate(DELETE, keyOf(id));
    },
  };
  return checked(withIndex(records, sortedSet(evaluate, `${prefix}#paused`)));
}

/** In a cluster this key is on another node than most sessions, so no script can change both. */
function sortedSet(evaluate: Evaluate, key: string): Index {
  const placeOf = ({ id, since }: PausedSession): string => `${sinceText(since)} ${escapeId(id)}`;
  const memberOf = (entry: Entry): string => `${placeOf(entry)} ${entry.version}`;
  return {
    add: (entry) => evaluate(INDEX_ADD, key, memberOf(entry)),
    remove: (entry) => evaluate(INDEX_REMOVE, key, memberOf(entry)),
    async *after(last) {
      // `!` sorts after the space that ends an id, and before any character of a longer id.
      for (let start = last ? `(${placeOf(last)}!` : '-'; ;) {
        const members = ((await evaluate(INDEX_READ, key, start)) as Buffer[]).map(String);
        for (const member of members) {
          const [since, id, version] = member.split(' ');
          yield { id: unescapeId(id!), since: Number.parseInt(since!, 16), version: version! };
        }
        if (members.length < INDEX_BATCH) return;
        start = `(${members.at(-1)}`;
      }
    },
  };
}
