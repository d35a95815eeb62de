import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { indexedDbStore } from '@monty-sdk/runtime';
import { directoryStore } from '@monty-sdk/runtime/node';
import { expect, onTestFinished, test } from 'vitest';
import { tailsOf } from '../watch-store.mjs';
import { bytesOf, describeStore, textOf } from './contract.ts';

const FOLDER_OF_A = 'ffe9aaeaa2a2d5048174df0b80599ef0197ec024c4b051bc9860cff58ef7f9f3';

/** The store's folder, which does not exist yet. */
function newRoot() {
  const parent = fs.mkdtempSync(join(tmpdir(), 'monty-store-'));
  onTestFinished(() => fs.rmSync(parent, { recursive: true, force: true }));
  return join(parent, 'sessions');
}

function filesIn(root: string) {
  return fs.readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
}

describeStore('directoryStore', () => {
  const root = newRoot();
  return [directoryStore(root), directoryStore(pathToFileURL(root))];
});

test('makes its folder only to write, for its owner alone, and keeps one version', async () => {
  const root = newRoot();
  const store = directoryStore(root);
  await store.get('a');
  await store.delete('a');
  expect(fs.existsSync(root)).toBe(false);
  const version = await store.put('a', bytesOf('two'), await store.put('a', bytesOf('one'), undefined));
  expect(filesIn(root).map(({ name }) => name)).toEqual([`${version}.data`, `${version}.head`]);
  expect(fs.statSync(join(root, FOLDER_OF_A, `${version}.data`)).mode & 0o077).toBe(0);
  await store.delete('a');
  expect(filesIn(root)).toEqual([]);
});

test('keeps one base and one tail, and deletes both', async () => {
  const root = newRoot();
  const store = directoryStore(root);
  const base = await store.put('a', bytesOf('base'), undefined);
  let version = base;
  for (const tail of ['one', 'two']) version = await tailsOf(store).put('a', bytesOf(tail), version, undefined, 4);
  expect(
    filesIn(root)
      .map(({ name }) => name)
      .sort(),
  ).toEqual([`${base}.data`, `${version}.${base}.4.tail`, `${version}.head`].sort());
  await store.delete('a');
  expect(filesIn(root)).toEqual([]);
});

test('reads the stored layout, and reports a session that has lost a file', async () => {
  const root = newRoot();
  const stem = join(root, FOLDER_OF_A, 'b'.repeat(32));
  fs.mkdirSync(join(root, FOLDER_OF_A), { recursive: true });
  fs.writeFileSync(`${stem}.head`, '');
  const store = directoryStore(root);
  await expect(store.get('a')).rejects.toMatchObject({ code: 'snapshot-invalid' });
  fs.writeFileSync(`${stem}.data`, 'contents');
  expect(textOf((await store.get('a'))?.bytes)).toBe('contents');
});

test('processes that race and are killed store no count twice, and damage nothing', async () => {
  const root = newRoot();
  const program = fileURLToPath(new URL('counting-process.mjs', import.meta.url));
  let printed = '';
  const runAndKill = async (afterMs: number) => {
    const child = spawn(process.execPath, [program, root], { stdio: ['pipe', 'pipe', 'inherit'] });
    const closed = once(child, 'close');
    child.stdout.on('data', (chunk) => (printed += chunk));
    await Promise.race([once(child.stdout, 'data'), closed]);
    await setTimeout(afterMs);
    child.kill('SIGKILL');
    expect(await closed).toEqual([null, 'SIGKILL']);
  };
  const [lanes, kills] = [3, 5];
  const lane = async (_: unknown, index: number) => {
    for (let kill = 0; kill < kills; kill++) await runAndKill(100 + (((index * kills + kill) * 37) % 150));
  };
  await Promise.all(Array.from({ length: lanes }, lane));

  const store = directoryStore(root);
  const counts = printed.trim().split('\n').map(Number);
  const { bytes, version } = (await store.get('a'))!;
  const [total] = new Uint32Array(bytes.buffer);
  expect(new Set(counts).size).toBe(counts.length);
  // A process can die between storing a count and printing it.
  expect(total).toBeGreaterThanOrEqual(counts.length);
  expect(total).toBeLessThanOrEqual(counts.length + lanes * kills);

  await store.put('a', bytes, version);
  expect(fs.readdirSync(join(root, FOLDER_OF_A))).toHaveLength(2);
});

test("clears an abandoned draft away, and leaves another process's current one", async () => {
  const root = newRoot();
  const [abandoned, current] = [-1000, 3_000_000].map((ms) => join(root, '.monty-transit', `${Date.now() + ms}-a`));
  for (const draft of [abandoned, current]) fs.mkdirSync(draft!, { recursive: true });
  await directoryStore(root).put('a', bytesOf('x'), undefined);
  expect([fs.existsSync(abandoned!), fs.existsSync(current!)]).toEqual([false, true]);
});

test('a wrong folder, or a store for browsers, is a clear error', async () => {
  expect(() => directoryStore('')).toThrow('needs a folder');
  await expect(indexedDbStore('app').get('a')).rejects.toThrow('needs a browser');
});
