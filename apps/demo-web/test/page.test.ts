import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './playground.ts';

const ENGINE = /interpreter.*\.wasm$/;

test('the download shows its progress, and one that fails can be tried again', async ({ site, page }) => {
  await page.route(ENGINE, (route) => route.fulfill({ body: 'not wasm' }));
  await site.open();
  await expect(page.getByText('Python did not load')).toBeVisible();

  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(ENGINE, (route) => held.then(() => route.continue()));
  await site.button('Try again').click();
  await expect(page.getByRole('progressbar', { name: 'Loading Python' })).toBeVisible();
  release();
  await expect(page.getByText('Python is ready')).toBeVisible();
  await expect(page.getByText('Types check')).toBeVisible();
  await expect(site.output.getByRole('alert')).toBeHidden();
  await site.run('Done');
});

test('the built page has a strict policy of its own, and needs no isolation', async ({ site, page }) => {
  await site.open();
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy!.replace("img-src 'self' data:", '')).not.toMatch(/'unsafe-|data:|blob:/);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
});

test('the theme follows the system until one is chosen, and both pass an accessibility audit', async ({
  site,
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await site.open('refund');
  await site.run('Paused for approval');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(13, 13, 20)');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await site.button('Switch between light and dark').click();
  await page.reload();
  await expect(site.button('Approve')).toBeVisible();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(244, 244, 248)');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('the keyboard picks an example, moves between tabs and leaves the editor', async ({ site, page }) => {
  await site.open();
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(site.editor).toContainText('import csv');

  await site.editor.press('Escape');
  await page.keyboard.press('Tab');
  await expect(site.editor).not.toBeFocused();

  await page.getByRole('tab', { name: 'main.py' }).press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'host.ts' })).toBeFocused();
  await expect(page.getByRole('tabpanel', { name: 'host.ts' })).toContainText('new MontyRuntime');
});

test('at phone width nothing spills sideways, and a run comes into view', async ({ site, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await site.open();
  await site.run('Done');
  await expect(site.status).toBeInViewport();
  for (const tab of ['Calls', 'Variables', 'Files', 'What the model sees']) {
    await site.show(tab);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const unfit = await page.locator('button:visible').evaluateAll((buttons) =>
      buttons.flatMap((button) => {
        const { width, height, right } = button.getBoundingClientRect();
        return width < 44 || height < 44 || right > 308 ? [button.textContent] : [];
      }),
    );
    expect(unfit).toEqual([]);
  }
});
