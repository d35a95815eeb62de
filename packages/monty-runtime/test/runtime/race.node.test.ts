import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { startStore } from '../shared-stores.ts';
import { opener, sleep } from './helpers.ts';

const RACERS = 3;
const KILLS = Number(process.env.RACE_KILLS ?? 18);

test.for(['a directory', 'a Redis Cluster', 'PostgreSQL'] as const)(
  'in %s, processes that race to resume, and are killed at random points, run no call twice',
  { timeout: 600_000 },
  async (kind) => {
    const { store, address, stop } = await startStore(kind);
    onTestFinished(stop);
    const directory = mkdtempSync(join(tmpdir(), 'monty-race-'));
    const alive = new Set<ChildProcess>();
    onTestFinished(() => {
      for (const child of alive) child.kill('SIGKILL');
      rmSync(directory, { recursive: true, force: true });
    });
    writeFileSync(join(directory, 'log'), '');
    const log = () =>
      readFileSync(join(directory, 'log'), 'utf8')
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    const session = { store, id: 'race' };
    const reader = opener()({ session, snapshotKey: 'key', whenPaused: 'discard' });
    const deaths = fc.sample(fc.record({ steps: fc.integer({ min: 1, max: 25 }), ms: fc.nat(4) }), {
      seed: 7,
      numRuns: KILLS,
    });
    const hasSeenAll = () =>
      ['interrupted', 'ok'].every((sign) => log().some((entry) => entry[sign] || entry.status === sign));

    async function keepRacing() {
      // On a loaded machine it can take more deaths for a script to finish and for one to land inside a run.
      for (let death = deaths.pop(); death || !hasSeenAll(); death = deaths.pop()) {
        let { steps, ms } = death ?? { steps: 40, ms: 0 };
        const child = fork(join(import.meta.dirname, 'racer.mjs'), [directory, kind, address], { execArgv: [] });
        alive.add(child);
        child.on('message', () => --steps === 0 && void sleep(ms).then(() => child.kill('SIGKILL')));
        expect((await once(child, 'exit'))[1]).toBe('SIGKILL');
        alive.delete(child);
        await expect(reader.pendingApprovals()).resolves.toBeInstanceOf(Array);
      }
    }
    await Promise.all(Array.from({ length: RACERS }, keepRacing));

    const tickets = log().flatMap(({ ran }) => ran ?? []);
    expect(tickets.filter((ticket, at) => tickets.indexOf(ticket) !== at)).toEqual([]);
    const expected = [undefined, 'conflict', 'invalid-state', 'invalid-argument', 'save-failed'];
    expect(log().filter(({ code, status }) => !expected.includes(code) || status === 'error')).toEqual([]);
    // Every run that did not finish was rolled back whole.
    const last = () => reader.execute('started == finished > 0').result.catch(({ code }) => code);
    await expect.poll(last, { timeout: 60_000 }).toMatchObject({ value: true });
  },
);
