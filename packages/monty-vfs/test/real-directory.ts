import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FileSystem } from '@monty-sdk/vfs';
import { fill } from './helpers.ts';
import { type Scenario, play } from './scenario.ts';

/** What the kernel does with a scenario. None of our file systems takes part. */
export async function playOnRealDirectory(scenario: Scenario) {
  const root = fs.mkdtempSync(join(tmpdir(), 'monty-vfs-'));
  const kindOf = (entry: fs.Stats | fs.Dirent) => (entry.isDirectory() ? 'directory' : 'file');
  const real: FileSystem = {
    async stat(path) {
      const stats = fs.statSync(root + path);
      return { kind: kindOf(stats), size: stats.isFile() ? stats.size : 0, mtime: stats.mtime };
    },
    readFile: async (path) => fs.readFileSync(root + path),
    writeFile: async (path, data) => fs.writeFileSync(root + path, data as string),
    appendFile: async (path, data) => fs.appendFileSync(root + path, data as string),
    readdir: async (path) =>
      fs
        .readdirSync(root + path, { withFileTypes: true })
        .map((entry) => ({ name: entry.name, kind: kindOf(entry) }) as const)
        .sort((a, b) => (a.name < b.name ? -1 : 1)),
    mkdir: async (path, options) => void fs.mkdirSync(join(root, path), { recursive: options?.recursive ?? false }),
    unlink: async (path) => fs.unlinkSync(root + path),
    rmdir: async (path) => fs.rmdirSync(root + path),
    rename: async (from, to) => fs.renameSync(root + from, root + to),
  };
  try {
    return await play(await fill(real, scenario.initial), scenario.steps);
  } finally {
    fs.rmSync(root, { recursive: true });
  }
}
