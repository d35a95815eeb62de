import { cpython } from '@monty-sdk/cpython';
import { hostFunction, memoryStore } from '@monty-sdk/runtime';
import { memoryFs, mountFs, readOnly } from '@monty-sdk/vfs';
import { expect, test, vi } from 'vitest';
import { forFile, forTest, lines, PATIENTLY, sessionOf, SPIN, warningsOf } from './helpers.ts';
import { denoPids } from './processes.ts';

const platform = forFile(cpython({ packages: [] }));

test('functions, classes and what they share survive a kill, and what cannot be saved is named', async () => {
  const { run, value } = sessionOf({ platform });
  const made = await run(`
import functools, sqlite3
from dataclasses import dataclass
class Picky(Exception):
    def __init__(self, a, b): super().__init__(a + b)
@dataclass
class Row:
    n: int
@functools.cache
def one(): return 1
def total(): return sum(row.n for row in rows)
db = sqlite3.connect(':memory:')
unloadable = Picky(1, 2)
rows = alias = [Row(1)]`);
  expect(warningsOf(made)).toContain('`db`');
  expect(await run(`rows.clear()\n${SPIN}`, { limits: { cpuMs: 200 } })).toMatchObject({ error: { limit: 'cpuMs' } });
  const after = await run('alias.append(Row(one() + 1))\n[total(), isinstance(rows[0], Row)]');
  expect(after).toMatchObject({ value: [3, true], warnings: [{ rule: 'lost-variable' }] });
  expect(warningsOf(after)).toMatch(/`db`.*`unloadable`/);
  expect(await value('rows = [Row(5)]\ntotal()')).toBe(5);
});

test('an idle session gives its process to another, and no process serves two', async () => {
  const own = forTest(cpython({ packages: [], maxWorkers: 1 }));
  const [first, second] = [sessionOf({ platform: own }), sessionOf({ platform: own })];
  await first.value('import js\njs.mark = 1\nn = 1');
  expect(await second.value('import js\nhasattr(js, "mark")')).toBe(false);
  expect(await first.value('n')).toBe(1);
});

test('a session that rests for a minute gives up its process, and loses nothing', async () => {
  const before = denoPids();
  const { value } = sessionOf({ platform: forTest(cpython({ packages: [] })) });
  await value('n = 1');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await value('n += 1').finally(() => vi.advanceTimersByTime(60_000).useRealTimers());
  await expect.poll(() => denoPids().filter((pid) => !before.includes(pid)), PATIENTLY).toEqual([]);
  expect(await value('n')).toBe(2);
});

test('a stored session opens on another platform', async () => {
  const session = { store: memoryStore(), id: 'a' };
  await sessionOf({ platform, session }).value('import xml.dom.minidom\ndef f(): return 1 / 0');
  const { run } = sessionOf({ platform: forTest(cpython({ packages: [] })), session });
  expect(await run('xml.dom.minidom.parseString\nf()')).toMatchObject({
    error: { frames: [{ line: 2 }, { sourceLine: 'def f(): return 1 / 0' }] },
  });
});

test('approvals go through onApproval, and without it the result says that CPython cannot pause', async () => {
  const handler = vi.fn<() => unknown>(() => 'paid');
  const functions = [hostFunction({ name: 'pay', description: 'Pays.', needsApproval: true, handler })];
  expect(await sessionOf({ platform, functions }).run('pay()')).toMatchObject({
    error: { message: expect.stringContaining('cannot pause'), hint: expect.stringContaining('onApproval') },
  });
  await expect(platform.start('ask()')).rejects.toThrow('cannot pause');
  expect(handler).not.toHaveBeenCalled();
  expect(await sessionOf({ platform, functions, onApproval: () => true }).value('pay()')).toBe('paid');
});

test("files, modules and the environment are the host's, under its rules", async () => {
  const data = readOnly(memoryFs({ '/a.txt': 'one\n', '/lib/util.py': 'def twice(x): return x * 2' }));
  const out = memoryFs();
  const os = { fs: mountFs({ '/data': data, '/out': out }), cwd: '/out', env: { USER: 'ann' }, timezone: 'Asia/Tokyo' };
  const { run, value } = sessionOf({ platform, os });
  const result = await run(`
import os, shutil, sqlite3, sys, time, zipfile
from pathlib import Path
sys.path.append('/data/lib')
import util
shutil.copy('/data/a.txt', 'b.txt')
with open('b.txt', 'a') as f: f.write('two\\n')
with zipfile.ZipFile('c.zip', 'w') as z: z.write('b.txt')
with sqlite3.connect('d.db') as db: db.execute('create table t as select 7')
db.close()
del db
[util.twice(2), sorted(p.name for p in Path('/data').rglob('*')), os.environ['USER'], time.strftime('%H %Z', time.localtime(0))]`);
  expect(result).toMatchObject({
    value: [4, ['a.txt', 'lib', 'util.py'], 'ann', '09 JST'],
    files: [{ path: '/out/b.txt', size: 8 }, { path: '/out/c.zip' }, { path: '/out/d.db' }],
  });
  await run(SPIN, { limits: { cpuMs: 100 } });
  const again = lines(
    '[util.twice(3), zipfile.ZipFile("c.zip").read("b.txt").decode(),',
    'sqlite3.connect("d.db").execute("select * from t").fetchone()]',
  );
  expect(await value(again)).toEqual([6, 'one\ntwo\n', [7]]);
  expect(await run('open("/data/a.txt", "w")')).toMatchObject({
    error: { message: expect.stringContaining('Read-only') },
  });
  expect(await run('open("missing")')).toMatchObject({ error: { type: 'FileNotFoundError' } });
});
