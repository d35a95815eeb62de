import { testConfig } from '../../scripts/vitest-config.ts';

const globalSetup = ['test/runtime/pause-elsewhere.ts'];

export default testConfig({ node: { globalSetup }, browser: { globalSetup } });
