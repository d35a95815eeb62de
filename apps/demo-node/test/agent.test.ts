import { Pool } from 'pg';
import { afterAll, expect, test } from 'vitest';
import { type Replica, startReplica } from '../../../scripts/agent-replica.ts';
import { startPostgres } from '../../../scripts/postgres.ts';

const postgres = await startPostgres();
const database = new Pool({ connectionString: postgres.url });
const env = { DATABASE_URL: postgres.url, SNAPSHOT_KEY: 'shared by the replicas', TRACE: '1' };
const [first, second] = await Promise.all([startReplica(env), startReplica(env)]);

afterAll(async () => {
  await Promise.all([first.kill(), second.kill(), database.end()]);
  await postgres.stop();
});

type Reply = { status: string; text: string; approvals: { id: string }[] };
const say = async (replica: Replica, chat: string, text: string) =>
  (await replica.request<Reply>(`/chats/${chat}/messages`, { text })).body;
const decide = (chat: string, { approvals }: Reply, decision: unknown) =>
  second.request<Reply>(`/chats/${chat}/decisions`, { [approvals[0]!.id]: decision });

test('scripts that pause on one replica finish on the other after it is killed, and pay once', async () => {
  const question = await say(first, 'ann', 'Please refund order 7.');
  const complaint = await say(first, 'bob', 'I complain about 9.');
  expect(question.approvals).toMatchObject([{ kind: 'value', note: { question: expect.any(String) } }]);
  await first.kill();

  expect((await second.request('/inbox')).body).toMatchObject({
    chats: [{ id: 'ann' }, { id: 'bob', approvals: [{ name: 'refund', via: ['settle_complaint'] }] }],
  });
  expect((await decide('ann', question, { value: 5 })).code).toBe(400);
  const approval = (await decide('ann', question, { value: 'broken' })).body;
  expect((await say(second, 'ann', 'look up 1')).text).toMatch(/11500[^]*still waiting/);
  expect((await decide('ann', approval, true)).body.status).toBe('ok');
  expect((await decide('ann', approval, true)).code).toBe(409);
  expect((await say(second, 'ann', 'look up 1')).text).toMatch(/has ended[^]*Refunded order 7: broken/);
  expect((await say(second, 'ann', 'look up 1')).text).toBe('Result:\n11500');
  expect((await decide('bob', complaint, true)).body.text).toContain('Refunded the goods.');

  expect((await second.request('/inbox')).body).toEqual({ chats: [] });
  const { rows } = await database.query('SELECT cents FROM refunds ORDER BY id');
  expect(rows.map(({ cents }) => cents)).toEqual([500, 17_000, 19_000]);
  const traceId = /traceId: '(\w+)'/.exec(first.output())![1];
  expect(second.output()).toMatch(new RegExp(`links: \\[[^\\]]*${traceId}`));
});

test('a wrong request is told what is right', async () => {
  expect(await second.request('/chats/ann/messages', { txt: 'hi' })).toMatchObject({ code: 400 });
  expect(await second.request('/inbox?cursor=next')).toMatchObject({ code: 400 });
  expect(await second.request('/')).toMatchObject({ code: 404, body: { error: expect.stringContaining('/inbox') } });
  expect((await say(second, 'ann', 'Hello')).text).toContain('refund 7');
});
