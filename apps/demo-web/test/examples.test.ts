import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { test } from './playground.ts';

test('tools under gather overlap on the timeline, and the model is told of them', async ({ site, page }) => {
  await site.open();
  await site.run('Done');
  await expect(page.getByTestId('value')).toHaveText(
    "{'city': 'Lisbon', 'fare': 89.0, 'celsius': 24, 'outlook': 'sunny'}",
  );
  await expect(site.inspector).toContainText(/7 calls, up to \d at once/);
  const bars = await page
    .locator('.track div')
    .evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().toJSON()));
  const [lookup, ...gathered] = bars as { left: number; right: number }[];
  expect(gathered[0]!.left).toBeGreaterThanOrEqual(lookup!.right - 3);
  expect(gathered.slice(1).some((bar, at) => bar.left < gathered[at]!.right - 3)).toBe(true);

  await site.show('Variables');
  await expect(page.getByRole('row', { name: /^cities/ })).toContainText("['Lisbon', 'Oslo', 'Athens']");
  await site.show('What the model sees');
  await expect(site.inspector).toContainText('Write Python');
  for (const [tab, text] of [
    ['Stubs', 'async def get_weather(city: str)'],
    ['Schemas', '"inputSchema"'],
    ['Result', 'Checking 3 cities'],
  ] as const) {
    await site.show(tab);
    await expect(page.getByRole('tabpanel', { name: tab })).toContainText(text);
  }
});

test('a dropped CSV is reported on, and the report can be downloaded after a reload', async ({ site, page }) => {
  await site.open('report');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['\ufeffteam,points\r\nRed,2\r\n"Blue, dark",4\r\nRed,3\r\n'], 'my scores.csv'));
    return transfer;
  });
  await site.inspector.dispatchEvent('drop', { dataTransfer });
  await expect(site.inspector).toContainText('/my scores.csv');
  await site.run('Done');
  await expect(site.output).toContainText('sales.csv: revenue by region, 12 rows');

  await page.reload();
  const downloading = page.waitForEvent('download');
  await site.button('Download /reports/my scores.csv').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('my scores.csv');
  expect(await readFile(await download.path(), 'utf8')).toBe('team,points\r\nRed,5.0\r\n"Blue, dark",4.0\r\n');
  await site.button('Delete /my scores.csv').click();
  await expect(site.button('Delete /my scores.csv')).toBeHidden();
  await site.button('Undo').click();
  await expect(site.button('Delete /my scores.csv')).toBeVisible();
});

test('a runaway loop ends at its limit, and is rolled back', async ({ site, page }) => {
  await site.open('runaway');
  await site.run('Stopped at a limit');
  await expect(site.output).toContainText('Balance before: 1000');
  await expect(site.output).toContainText('Rolled back');
  await expect(page.getByRole('row')).toHaveText(['NameTypeValue', 'balanceint1000', "ledgerlist['opening deposit']"]);
});

test('an event loop plays the board until it is stopped', async ({ site }) => {
  await site.open('game');
  await site.button('Run').click();
  await site.button('Square 1: empty').click();
  await expect(site.button('Square 5: O')).toBeVisible();
  await site.button('Square 2: empty').click();
  await expect(site.button('Square 3: O')).toBeVisible();
  await site.button('Square 4: empty').click();
  await expect(site.output).toContainText('Python wins.');
  await site.button('New game').click();
  await expect(site.button('Square 5: empty')).toBeVisible();
  await site.button('Stop').click();
  await expect(site.status).toHaveText('Stopped');
});

test('a refund waits for approval across a reload, and no call runs twice', async ({ site, page }) => {
  await site.open('refund');
  await site.run('Paused for approval');
  const before = (await page.getByTestId('printed').textContent())!;
  expect(before).toMatch(/USB cable: refunded, receipt R-\d+/);

  await site.button('Reload the page').click();
  await expect(site.output).toContainText('Still waiting for you');
  await expect(site.output).toContainText('refund(order_id="A-1042", amount=249)');
  await expect(page.getByTestId('printed')).toHaveText(before);
  await expect(site.inspector).toContainText('3 calls');
  await site.button('Approve').click();
  await expect(page.getByTestId('value')).toContainText('$261.50 returned');
  await expect(page.getByTestId('printed')).toContainText(`${before}  Headphones: refunded`);
  await expect(page.getByRole('list', { name: 'Tool calls' }).getByRole('listitem')).toHaveText([
    /get_order/,
    /12\.5/,
    /refund.*249/,
  ]);

  await site.run('Paused for approval');
  await site.button('Deny').click();
  await expect(page.getByTestId('value')).toContainText('$12.50 returned');
  await expect(page.getByRole('list', { name: 'Tool calls' }).getByRole('listitem')).toHaveText([
    /get_order/,
    /12\.5/,
    /249.*denied/,
  ]);
});
