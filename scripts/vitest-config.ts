import { playwright } from '@vitest/browser-playwright';
import type { TestProjectInlineConfiguration, ViteUserConfig } from 'vitest/config';
import { chromiumLaunchOptions } from './chromium.ts';

type ProjectOptions = NonNullable<TestProjectInlineConfiguration['test']>;

/** Tests assert no speed, so the timeout only has to catch a hang, even on a loaded machine. */
const COMMON: ProjectOptions = { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 };

/**
 * `*.node.test.ts` runs in Node, `*.browser.test.ts` in Chromium, and any other `*.test.ts` in both.
 * `browser: false` is for a package that never runs in a browser.
 */
export function testConfig(options: { node?: ProjectOptions; browser?: ProjectOptions | false } = {}): ViteUserConfig {
  const projects: TestProjectInlineConfiguration[] = [
    {
      test: {
        ...COMMON,
        name: 'node',
        exclude: ['test/**/*.browser.test.ts'],
        // Node loads our built packages itself, as it does for users.
        server: { deps: { external: [/\/dist\//] } },
        ...options.node,
      },
    },
  ];
  if (options.browser !== false) {
    projects.push({
      extends: true,
      test: {
        ...COMMON,
        name: 'chromium',
        exclude: ['test/**/*.node.test.ts'],
        ...options.browser,
        browser: {
          enabled: true,
          headless: true,
          screenshotFailures: false,
          provider: playwright({ launchOptions: chromiumLaunchOptions() }),
          instances: [{ browser: 'chromium' }],
          ...options.browser?.browser,
        },
      },
    });
  }
  // Finding a dependency in mid-run makes Vite reload the page, which fails whichever test is running.
  return { optimizeDeps: { noDiscovery: true }, test: { projects } };
}
