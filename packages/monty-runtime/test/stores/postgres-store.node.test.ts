import { postgresStore } from '@monty-sdk/runtime/node';
import { Pool } from 'pg';
import postgres from 'postgres';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { startPostgres } from '../../../../scripts/postgres.ts';
import { tailsOf } from '../watch-store.mjs';
import { bytesOf, describeStore, textOf } from './contract.ts';

const server = await startPostgres();
const pool = new Pool({ connectionString: server.url });
const onnotice = vi.fn<() => void>();
const sql = postgres(server.url, { onnotice, transform: postgres.camel });

afterAll(async () => {
  await Promise.all([pool.end(), sql.end()]);
  await server.stop();
});

for (const [name, first, second] of [
  ['pg', pool, sql],
  ['postgres', sql, pool],
] as const) {
  describeStore(`postgresStore on ${name}, beside the other client`, () => {
    const table = `t-${crypto.randomUUID()}`;
    return [postgresStore(first, { table }), postgresStore(second, { table })];
  });
}

test('servers that start together make one table, in its schema, and log nothing', async () => {
  await pool.query('CREATE SCHEMA "Agents"');
  const stores = [pool, sql, pool, sql, pool, sql].map((client) => postgresStore(client, { table: 'Agents.order' }));
  await Promise.all(stores.map((store, n) => store.put(`${n}`, bytesOf('x'), undefined)));
  expect((await pool.query('SELECT id FROM "Agents"."order"')).rowCount).toBe(6);
  expect((await pool.query(`SELECT 1 FROM pg_indexes WHERE schemaname = 'Agents'`)).rowCount).toBe(3);
  expect(onnotice).not.toHaveBeenCalled();
});

test('a session that has expired is gone, is not listed, and is swept away by a new one', async () => {
  const table = 'brief';
  const store = postgresStore(sql, { table, ttlSeconds: 5000 });
  const [old] = await Promise.all(['a', 'b'].map((id) => store.put(id, bytesOf('x'), undefined, 1)));
  await pool.query('UPDATE brief SET expires_at = expires_at - 4000000');
  expect((await store.listPaused()).sessions).toHaveLength(2);
  await pool.query('UPDATE brief SET expires_at = expires_at - 1000000');
  expect([await store.get('a'), (await store.listPaused()).sessions]).toEqual([undefined, []]);
  expect(await store.put('a', bytesOf('lost'), old)).toBeUndefined();
  const version = await store.put('a', bytesOf('new'), undefined);
  await postgresStore(pool, { table }).put('a', bytesOf('lasting'), version);
  expect((await pool.query('SELECT id, expires_at FROM brief')).rows).toEqual([{ id: 'a', expires_at: null }]);
});

test('a tail expires with its session, and the next session of that id has none', async () => {
  const store = postgresStore(pool, { table: 'tailed', ttlSeconds: 5000 });
  const version = await tailsOf(store).put(
    'a',
    bytesOf('tail'),
    await store.put('a', bytesOf('x'), undefined),
    undefined,
    1,
  );
  await pool.query('UPDATE tailed SET expires_at = expires_at - 5000000');
  expect([
    await tailsOf(store).versionOf('a'),
    await tailsOf(store).put('a', bytesOf('lost'), version, undefined, 1),
  ]).toEqual([undefined, undefined]);
  await store.put('a', bytesOf('new'), undefined);
  expect(textOf((await store.get('a'))?.bytes)).toBe('new');
});

test('a role that may not create tables is told so, and works once the table has been made', async () => {
  await pool.query('CREATE ROLE app LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC');
  const narrow = new Pool({ connectionString: server.url.replace('monty@', 'app@') });
  onTestFinished(() => narrow.end());
  const store = postgresStore(narrow);
  await expect(store.get('a')).rejects.toThrow('permission denied');
  await postgresStore(pool).put('a', bytesOf('x'), undefined);
  await pool.query('GRANT SELECT, INSERT, UPDATE, DELETE ON monty_sessions TO app');
  expect(textOf((await store.get('a'))?.bytes)).toBe('x');
});

test('refuses a wrong client or option', () => {
  expect(() => postgresStore(Promise.resolve(pool) as never)).toThrow('is an await missing?');
  expect(() => postgresStore(server.url as never)).toThrow('needs a pool');
  for (const table of ['a"; DROP TABLE b; --', 'a.b.c', '', 'x'.repeat(64)]) {
    expect(() => postgresStore(pool, { table })).toThrow('"table"');
  }
});
