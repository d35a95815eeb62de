import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { memoryStore, MontyRuntime, type SessionStore, unwrap } from 'monty-sdk';
import { directoryStore } from 'monty-sdk/node';
import { checkAnswer, interleave, type Row, type Trial } from '../measure.ts';

export const STORED = {
  works: ['A small run in a signed session, in memory', 'A small run in a signed session, on disk'],
  empty: 'empty',
  large: '200,000 dicts',
} as const;

/** Enough for the mean to include the whole writes that a large session has now and then. */
const RUNS = 500;
const ROWS = 'rows = [{"id": i, "name": f"customer {i}", "city": "Leeds", "total": i / 4} for i in range(200_000)]';

/** With a new runtime each time, as on a server. */
async function serve(store: SessionStore, id: string, code: string): Promise<unknown> {
  const runtime = new MontyRuntime({ session: { store, id }, snapshotKey: 'key' });
  try {
    return unwrap(await runtime.execute(code).result);
  } finally {
    await runtime.dispose();
  }
}

async function meanRun(store: SessionStore, setUp: string): Promise<Trial> {
  const id = crypto.randomUUID();
  await serve(store, id, `x = 0\n${setUp}`);
  let count = 0;
  return async () => {
    const start = performance.now();
    for (let run = 0; run < RUNS; run++) checkAnswer(await serve(store, id, 'x += 1\nx'), ++count);
    return (performance.now() - start) / RUNS;
  };
}

async function smallRuns(work: string, store: SessionStore): Promise<Row> {
  return interleave(work, { [STORED.empty]: await meanRun(store, ''), [STORED.large]: await meanRun(store, ROWS) }, 3);
}

export async function* stored(): AsyncGenerator<Row> {
  yield await smallRuns(STORED.works[0], memoryStore());
  const folder = await mkdtemp(join(tmpdir(), 'monty-bench-'));
  try {
    yield await smallRuns(STORED.works[1], directoryStore(folder));
  } finally {
    await rm(folder, { recursive: true });
  }
}
