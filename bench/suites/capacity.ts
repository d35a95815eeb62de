import { execFileSync } from 'node:child_process';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { type MontyPlatform, MontyRepl, MontyWasm, unwrap } from 'monty-sdk';
import { MontyNative } from 'monty-sdk/node';
import { NAMES } from '../contenders/contender.ts';
import { checkAnswer, counted, type Row } from '../measure.ts';

const SESSIONS = 200;
const RUNS_EACH = 25;
const PARKED = 10_000;

const PLATFORMS: Record<string, () => MontyPlatform> = {
  [NAMES.process]: () => new MontyNative(),
  [NAMES.worker]: () => new MontyWasm(),
};

/** Resident memory by process id, of this process and its children. */
function residentBytes(): Map<number, number> {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss=,comm='], { encoding: 'utf8' }).trim().split('\n');
  const processes = lines.map((line) => line.trim().split(/\s+/));
  const ours = processes.filter(
    ([, parent, , name]) => Number(parent) === process.pid && name!.endsWith('monty-worker'),
  );
  return new Map([
    [process.pid, process.memoryUsage.rss()],
    ...ours.map(([id, , kib]) => [Number(id), Number(kib) * 1024] as const),
  ]);
}

/** A thread's memory is counted as what the process grows by, so the first, which compiles the module, is left out. */
async function workerBytes(make: () => MontyPlatform): Promise<number> {
  const [first, second] = [make(), make()];
  checkAnswer(unwrap(await first.run('2+2')), 4);
  await heldBytes();
  const before = residentBytes();
  checkAnswer(unwrap(await second.run('2+2')), 4);
  const added = Array.from(residentBytes(), ([id, bytes]) => bytes - (before.get(id) ?? 0));
  await Promise.all([first.dispose(), second.dispose()]);
  return added.reduce((sum, bytes) => sum + bytes);
}

async function heldBytes(): Promise<number> {
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc!();
    await sleep(20);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function parkedBytes(): Promise<number> {
  const platform = new MontyNative();
  const before = await heldBytes();
  const sessions = Array.from({ length: PARKED }, () => new MontyRepl({ platform }));
  for (const [id, session] of sessions.entries()) unwrap(await session.feedRun(`user = {"id": ${id}, "name": "ann"}`));
  const after = await heldBytes();
  checkAnswer(unwrap(await sessions[7]!.feedRun('user["id"]')), 7);
  await platform.dispose();
  return (after - before) / PARKED;
}

async function throughput(make: () => MontyPlatform): Promise<{ perSecond: number; stallMs: number }> {
  const platform = make();
  const externalFunctions = { lookup: (value: number) => sleep(1, value) };
  async function chat(): Promise<void> {
    const repl = new MontyRepl({ platform, externalFunctions, preamble: 'total = 0' });
    for (let run = 1; run <= RUNS_EACH; run++) {
      checkAnswer(unwrap(await repl.feedRun('total += await lookup(sum(range(1000)))\ntotal')), run * 499_500);
    }
    await repl.dispose();
  }
  await Promise.all(Array.from({ length: 20 }, chat));
  await heldBytes();
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await sleep(5);
  const start = performance.now();
  await Promise.all(Array.from({ length: SESSIONS }, chat));
  const seconds = (performance.now() - start) / 1000;
  delays.disable();
  await platform.dispose();
  return { perSecond: (SESSIONS * RUNS_EACH) / seconds, stallMs: delays.max / 1e6 };
}

export async function* capacity(): AsyncGenerator<Row> {
  const [memory, rate, stall]: Record<string, number>[] = [{}, {}, {}];
  for (const [name, make] of Object.entries(PLATFORMS)) {
    if (process.platform !== 'win32') memory![name] = await workerBytes(make);
    ({ perSecond: rate![name], stallMs: stall![name] } = await throughput(make));
  }
  yield counted('Memory per worker', 'bytes', memory!);
  yield counted('Memory per parked session', 'bytes', { [NAMES.process]: await parkedBytes() });
  yield counted(`Runs with one tool call, ${SESSIONS} sessions at once`, 'per second', rate!);
  yield counted('Longest stall of the event loop meanwhile', 'ms', stall!);
}
