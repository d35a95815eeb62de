// A session is a folder that holds `<version>.data`, and an empty `<version>.head` that says which one is current.
// A version may instead be `<version>.<base>.<at>.tail`, whose bytes follow the first `at` of `<base>.data`.
// Each change takes effect in one rename, so there is no lock for a killed process to leave behind:
//   create   a finished folder moves into place, which fails if one is there
//   update   the head takes the new version's name, which fails unless it still has the expected one
//   delete   the folder moves away
// Stored sessions depend on this layout.
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { invalidArgument } from '@monty-sdk/base';
import { MontyError } from '@monty-sdk/core';
import { checked } from './checked.ts';
import { directoryIndex } from './directory-index.ts';
import { createDurably, syncDirectory, tolerating } from './disk.ts';
import { hashId } from './id-hash.ts';
import { type Records, withIndex } from './paused-index.ts';
import type { SessionStore } from './store.ts';
import { joinTail } from './tails.ts';
import { newVersion } from './version.ts';

/** Holds folders on their way in or out, each named for the time after which anyone may remove it. */
const TRANSIT = '.monty-transit';
const ABANDONED_AFTER_MS = 60 * 60 * 1000;
/** A listing can miss a head that is being renamed, but not this often in a row. */
const MAX_FRUITLESS_READS = 10;
/** Windows says `EPERM` when a folder is in the way. */
const TAKEN = ['ENOTEMPTY', 'EEXIST', ...(process.platform === 'win32' ? ['EPERM'] : [])];

/**
 * Keeps sessions in a folder, which any number of processes may share.
 *
 * @param directory A path or a `file:` URL. It is made on the first write.
 */
export function directoryStore(directory: string | URL): Required<SessionStore> {
  const root = rootOf(directory);
  // A hash is safe on any disk, whatever its rules of case and length.
  const folderOf = (id: string): string => join(root, hashId(id));
  const records: Records = {
    get: (id) => read(folderOf(id)),
    versionOf: (id) => versionIn(folderOf(id)),
    write: (id, bytes, expected, version, at) =>
      expected === undefined
        ? create(folderOf(id), bytes, version)
        : update(folderOf(id), bytes, expected, version, at),
    async delete(id) {
      if (!(await list(folderOf(id)))) return;
      await discard(folderOf(id), await openTransit(root));
      await syncDirectory(root);
    },
  };
  return checked(withIndex(records, directoryIndex(root)));
}

function rootOf(directory: unknown): string {
  if (directory instanceof URL && directory.protocol === 'file:') return fileURLToPath(directory);
  if (typeof directory === 'string' && directory !== '') return resolve(directory);
  throw invalidArgument('directoryStore needs a folder, as a path or a file: URL.');
}

function list(folder: string): Promise<string[] | undefined> {
  return tolerating(['ENOENT'], readdir(folder));
}

function headOf(names: readonly string[] | undefined): string | undefined {
  return names?.find((name) => name.endsWith('.head'))?.slice(0, -'.head'.length);
}

function filesOf(version: string, names: readonly string[]): { base: string; tail?: { name: string; at: number } } {
  const name = names.find((each) => each.startsWith(`${version}.`) && each.endsWith('.tail'));
  if (!name) return { base: version };
  const [, base, at] = name.split('.');
  return { base: base!, tail: { name, at: Number(at) } };
}

async function readVersion(folder: string, version: string, names: readonly string[]): Promise<Uint8Array> {
  const { base, tail } = filesOf(version, names);
  // The tail first, since it is the one that is soon replaced.
  const ending = tail && { at: tail.at, bytes: await readFile(join(folder, tail.name)) };
  return joinTail(await readFile(join(folder, `${base}.data`)), ending);
}

async function versionIn(folder: string): Promise<string | undefined> {
  for (let tries = 0; tries < MAX_FRUITLESS_READS; tries++) {
    const names = await list(folder);
    if (!names?.length || headOf(names)) return headOf(names);
  }
  return undefined;
}

async function read(folder: string): ReturnType<SessionStore['get']> {
  let previous: string | undefined;
  for (let fruitless = 0; fruitless < MAX_FRUITLESS_READS;) {
    const names = await list(folder);
    if (!names?.length) return undefined;
    const version = headOf(names);
    if (version !== undefined) {
      const bytes = await tolerating(['ENOENT'], readVersion(folder, version, names));
      if (bytes) return { bytes, version };
    }
    // A version that was replaced meanwhile is no sign of damage.
    fruitless = version === undefined || version === previous ? fruitless + 1 : 0;
    previous = version;
    if (fruitless > 0) await setTimeout(fruitless);
  }
  throw new MontyError('snapshot-invalid', `The stored session in ${folder} has lost a file. Delete it to start anew.`);
}

async function create(folder: string, bytes: Uint8Array, version: string): Promise<boolean> {
  const draft = join(await openTransit(dirname(folder)), `${Date.now() + ABANDONED_AFTER_MS}-${version}`);
  try {
    await mkdir(draft, { mode: 0o700 });
    await createDurably(join(draft, `${version}.data`), bytes);
    await writeFile(join(draft, `${version}.head`), '', { mode: 0o600 });
    await syncDirectory(draft);
    if (!(await moved(draft, folder, TAKEN))) return false;
    await syncDirectory(dirname(folder));
    return true;
  } finally {
    await tidy(draft);
  }
}

async function update(
  folder: string,
  bytes: Uint8Array,
  expected: string,
  version: string,
  at?: number,
): Promise<boolean> {
  // List before the rename. Then, if this write wins, every other file in the list is from an older version or a lost
  // write.
  const names = await list(folder);
  if (!names) return false;
  const base = at ? filesOf(expected, names).base : version;
  const data = join(folder, at ? `${version}.${base}.${at}.tail` : `${version}.data`);
  let won = false;
  try {
    await tolerating(['ENOENT'], createDurably(data, bytes));
    won = await moved(join(folder, `${expected}.head`), join(folder, `${version}.head`), ['ENOENT']);
  } finally {
    if (!won) await tidy(data);
  }
  if (!won) return false;
  await syncDirectory(folder);
  const unused = names.filter((name) => /\.(data|tail)$/.test(name) && name !== `${base}.data`);
  await Promise.all(unused.map((name) => tidy(join(folder, name))));
  return true;
}

async function moved(from: string, to: string, losing: readonly string[]): Promise<boolean> {
  const move = rename(from, to).then(() => true);
  return (await tolerating(losing, move)) ?? false;
}

/** Also clears away what killed processes left there. */
async function openTransit(root: string): Promise<string> {
  const transit = join(root, TRANSIT);
  await mkdir(transit, { recursive: true, mode: 0o700 });
  for (const name of await readdir(transit)) {
    if (Number.parseInt(name, 10) <= Date.now()) await discard(join(transit, name), transit);
  }
  return transit;
}

/** Moves the folder first, so that nobody finds it, or moves it into place, with half of its files gone. */
async function discard(folder: string, transit: string): Promise<void> {
  const doomed = join(transit, `0-${newVersion()}`);
  if (await moved(folder, doomed, ['ENOENT'])) await tidy(doomed);
}

/** What cannot be removed now is found by a later write, so it is no reason to fail this one. */
function tidy(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true }).catch(() => {});
}
