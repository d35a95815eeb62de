import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect } from '@playwright/test';
import { ensureWheels, TEST_WHEELS } from '../../../scripts/cpython/test-wheels.ts';
import { test } from './playground.ts';

test('an uploaded workbook gives a chart and a workbook, and only this example loads CPython', async ({
  site,
  page,
}) => {
  test.slow();
  await ensureWheels();
  const fetched: string[] = [];
  const isElsewhere = (url: URL) => url.hostname !== '127.0.0.1' && url.protocol !== 'blob:';
  // Stands in for Pyodide's CDN and PyPI. No such request leaves the browser.
  await page.route(isElsewhere, (route) => {
    const file = basename(route.request().url());
    fetched.push(file);
    const folder = file.endsWith('.whl')
      ? TEST_WHEELS
      : join(import.meta.dirname, '../../../packages/monty-cpython/node_modules/pyodide');
    return route.fulfill({ path: join(folder, file), headers: { 'access-control-allow-origin': '*' } });
  });
  await site.open();
  await site.run('Done');
  expect(fetched).toEqual([]);

  await page.getByRole('link', { name: 'A spreadsheet' }).click();
  await expect(site.output).toContainText(/CPython (is ready|did not load)/, { timeout: 300_000 });
  expect(await site.output.textContent()).toContain('CPython is ready');
  await site.run('Done');
  await expect(site.output).toContainText('orders.xlsx: 24 rows');

  const downloading = page.waitForEvent('download');
  await site.output.getByRole('button', { name: /summary\.xlsx/ }).click();
  const buffer = await readFile(await (await downloading).path());
  await page.locator('input[type=file]').setInputFiles({ name: 'mine.xlsx', mimeType: '', buffer });
  await expect(site.inspector).toContainText('mine.xlsx');
  await site.run('Done');
  await expect(site.output).toContainText('mine.xlsx: 4 rows');
  await expect(site.output.getByRole('img')).toBeVisible();
  await expect(site.output.getByRole('row', { name: /North/ })).toBeVisible();
});
