import { type Replica, startReplica } from '../../scripts/agent-replica.ts';
import { startPostgres } from '../../scripts/postgres.ts';
import { ensurePostgres } from '../../scripts/test-programs.ts';
import { checkAnswer, interleave, type Row, type Trial } from '../measure.ts';

const CHATS = 16;
const TURNS_EACH = 30;
const ROUNDS = 5;

/** Each chat sends its next message as soon as it has a reply, and to the next replica. */
function turnsASecond(replicas: readonly Replica[]): Trial {
  const converse = async (_: unknown, chat: number): Promise<void> => {
    for (let turn = 0; turn < TURNS_EACH; turn++) {
      const replica = replicas[(chat + turn) % replicas.length]!;
      const { body } = await replica.request<{ text: string }>(`/chats/${chat}/messages`, { text: 'look up 1' });
      checkAnswer(body.text, 'Result:\n11500');
    }
  };
  return async () => {
    const start = performance.now();
    await Promise.all(Array.from({ length: CHATS }, converse));
    return (1000 * CHATS * TURNS_EACH) / (performance.now() - start);
  };
}

/** The demo's agent server over HTTP, on a PostgreSQL that waits for the disk at each commit. */
export async function* fleet(): AsyncIterable<Row> {
  await ensurePostgres();
  const postgres = await startPostgres(true);
  const replicas = await Promise.all([0, 1].map(() => startReplica({ DATABASE_URL: postgres.url, TRACE: '' })));
  try {
    const trials = { 'one replica': turnsASecond(replicas.slice(0, 1)), 'two replicas': turnsASecond(replicas) };
    await trials['two replicas']();
    yield { ...(await interleave('Turns of the agent server, on PostgreSQL', trials, ROUNDS)), unit: 'per second' };
  } finally {
    await Promise.all(replicas.map((replica) => replica.kill()));
    await postgres.stop();
  }
}
