import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from '../../scripts/chromium.ts';

export default defineConfig({
  testDir: 'test',
  globalSetup: './test/serve.ts',
  reporter: 'list',
  workers: 1,
  // Tests assert no speed, so these only have to catch a hang, even on a loaded machine.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: chromiumLaunchOptions(), viewport: { width: 1360, height: 820 } },
});
