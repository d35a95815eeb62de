import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Monty, type RunOptions, unwrap } from '@monty-sdk/core';
import { OsCallHandler } from '@monty-sdk/runtime';
import { type FileSystem, memoryFs, overlayFs, readOnly } from '@monty-sdk/vfs';
import { directoryFs } from '@monty-sdk/vfs/node';
import { afterAll, expect, test } from 'vitest';

const MIB = 1024 * 1024;
const ROWS = 24_000;
const LOG = Array.from({ length: ROWS }, (_, n) => `${n},"é\r\n${'x'.repeat(1000)}"\r\n`).join('');
const limits = { valueBytes: MIB, memoryBytes: 20 * MIB };

const folder = mkdtempSync(join(tmpdir(), 'monty-large-'));
writeFileSync(join(folder, 'log.csv'), LOG);
afterAll(() => rmSync(folder, { recursive: true }));

const run = (code: string, fs: FileSystem, options: RunOptions = { limits }) =>
  Monty.exec(code, { os: new OsCallHandler({ fs }), ...options });

test.each([
  ['a folder', readOnly(directoryFs(folder))],
  ['memory, under an overlay', overlayFs(memoryFs({ '/log.csv': LOG }))],
])('a file in %s that is larger than the memory limit is read by lines', async (_, fs) => {
  const code = 'with open("/log.csv") as f: sizes = sum(len(line) for line in f)\nsizes';
  expect(unwrap(await run(code, fs))).toBe(LOG.replaceAll('\r', '').length);
});

test('it is read as rows, in blocks, and from any place', async () => {
  const code = `
import csv
with open("/log.csv", newline="") as f:
    total = sum(int(row[0]) for row in csv.reader(f))
    f.seek(0)
    first = f.read(3)
with open("/log.csv", "rb") as f:
    size = sum(len(block) for block in iter(lambda: f.read(65536), b""))
    f.seek(-4, 2)
    last = f.read().decode()
total, first, size, last`;
  const expected = [(ROWS * (ROWS - 1)) / 2, '0,"', Buffer.byteLength(LOG), 'x"\r\n'];
  expect(unwrap(await run(code, directoryFs(folder)))).toEqual(expected);
});

test('compressed text is read by lines too, and counts against the limit when it is held', async () => {
  const fs = memoryFs({ '/log.gz': gzipSync(LOG) });
  expect(unwrap(await run('import gzip\nsum(1 for _ in gzip.open("/log.gz", "rt"))', fs))).toBe(2 * ROWS);
  expect(await run('import gzip\nlen(gzip.open("/log.gz").read())', fs)).toMatchObject({
    error: { limit: 'memoryBytes' },
  });
});

test('a file system that gives only whole files is never asked for one past the limit', async () => {
  const base = directoryFs(folder);
  const stat = async (path: string) => ({ ...(await base.stat(path)), ranged: undefined });
  const fs = { ...base, stat, readFile: () => Promise.reject(new Error('read')) } as unknown as FileSystem;
  expect(await run('open("/log.csv").readline()', fs)).toMatchObject({ error: { limit: 'valueBytes' } });
});

test('a file in another encoding has a hint that names it', async () => {
  const fs = memoryFs({ '/a.csv': new Uint8Array([0x63, 0xe9, 0x0a]) });
  const reads = ['open("/a.csv").read()', 'list(open("/a.csv"))', 'list(csv.reader(open("/a.csv")))'];
  for (const read of [...reads, 'open("/a.csv", encoding="utf-8-sig").read()', 'Path("/a.csv").read_text()']) {
    expect(await run(`import csv\nfrom pathlib import Path\n${read}`, fs)).toMatchObject({
      error: { type: 'UnicodeDecodeError', hint: expect.stringMatching(/a\.csv.*cp1252/) },
    });
  }
});
