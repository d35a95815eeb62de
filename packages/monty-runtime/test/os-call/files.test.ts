import { FatalHostError, Monty, MontyRepl, type OsCall, PythonError, type RunOptions, unwrap } from '@monty-sdk/core';
import { OsCallHandler, type OsOptions } from '@monty-sdk/runtime';
import { type FileSystem, memoryFs, mountFs, readOnly, withQuota } from '@monty-sdk/vfs';
import { describe, expect, test, vi } from 'vitest';
import { everyPlatform } from './platforms.ts';

const IMPORTS = 'import csv, os\nfrom pathlib import Path\n';
const textAt = async (fs: FileSystem, path: string) => new TextDecoder().decode(await fs.readFile(path));

describe.each(everyPlatform())('files on $name', (platform) => {
  const run = (code: string, os: OsOptions | OsCallHandler, options: RunOptions = {}) =>
    Monty.exec(IMPORTS + code, { platform, os: os instanceof OsCallHandler ? os : new OsCallHandler(os), ...options });
  const raised = (type: string, message: string) => ({ error: { kind: 'runtime', type, message } });

  test('there are none by default', async () => {
    for (const code of [`open('/a')`, `open('/a', 'w')`, `os.listdir('/a')`, `os.mkdir('/a')`, `os.stat('/a')`]) {
      expect(await run(code, {})).toMatchObject(raised('PermissionError', "[Errno 13] Permission denied: '/a'"));
    }
    const harmless = `[Path('/').exists(), list(Path('/').rglob('*')), str(Path('a/../b').resolve())]`;
    expect(unwrap(await run(harmless, {}))).toEqual([false, [], '/b']);
  });

  test('a module among them is imported, with the type check on', async () => {
    const fs = memoryFs({ '/late.py': 'def double(n): return 2 * n' });
    const result = await run('from late import double\ndouble(2)', { fs }, { typeCheck: true });
    expect(result).toMatchObject({ value: 4, warnings: [] });
    expect(await run('import pandas', { fs }, { typeCheck: true })).toMatchObject({ error: { kind: 'type-check' } });
  });

  test('open, pathlib and the host see the same files, from run to run', async () => {
    const os = new OsCallHandler({ fs: memoryFs({ '/data/n.txt': 'caf' }), scratch: '/out', cwd: '/out' });
    const repl = new MontyRepl({ os, platform });
    unwrap(await repl.feedRun(`${IMPORTS}with open("/data/n.txt", "a") as f: f.write("é")\nos.chdir('/data')`));
    unwrap(await repl.feedRun(`Path('/out/copy').write_text(Path('n.txt').read_text())`));
    expect(await textAt(os.fs, '/out/copy')).toBe('café');
    await repl.dispose();
  });

  test('a slow file needs no await', async () => {
    const fs = memoryFs({ '/db/a': () => new Promise((resolve) => setTimeout(resolve, 20, 'late')) });
    expect(unwrap(await run(`Path("/db/a").read_text()`, { fs }))).toBe('late');
  });

  test('cancelling a run aborts the read that it waits for', async () => {
    const controller = new AbortController();
    let signal: AbortSignal | undefined;
    const fs: FileSystem = {
      ...memoryFs({ '/a': 'x' }),
      readFile(_, options) {
        signal = options?.signal;
        controller.abort();
        return new Promise(() => {});
      },
    };
    const result = await run(`Path('/a').read_text()`, { fs }, { signal: controller.signal });
    expect([result, signal?.aborted]).toMatchObject([{ error: { kind: 'cancelled' } }, true]);
  });

  test('a read-only mount refuses every change, and still accepts a directory that is there', async () => {
    const fs = readOnly(memoryFs({ '/d/a': 'x' }));
    for (const code of [`open('/d/a', 'a')`, `Path('/d/a').write_bytes(b'')`, `os.remove('/d/a')`]) {
      expect(await run(code, { fs })).toMatchObject(raised('OSError', "[Errno 30] Read-only file system: '/d/a'"));
    }
    expect(await run(`os.makedirs('/d', exist_ok=True)`, { fs })).toMatchObject({ status: 'ok' });
  });

  test('a quota counts all writes together, and its error gives the limit', async () => {
    const fs = withQuota(memoryFs(), { bytes: 10 });
    expect(await run(`f = open('/a', 'w')\nwhile True: f.write('abc')`, { fs })).toMatchObject(
      raised('OSError', "[Errno 28] No space left on device: '/a' (the limit is 10 bytes)"),
    );
    expect(await textAt(fs, '/a')).toBe('abcabcabc');
  });

  test('a file past valueBytes is not read at all', async () => {
    const fs = { ...memoryFs({ '/big': new Uint8Array(5000) }), readFile: vi.fn<FileSystem['readFile']>() };
    const result = await run(`open('/big').read()`, { fs }, { limits: { valueBytes: 1000 } });
    expect(result).toMatchObject({ error: { kind: 'limit', limit: 'valueBytes' } });
    expect(fs.readFile).not.toHaveBeenCalled();
  });

  test("a broken store is an OSError without the host's text, and never passes for a missing file", async () => {
    const broken = (error: Error) => ({ ...memoryFs(), stat: () => Promise.reject(error) });
    expect(await run(`Path('/a').exists()`, { fs: broken(new Error('password rejected')) })).toMatchObject(
      raised('OSError', "[Errno 5] Input/output error: '/a'"),
    );
    const fatal = new FatalHostError('down');
    await expect(run(`open('/a')`, { fs: broken(fatal) })).rejects.toBe(fatal);
  });

  test('a glob reads only the directories that can match', async () => {
    const files = memoryFs({ '/2024/q1/a.csv': '', '/2024/q2/b.csv': '', '/vendor/q1/c.csv': '' });
    const read: string[] = [];
    const fs: FileSystem = { ...files, readdir: (path) => (read.push(path), files.readdir(path)) };
    expect(unwrap(await run(`[str(p) for p in Path('/').glob('20*/q1/*.csv')]`, { fs }))).toEqual(['/2024/q1/a.csv']);
    expect(read).toEqual(['/', '/2024', '/2024/q1']);
  });

  test('a subclass audits, refuses, and passes on after a wait', async () => {
    const seen: string[] = [];
    class Guarded extends OsCallHandler {
      override async handle(call: OsCall) {
        seen.push(
          `${call.name} ${await this.fsOf(call)
            .readdir('/')
            .then(({ length }) => length)}`,
        );
        if (call.name === 'Path.unlink') throw new PythonError('PermissionError', 'no deleting');
        return super.handle(call);
      }
    }
    const result = await run(`Path('/a').write_text('x')\nos.remove('/a')`, new Guarded({ scratch: '/' }));
    expect(result).toMatchObject(raised('PermissionError', 'no deleting'));
    expect(seen).toEqual(['Path.write_text 0', 'Path.unlink 1']);
  });
});

