import { expect } from '@playwright/test';
import { test } from './playground.ts';

test('a type error is marked in place as it is typed, and nothing runs', async ({ site, page }) => {
  await site.open();
  await site.write('find_cities("Asia")\nlabel = "🐍"; await get_weather("Oslo", day=2)');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('day=2');
  await expect(page.locator('.cm-lintRange-error')).toHaveCSS('text-decoration-style', 'wavy');
  await site.run('Refused by the type check');
  await expect(site.inspector).not.toContainText('find_cities');
});

test('Ctrl+Enter runs, a traceback is marked in place, and edits last until they are undone', async ({
  site,
  page,
}) => {
  await site.open();
  await site.write('def share(n):\n    return 1 / n\n\nshare(0)');
  await page.keyboard.press('Control+Enter');
  await expect(page.locator('.cm-raised')).toHaveText(['return 1 / n', 'share(0)']);
  await expect(page.locator('.cm-note')).toHaveText('ZeroDivisionError: division by zero');
  await expect(page.locator('.cm-line')).toHaveCount(4);
  await page.keyboard.type('#');
  await expect(page.locator('.cm-note')).toHaveCount(0);

  await page.reload();
  await expect(site.editor).toContainText('share(0)#');
  await site.button('Restore the example').click();
  await expect(site.editor).toContainText('asyncio.gather');
});

test('output streams from a busy loop, which Stop ends with the variables as they were', async ({ site, page }) => {
  await site.open();
  await site.write('n = 41');
  await site.run('Done');
  await site.write('n = 0\nprint("spinning")\nwhile True: pass');
  await site.button('Run').click();
  await expect(site.output).toContainText('spinning');
  await site.button('Stop').click();
  await expect(site.status).toHaveText('Stopped');
  await site.write('n + 1');
  await site.run('Done');
  await expect(page.getByTestId('value')).toHaveText('42');
});

test('of a flood, the end is shown', async ({ site, page }) => {
  await site.open();
  await site.write('for i in range(30_000): print("x" * 100, i)');
  await site.run('Done');
  await expect(site.output).toContainText('Earlier output is not shown.');
  expect(await page.getByTestId('printed').textContent()).toMatch(/x 29999\n$/);
});

test('markup from Python, or in a file name, is shown as text', async ({ site, page }) => {
  const markup = '<img src=x class=injected>';
  await site.open();
  await site.write(`m = "${markup}"\nprint(m)\nopen(m, "w").write(m)\nawait get_weather(m)`);
  await site.run('Raised an exception');
  await expect(page.getByTestId('printed')).toHaveText(markup);
  await expect(page.locator('.cm-note')).toContainText(markup);
  for (const tab of ['Calls', 'Variables', 'Files']) {
    await site.show(tab);
    await expect(site.inspector).toContainText(markup);
    await expect(page.locator('.injected')).toHaveCount(0);
  }
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: markup, mimeType: 'text/html', buffer: Buffer.from('') });
  await expect(page.getByRole('listitem')).toContainText([`/${markup}`, `/${markup} (2)`]);
});
