import { testConfig } from '../../scripts/vitest-config.ts';
import { feedOnNode } from './test/feed-on-node.ts';

export default testConfig({
  // The browser tests trade snapshots with the native engine, which only Node can reach.
  browser: {
    browser: { commands: { feedOnNode: (_, ...args: Parameters<typeof feedOnNode>) => feedOnNode(...args) } },
  },
});