test('100,000 CSV rows, written one by one, fit the default limits', async () => {
  const os = new OsCallHandler({ scratch: '/out' });
  const code = `${IMPORTS}
with open('/out/rows.csv', 'w', newline='') as file:
    writer = csv.writer(file)
    for i in range(100_000): writer.writerow([i, 'é'])`;
  unwrap(await Monty.exec(code, { os }));
  const expected = Array.from({ length: 100_000 }, (_, i) => `${i},é\r\n`).join('');
  expect((await textAt(os.fs, '/out/rows.csv')) === expected).toBe(true);
}, 300_000);

test('flush reaches every mount that has one, even past a failure', async () => {
  const flush = vi.fn<() => Promise<void>>().mockRejectedValueOnce(new Error('full'));
  const fs = mountFs({ '/a': { ...memoryFs(), flush }, '/b': withQuota({ ...memoryFs(), flush }, {}) });
  await expect(new OsCallHandler({ fs }).fs.flush?.()).rejects.toThrow('full');
  expect(flush).toHaveBeenCalledTimes(2);
});

test.each([
  [{ files: {} }, 'has no option "files"'],
  [{ fs: {} }, 'must be a FileSystem'],
  [{ scratch: 'out' }, 'must start with "/"'],
  [{ fs: memoryFs(), scratch: '/' }, 'would hide'],
  [{ cwd: '' }, '"cwd"'],
  [{ env: { PORT: 80 } }, 'env.PORT must be a string'],
  [{ env: new Map() }, '"env"'],
  [{ clock: new Date(NaN) }, '"clock"'],
  [{ timezone: 'Mars/Olympus' }, 'an IANA name'],
  [{ randomSeed: NaN }, '"randomSeed"'],
])('a wrong option is refused at once: %j', (options, message) => {
  expect(() => new OsCallHandler(options as never)).toThrow(
    expect.objectContaining({ code: 'invalid-argument', message: expect.stringContaining(message) }),
  );
});
