import { Buffer } from 'node:buffer';
import { checkOptions, invalidArgument, isThenable, type OptionRule } from '@monty-sdk/base';
import { checked } from './checked.ts';
import { TTL_RULE, ttlMsOf } from './expiry.ts';
import { hashId } from './id-hash.ts';
import { escapeId, unescapeId } from './id-text.ts';
import type { SessionStore } from './store.ts';
import { joinTail } from './tails.ts';
import { isVersion, newVersion } from './version.ts';

/**
 * A pool of the `pg` package, or a client of `postgres`. The shape is written out so that our types need neither
 * package.
 */
export type PostgresClient = { query(...args: never[]): unknown } | { unsafe(...args: never[]): unknown };

export interface PostgresStoreOptions {
  /** A name, or `schema.name`. It is created on first use if it is missing. Default: `monty_sessions`. */
  table?: string | undefined;
  /** A session is gone this long after it was last written. Default: never. */
  ttlSeconds?: number | undefined;
}

type Statement = 'define' | 'get' | 'version' | 'create' | 'update' | 'updateTail' | 'delete' | 'sweep' | 'list';
type Query = <Row>(text: string, values: unknown[]) => Promise<Row[]>;

/** PostgreSQL cuts longer names short, which could make two tables one. */
const TABLE_NAME = /^([A-Za-z_][\w-]{0,62}\.)?[A-Za-z_][\w-]{0,62}$/;
const POSTGRES_RULES: Record<keyof PostgresStoreOptions, OptionRule> = {
  table: [
    'a name of up to 63 letters, digits, underscores and hyphens, with a schema and a dot before it if need be',
    (name) => typeof name === 'string' && TABLE_NAME.test(name),
  ],
  ttlSeconds: TTL_RULE,
};

const UNDEFINED_TABLE = '42P01';
/** Each new session clears away up to this many that have expired, so they cannot pile up. */
const SWEPT_ROWS = 20;
/** Times are Unix milliseconds, and the database's clock alone decides what has expired. */
const NOW = '(extract(epoch FROM statement_timestamp()) * 1000)::bigint';
const IS_LIVE = `(expires_at IS NULL OR expires_at > ${NOW})`;

/** Stored sessions depend on these columns. The key is a hash, since an index cannot hold a long id. */
function statementsFor(table: string): Record<Statement, string> {
  return {
    // The lock makes servers that start together take turns.
    define: `DO $$ BEGIN
      PERFORM pg_advisory_xact_lock(hashtext('monty-sdk tables'));
      CREATE TABLE ${table} (
        key text COLLATE "C" PRIMARY KEY,
        id text NOT NULL,
        version text NOT NULL,
        bytes bytea NOT NULL,
        tail bytea,
        tail_at integer,
        paused_since bigint,
        expires_at bigint
      );
      CREATE INDEX ON ${table} (paused_since, key) WHERE paused_since IS NOT NULL;
      CREATE INDEX ON ${table} (expires_at) WHERE expires_at IS NOT NULL;
    EXCEPTION WHEN duplicate_table OR unique_violation THEN NULL;
    END $$`,
    get: `SELECT version, bytes, tail, tail_at AS at FROM ${table} WHERE key = $1 AND ${IS_LIVE}`,
    version: `SELECT version FROM ${table} WHERE key = $1 AND ${IS_LIVE}`,
    create: `INSERT INTO ${table} AS stored (key, version, bytes, paused_since, expires_at, id)
      VALUES ($1, $2, $3, $4, ${NOW} + $5::bigint, $6)
      ON CONFLICT (key) DO UPDATE
      SET version = $2, bytes = $3, tail = NULL, tail_at = NULL, paused_since = $4, expires_at = excluded.expires_at
      WHERE stored.expires_at <= ${NOW} RETURNING version`,
    update: `UPDATE ${table}
      SET version = $2, bytes = $3, tail = NULL, tail_at = NULL, paused_since = $4, expires_at = ${NOW} + $5::bigint
      WHERE key = $1 AND version = $6 AND ${IS_LIVE} RETURNING version`,
    // PostgreSQL keeps a large value apart from its row, and does not write it again unless it is assigned.
    updateTail: `UPDATE ${table}
      SET version = $2, tail = $3, tail_at = $7, paused_since = $4, expires_at = ${NOW} + $5::bigint
      WHERE key = $1 AND version = $6 AND ${IS_LIVE} RETURNING version`,
    delete: `DELETE FROM ${table} WHERE key = $1`,
    sweep: `DELETE FROM ${table} WHERE key IN
      (SELECT key FROM ${table} WHERE expires_at <= ${NOW} LIMIT ${SWEPT_ROWS} FOR UPDATE SKIP LOCKED)`,
    list: `SELECT id, paused_since::text AS since FROM ${table}
      WHERE paused_since IS NOT NULL AND (paused_since, key) > ($1::bigint, $2::text) AND ${IS_LIVE}
      ORDER BY paused_since, key LIMIT $3`,
  };
}

