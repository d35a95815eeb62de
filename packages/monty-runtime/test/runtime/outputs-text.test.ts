import { formatResult, hostFunction } from '@monty-sdk/runtime';
import { imagesForModel } from '@monty-sdk/runtime/adapter';
import { memoryFs } from '@monty-sdk/vfs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { collect, ok, opener } from './helpers.ts';
import { PNG, PNG_BASE64, PNG_OUTPUT } from './pictures.ts';

const open = opener();
const inputs = { png: PNG, png64: PNG_BASE64, noise: Uint8Array.from({ length: 300_000 }, (_, at) => at * 151) };
const run = (code: string) => open({ inputs, os: { fs: memoryFs({ '/old': '' }) } }).execute(code).result;
const text = async (code: string) => formatResult(await run(code));

test('a table is Markdown, and each other output and changed file is one line', async () => {
  expect(
    await text(`
from pathlib import Path
Path('/a.csv').write_text('x' * 2048)
Path('/old').unlink()
display([{'a|b': 'one\\ntwo', 'n': 1.5}, {'n': [1]}], png, Path('/a.csv'), 'done')`),
  ).toBe(`Displayed:
| a\\|b | n |
| --- | --- |
| one two | 1.5 |
|  | [1] |

[image/png, 70 bytes]
[file /a.csv, text/csv]
done

Files changed:
- /a.csv: created, 2 KiB
- /old: deleted`);
  expect(await text('display([{"n": n} for n in range(5000)])')).toMatch(
    /\| 9 \|\n\(You are shown the first 10 of 5000 rows.\)$/,
  );
});

test.each([
  ['png', 'Result:\n<image/png, 70 bytes>'],
  ['{"shot": png + noise, "title": "Home"}', "{'shot': <image/png, 293 KiB>, 'title': 'Home'}"],
  ['[{"type": "image", "data": png64, "mimeType": "image/png"}]', '[<image/png, 70 bytes>]'],
  ['noise', '<binary data, 293 KiB>'],
  ['print("got", png, "at last")', 'got <binary data> at last'],
  ['print(noise * 9)', 'bytes left out'],
  ['raise ValueError(noise[:500])', 'ValueError: <binary data>'],
])('%s spells out no bytes', async (code, expected) => {
  const formatted = await text(code);
  expect(formatted).toContain(expected);
  expect(formatted).not.toMatch(/\\x|iVBOR/);
  expect(formatted.length).toBeLessThan(400);
});

test('a few bytes, which a model may want to read, stay as they are', async () => {
  expect(await text('print(png[:8])\npng[:4], 1.0')).toBe(
    "Output:\nb'\\x89PNG\\r\\n\\x1a\\n'\n\nResult:\n(b'\\x89PNG', 1.0)",
  );
});

test('the slips that models make with display and files are met', async () => {
  expect(await text('display(\'\\n<svg width="1"/>\')')).toContain('[image/svg+xml');
  expect(await text('display([], title="a")')).toContain('TypeError: display() takes no keyword');
  expect(await text('help(display)\nhelp("display")')).toMatch(/list of dicts[^]*list of dicts/);
  const failed = await open({ os: { scratch: '/out' } }).execute('open("a", "w")').result;
  expect(formatResult(failed)).toContain('Hint: For results, write files in "/out".');
});

test('a script that ends with a picture displays it', async () => {
  for (const code of ['png', '[{"type": "text", "text": "a"}, {"type": "image", "data": png64}]']) {
    expect((await run(code)).outputs).toEqual([PNG_OUTPUT]);
  }
});

test.each([
  ['b"GIF89a" + noise', 'only PNG, JPEG and WebP'],
  ['png[:40]', 'damaged'],
  ['png[:16] + (9000).to_bytes(4, "big") + png[20:]', '8000 pixels'],
  ['png[:40] + noise * 14 + png[40:]', 'over 3.8 MiB'],
])('%s is not for a model, and the text says why', async (code, reason) => {
  const result = await run(`display(${code}, png)`);
  expect(imagesForModel(result.outputs)).toEqual([PNG_OUTPUT]);
  expect(formatResult(result)).toContain(reason);
});

test('a model gets at most ten images from one run', async () => {
  const result = await run('display([png] * 11)');
  expect([result.outputs.length, imagesForModel(result.outputs).length]).toEqual([11, 10]);
  expect(formatResult(result)).toMatch(/no more images\]$/);
});

test('a call-start event has the arguments by name, as small JSON', async () => {
  const input = z.object({ from: z.string(), cents: z.int(), more: z.any().optional() });
  const runtime = open({
    functions: [hostFunction({ name: 'pay', input, handler() {} })],
    externalFunctions: { plain() {} },
  });
  await ok(runtime, 'from datetime import date');
  const code = 'pay("a", more={"on": [date(2024, 1, 2)]}, cents=5)\npay("a" * 999, 1, list(range(999)))\nplain(b"ab")';
  const events = await collect(runtime.execute(code).events);
  expect(events.flatMap((event) => (event.type === 'call-start' ? [event.namedArgs] : []))).toEqual([
    { from: 'a', cents: 5, more: { on: ['2024-01-02'] } },
    { from: `${'a'.repeat(199)}…`, cents: 1, more: expect.stringMatching(/^\[0, 1, .{192}…$/) },
    { 0: '<2 bytes>' },
  ]);
});
