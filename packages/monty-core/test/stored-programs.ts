// The programs in `fixtures/programs` are stored at every point of their first two parts, by `make-fixtures.ts`.
import { readdirSync, readFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { MontyProgress, MontyRepl } from '@monty-sdk/core';
import { success } from './helpers.ts';

const FOLDER = new URL('fixtures/programs/', import.meta.url);

/** Each checks itself with `assert`. Its `pause` and `pause_async` give back their argument. */
export const PROGRAMS = readdirSync(FOLDER).map((file) => {
  const [setup, pauses, later] = readFileSync(new URL(file, FOLDER), 'utf8').split(/^# %% .*\n/m);
  return { name: file.replace('.py', ''), setup: setup!, pauses: pauses!, later: later! };
});

export async function answerPauses(progress: MontyProgress, atEach?: () => Promise<unknown>) {
  while (progress.kind !== 'done') {
    await atEach?.();
    progress = await progress.resume(progress.args[0]);
  }
  await success(progress.result);
}

export const runPart = async (repl: MontyRepl, code: string, atEach?: () => Promise<unknown>) =>
  answerPauses(await repl.feedStart(code), atEach);

/** Together, since the snapshots of one program are nearly the same. */
export const pack = (snapshots: Uint8Array[]) =>
  brotliCompressSync(Buffer.concat(snapshots), { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } });

export function unpack(packed: Uint8Array) {
  const snapshots: Uint8Array[] = [];
  for (let rest = brotliDecompressSync(packed); rest.length > 0; rest = rest.subarray(snapshots.at(-1)!.length)) {
    snapshots.push(rest.subarray(0, 36 + rest.readUint32LE(28)));
  }
  return snapshots;
}