/** Keeps sessions in PostgreSQL, for a fleet of servers to share. The client stays yours, to connect and to close. */
export function postgresStore(client: PostgresClient, options: PostgresStoreOptions = {}): Required<SessionStore> {
  const send = querier(client);
  checkOptions(options, POSTGRES_RULES, 'postgresStore');
  const { table = 'monty_sessions', ttlSeconds } = options;
  const sql = statementsFor(`"${table.replace('.', '"."')}"`);
  const ttlMs = ttlMsOf(ttlSeconds) ?? null;

  // Only a missing table is created, so a role that may not create tables works with one that was made for it.
  const query: Query = async (text, values) => {
    try {
      return await send(text, values);
    } catch (error) {
      if (codeOf(error) !== UNDEFINED_TABLE) throw error;
      await send(sql.define, []);
      return send(text, values);
    }
  };

  return checked({
    async get(id) {
      const [row] = await query<{ version: string; bytes: Buffer; tail: Buffer | null; at: number }>(sql.get, [
        hashId(id),
      ]);
      if (!row) return undefined;
      return {
        bytes: joinTail(row.bytes, row.tail ? { at: row.at, bytes: row.tail } : undefined),
        version: row.version,
      };
    },
    versionOf: async (id) => (await query<{ version: string }>(sql.version, [hashId(id)]))[0]?.version,
    async put(id, bytes, expected, pausedSince, at) {
      if (expected !== undefined && !isVersion(expected)) return undefined;
      const version = newVersion();
      const values = [hashId(id), version, Buffer.from(bytes.buffer), pausedSince ?? null, ttlMs];
      const written = at
        ? await query(sql.updateTail, [...values, expected, at])
        : await query(expected ? sql.update : sql.create, [...values, expected ?? escapeId(id)]);
      if (!expected && ttlMs) await query(sql.sweep, []).catch(() => {});
      return written.length > 0 ? version : undefined;
    },
    async delete(id) {
      await query(sql.delete, [hashId(id)]);
    },
    async pausedAfter(last, count) {
      const place = last ? [last.since, hashId(last.id)] : [-1, ''];
      const rows = await query<{ id: string; since: string }>(sql.list, [...place, count]);
      return rows.map(({ id, since }) => ({ id: unescapeId(id), since: Number(since) }));
    },
  });
}

function codeOf(error: unknown): unknown {
  return (error as { code?: unknown } | undefined)?.code;
}

function querier(client: PostgresClient): Query {
  const known = client as {
    unsafe?: Query;
    query?<Row>(text: string, values: unknown[]): Promise<{ rows: Row[] }>;
  } | null;
  if (typeof known?.unsafe === 'function') return (text, values) => known.unsafe!(text, values);
  if (typeof known?.query === 'function') {
    return async <Row>(text: string, values: unknown[]) => (await known.query!<Row>(text, values)).rows;
  }
  const remedy = isThenable(client) ? ', and this is a promise: is an await missing?' : '.';
  throw invalidArgument(`postgresStore needs a pool of "pg", or a client of "postgres"${remedy}`);
}
