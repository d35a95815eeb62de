import { testConfig } from '../../scripts/vitest-config.ts';

const globalSetup = ['test/runtime/pause-elsewhere.ts'];

/** The tests that run at once spend their time waiting, for leases, retries and timeouts. */
const options = { globalSetup, maxConcurrency: 60 };

export default testConfig({ node: options, browser: options });
