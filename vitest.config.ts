import { testConfig } from './scripts/vitest-config.ts';

export default testConfig({
  node: { include: ['test/*.test.ts'], globalSetup: 'test/support/pack.ts' },
  browser: false,
});
