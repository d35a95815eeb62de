import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { test } from './playground.ts';

const HOSTILE = String.raw`
svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40" onload="top.hacked=1"><script>top.hacked=1</script></svg>'
print("before")
display(svg, [{"<b class=injected>": "<img src=x class=injected>", "sum": "=1+1"}], "<i class=injected>")
open("/page.html", "w").write("<script>top.hacked=1</script>")`;

test('images, tables and new files are shown and can be downloaded, and none of them runs', async ({ site, page }) => {
  await site.open();
  await site.write(HOSTILE);
  await site.run('Done');
  await expect(site.output.getByRole('img')).toHaveJSProperty('naturalWidth', 80);
  await expect(site.output.getByRole('cell')).toHaveText(['<img src=x class=injected>', '=1+1']);
  await expect(site.output).toContainText('/page.htmlcreated');
  for (const [name, text] of [
    ['image.svg', '<svg'],
    ['table.csv', ",'=1+1"],
    ['page.html', '<script>'],
  ]) {
    const downloading = page.waitForEvent('download');
    await site.button(`Download ${name}`).click();
    expect(await readFile(await (await downloading).path(), 'utf8')).toContain(text);
  }
  await expect(page.locator('.injected')).toHaveCount(0);
  expect(await page.evaluate(() => 'hacked' in window)).toBe(false);
});

test('the report totals a CSV however it was saved, or skips it by name', async ({ site, page }) => {
  const files = {
    'a\\b.csv': Buffer.from(''),
    'ansi.csv': Buffer.from('Stadt;Stück;Preis\r\nKöln;1;3,50\r\nKöln;2;1.200,00\r\n', 'latin1'),
    'doubtful.csv': Buffer.from('city;units;price\nOslo;1;1,200\n'),
    'thousands.csv': Buffer.from('city,units,price,day\nRome,1,"$1,200.50",2024-01-02\nRome,2,3,2024-01-03\n'),
    'wide.csv': Buffer.from('\ufeffcity\tprice\r\n東京\t7.25\r\n', 'utf16le'),
  };
  await site.open('report');
  await page
    .locator('input[type=file]')
    .setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'text/csv' })));
  await expect(site.inspector.getByRole('alert')).toHaveText(/^a\\b.csv was not added: its name has a character/);
  await expect(site.inspector).toContainText('/wide.csv');
  await site.run('Done');
  for (const text of ['Köln1,203.50', 'Skipped doubtful.csv', 'Rome1,203.50', '東京7.25']) {
    await expect(site.output).toContainText(text);
  }
  await expect(page.getByText('Types check')).toBeVisible();
});

test('the prompt can be copied', async ({ site, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await site.open();
  await site.show('What the model sees');
  await site.button('Copy').click();
  await expect(site.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Write Python/);
});

test('clearing the variables checks the code again', async ({ site, page }) => {
  await site.open();
  await site.write('n = 1');
  await site.run('Done');
  await site.write('n + 1');
  await site.run('Done');
  await expect(page.getByText('Types check')).toBeVisible();
  await site.show('Variables');
  await site.button('Clear variables').click();
  await expect(page.getByText('1 problem')).toBeVisible();
});

test('a run or a clearing that drops a pause says so', async ({ site }) => {
  await site.open('refund');
  await site.write('n = 1');
  await site.run('Done');
  await site.write('refund("A", 5)\nrefund("A", 500)');
  await site.run('Paused for approval');
  await site.run('Paused for approval');
  await expect(site.output.getByRole('alert')).toHaveText(/dropped.*amount=500.*not undone.*refund\('A', 5\)/s);
  await site.show('Variables');
  await site.button('Clear variables').click();
  await expect(site.status).toHaveText('Idle');
  await expect(site.output.getByRole('alert')).toContainText('dropped');
});

test('a reload just after an approval warns that the call may have happened', async ({ site, page }) => {
  await site.open('refund');
  await site.write('import time\nrefund("A", 500)\nprint("paid")\ntime.sleep(100)');
  await site.run('Paused for approval');
  await site.button('Approve').click();
  await expect(page.getByTestId('printed')).toHaveText('paid');
  await page.reload();
  await expect(site.status).toHaveText('Interrupted');
  await expect(site.output.getByRole('alert')).toHaveText(/may have happened.*refund\(order_id="A", amount=500\)/s);
  await site.run('Paused for approval');
  await expect(site.output).toContainText('You approved this before');
  await site.button('Dismiss').click();
  await expect(site.output.getByRole('alert')).toBeHidden();
});
