import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type * as Vfs from '@monty-sdk/vfs';
import { opfs } from '@monty-sdk/vfs';
import { build } from 'esbuild';
import { chromium } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import { chromiumLaunchOptions } from '../../../scripts/chromium.ts';

declare const vfs: typeof Vfs;

/** A page of its own, which can be reloaded. The bundle has no polyfills, so a `node:` import would fail it. */
async function openPage() {
  const { outputFiles } = await build({
    stdin: { contents: "export * from '@monty-sdk/vfs'", resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    globalName: 'vfs',
    write: false,
  });
  const server = createServer((_, response) => {
    response.setHeader('content-type', 'text/html; charset=utf-8').end(`<script>${outputFiles[0]?.text}</script>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch(chromiumLaunchOptions());
  onTestFinished(async () => {
    await browser.close();
    server.close();
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const page = await browser.newPage();
  await page.goto(origin);
  return { page, origin };
}

test('files survive a reload, each under its own name', async () => {
  const { page } = await openPage();
  await page.evaluate(async () => {
    const fs = vfs.opfs('notes');
    await fs.mkdir('/dir');
    await fs.writeFile('/dir/a', 'one');
    await fs.appendFile('/dir/a', ' two');
  });
  await page.reload();
  const found = await page.evaluate(async () => [
    new TextDecoder().decode(await vfs.opfs('notes').readFile('/dir/a')),
    await vfs.opfs('other').readdir('/'),
  ]);
  expect(found).toEqual(['one two', []]);
});

test("the browser's own quota gives ENOSPC and keeps the old contents, for gathered appends too", async () => {
  const { page, origin } = await openPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 100_000 });
  const outcome = await page.evaluate(async () => {
    const fs = vfs.opfs('small');
    const large = new Uint8Array(1_000_000);
    const codeOf = (operation: Promise<unknown>) => operation.catch((error) => error.code);
    await fs.writeFile('/a', 'old');
    const codes = [await codeOf(fs.writeFile('/a', large)), await codeOf(fs.writeFile('/new', large))];
    for (let index = 0; index < 50; index++) await fs.appendFile('/a', '.');
    codes.push(await codeOf(fs.appendFile('/a', large).then(() => fs.flush())));
    return { codes, entries: await fs.readdir('/'), text: new TextDecoder().decode(await fs.readFile('/a')) };
  });
  expect(outcome).toEqual({
    codes: ['ENOSPC', 'ENOSPC', 'ENOSPC'],
    entries: [{ name: 'a', kind: 'file' }],
    text: expect.stringMatching(/^old\.+$/),
  });
});

test('outside a browser, opfs says what it needs', async () => {
  await expect(opfs('notes').readdir('/')).rejects.toThrow('opfs needs a browser');
});
