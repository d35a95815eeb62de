import { testConfig } from '../../scripts/vitest-config.ts';
import { playOnRealDirectory } from './test/real-directory.ts';
import type { Scenario } from './test/scenario.ts';

export default testConfig({
  // The browser tests compare OPFS with a real directory, which only Node can reach.
  browser: { browser: { commands: { playOnRealDirectory: (_, scenario: Scenario) => playOnRealDirectory(scenario) } } },
});
