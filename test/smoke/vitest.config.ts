import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/smoke/*.test.ts'],
    globalSetup: 'test/support/pack.ts',
    testTimeout: 30 * 60_000,
    hookTimeout: 30 * 60_000,
  },
});
