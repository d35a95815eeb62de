import { type OsCall, PythonError } from '@monty-sdk/core';
import { hostFunction, memoryStore, OsCallHandler } from '@monty-sdk/runtime';
import { memoryFs, mountFs, overlayFs, readOnly, withQuota } from '@monty-sdk/vfs';
import { expect, test } from 'vitest';
import { approveAll, assertStatus, collect, errorOf, ok, onEveryPlatform, pause, refunds, sleep } from './helpers.ts';
import { PNG, PNG_BASE64, PNG_OUTPUT } from './pictures.ts';

const text = (text: string) => ({ type: 'text', text });
const inputs = { png: PNG, png64: PNG_BASE64 };

onEveryPlatform((open) => {
  const shown = async (code: string) => (await ok(open({ inputs, os: { scratch: '/out' } }), code)).outputs;

  test('display takes image bytes, content blocks and objects that draw themselves', async () => {
    const outputs = await shown(`
class Chart:
    def _repr_png_(self):
        return png
class Drawing:
    def _repr_png_(self):
        return None
    def _repr_svg_(self):
        return '<svg xmlns="http://www.w3.org/2000/svg"/>'
display(png, bytearray(png), Chart())
display({'type': 'image', 'data': png64, 'mimeType': 'image/jpeg'})
display([{'type': 'text', 'text': 'a page'}, {'type': 'resource', 'resource': {'uri': 'a:b', 'blob': png}}])
display(Drawing())`);
    const svg = new TextEncoder().encode('<svg xmlns="http://www.w3.org/2000/svg"/>');
    const drawing = { type: 'image', mediaType: 'image/svg+xml', bytes: svg };
    expect(outputs).toEqual([PNG_OUTPUT, PNG_OUTPUT, PNG_OUTPUT, PNG_OUTPUT, text('a page'), PNG_OUTPUT, drawing]);
  });

  test('a list of dicts is a table whose cells are JSON', async () => {
    const [table, long] = await shown(`
from datetime import date
from decimal import Decimal
display([{'name': 'ann', '2024': Decimal('1.20'), 7: [1.5]}, {'name': b'abc', 'day': date(2024, 5, 1), 7: 10 ** 30}])
display([{'n': n} for n in range(2500)])`);
    expect(table).toEqual({
      type: 'table',
      columns: ['name', '2024', '7', 'day'],
      rows: [
        ['ann', '1.20', [1.5], null],
        ['<3 bytes>', null, String(10n ** 30n), '2024-05-01'],
      ],
      totalRows: 2,
    });
    expect(long).toMatchObject({ totalRows: 2500, rows: { length: 1000 } });
  });

  test('anything else is text, whatever the script has called its variables', async () => {
    const outputs = await shown(`
class Point:
    def __repr__(self):
        return 'a point'
list = str = type = len = 0
display('hi', 1.0, None, [], [{'a': 1}, 2], {'type': 'cat'}, Point(), b'\\0\\1')`);
    const texts = ['hi', '1.0', 'None', '[]', "[{'a': 1}, 2]", "{'type': 'cat'}", 'a point', '<binary data, 2 bytes>'];
    expect(outputs).toEqual(texts.map(text));
  });

  test('a path is its picture, or else a file, and is read as the script would read it', async () => {
    class NoSecrets extends OsCallHandler {
      override handle(call: OsCall) {
        if (call.name === 'Path.read_bytes' && JSON.stringify(call.args).includes('secret'))
          throw new PythonError('PermissionError', 'no');
        return super.handle(call);
      }
    }
    const fs = memoryFs({ '/in/a.png': PNG, '/in/b.csv': 'a', '/in/secret.png': PNG });
    const runtime = open({ os: new NoSecrets({ fs, cwd: '/in', scratch: '/out' }) });
    const { outputs } = await ok(runtime, 'from pathlib import Path\ndisplay(Path("a.png"), Path("b.csv"))');
    expect(outputs).toEqual([PNG_OUTPUT, { type: 'file', path: '/in/b.csv', mediaType: 'text/csv' }]);
    expect((await errorOf(runtime, 'display(Path("c.csv"))')).type).toBe('FileNotFoundError');
    expect((await errorOf(runtime, 'display(Path("/in"))')).type).toBe('IsADirectoryError');
    expect((await errorOf(runtime, 'display(Path("secret.png"))')).type).toBe('PermissionError');
  });

  test("the host's display, or the script's, comes first, and ours is no variable", async () => {
    const display = hostFunction({ name: 'display', handler: () => 'own' });
    for (const options of [{ functions: [display] }, { externalFunctions: { display: () => 'own' } }]) {
      expect(await ok(open(options), 'display()')).toMatchObject({ value: 'own', outputs: [] });
    }
    expect((await ok(open({ preamble: 'display = 5' }), 'display')).value).toBe(5);
    const runtime = open({ typeCheck: true });
    expect(await ok(runtime, 'x = display(1)')).toMatchObject({ outputs: [text('1')], calls: [], warnings: [] });
    expect((await runtime.variables()).map(({ name }) => name)).toEqual(['x']);
    expect((await ok(runtime, 'def display(x):\n    return x\ndisplay(2)')).value).toBe(2);
    expect((await ok(open({ compat: false }), 'display([{"a": 1}], 2)')).outputs).toHaveLength(2);
    expect((await ok(open(), 'eval("disp" + "lay(3)")')).outputs).toEqual([text('3')]);
  });

  test('outputs are events too, in order with the printed text, and a handler can add its own', async () => {
    const shoot = hostFunction({ name: 'shoot', handler: (_, { display }) => display(PNG) });
    const run = open({ functions: [shoot] }).execute('print("a")\ndisplay("b")\nshoot()\n1 / 0');
    const events = (await collect(run.events)).map((event) => (event.type === 'output' ? event.output : event.type));
    expect(events).toEqual(['run-start', 'print', text('b'), 'call-start', PNG_OUTPUT, 'call-end', 'run-end']);
    expect(await run.result).toMatchObject({ status: 'error', outputs: [text('b'), PNG_OUTPUT] });
  });

  test('past the limits the run goes on, and says so', async () => {
    const runtime = open({ inputs, limits: { hostCalls: 0 } });
    const many = await ok(runtime, 'for n in range(1003):\n    display(n)');
    expect(many.outputs).toHaveLength(1000);
    expect(many.warnings).toMatchObject([{ rule: 'outputs-dropped', message: expect.stringMatching(/^3 outputs/) }]);
    const large = await ok(runtime, 'display(png + bytes(70 << 20))\ndisplay("small")');
    expect(large).toMatchObject({ outputs: [text('small')], warnings: [{ rule: 'outputs-dropped' }] });
  });

  test('outputs and files survive a pause and a store', async () => {
    const session = { store: memoryStore(), id: 'a' };
    const options = { session, inputs, functions: [refunds().refund], os: { scratch: '/out' } };
    const code = `display(png, [{'a': 0.5, 'b': None}])
open('/out/a', 'w').write('one')
refund(500)
open('/out/a', 'a').write('two')
display('done')`;
    const paused = await pause(open(options), code);
    expect(paused.files).toEqual([{ path: '/out/a', change: 'created', size: 3 }]);
    const ended = assertStatus(await open(options).resume(approveAll(paused.approvals)).result, 'ok');
    expect(ended.outputs).toEqual([...paused.outputs, text('done')]);
    expect(ended.outputs).toHaveLength(3);
    expect(ended.files).toEqual([{ path: '/out/a', change: 'created', size: 6 }]);
  });

  const start = () => memoryFs({ '/old': 'old', '/gone': 'x', '/same': 'x', '/dir/a': 'aa', '/dir/sub/b': 'bbb' });
  test.each([
    ['memory', start],
    ['an overlay', () => overlayFs(start())],
    ['a quota', () => withQuota(start(), { bytes: 1000 })],
    ['mounts', () => mountFs({ '/': start(), '/moved/deep': readOnly(memoryFs()) })],
  ])('files has one entry for each path that changed, on %s and after a failure', async (_, make) => {
    const save = hostFunction({ name: 'save', handler: (_, { fs }) => fs.writeFile('/by-tool', 'é') });
    const runtime = open({ os: { fs: make() }, functions: [save] });
    const { files, status } = await runtime.execute(`
import os
with open('/new', 'w') as file:
    file.write('a')
    file.write('é')
open('/old', 'a').write('er')
open('/same', 'a').close()
open('/passing', 'w').close()
os.remove('/passing')
os.remove('/gone')
open('/dir/c', 'w').write('c')
os.rename('/dir', '/to')
os.rename('/new', '/newer')
save()
open('/missing/file', 'w')`).result;
    expect(status).toBe('error');
    expect(files.map(({ path, change, size }) => `${path} ${change} ${size}`)).toEqual([
      '/by-tool created 2',
      '/dir/a deleted 0',
      '/dir/sub/b deleted 0',
      '/gone deleted 0',
      '/newer created 3',
      '/old modified 5',
      '/to/a created 2',
      '/to/c created 1',
      '/to/sub/b created 3',
    ]);
    expect((await ok(runtime, 'open("/old").read()')).files).toEqual([]);
  });

  test('runs that overlap list only their own files', async () => {
    const runtime = open({ stateless: true, os: { fs: memoryFs() } });
    const results = await Promise.all(['/a', '/b'].map((path) => ok(runtime, `open("${path}", "w").close()`)));
    expect(results.map(({ files }) => files.map(({ path }) => path))).toEqual([['/a'], ['/b']]);
  });

  test('a write that lands as the run is cancelled is listed', async () => {
    const fs = memoryFs();
    const writeFile = async (path: string) => {
      run.cancel();
      await sleep(10);
      await fs.writeFile(path, '');
    };
    const run = open({ os: { fs: { ...fs, writeFile } } }).execute('open("/a", "w")');
    expect(await run.result).toMatchObject({ status: 'error', files: [{ path: '/a', change: 'created' }] });
  });
});
