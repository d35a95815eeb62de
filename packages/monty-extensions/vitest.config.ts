import { testConfig } from '../../scripts/vitest-config.ts';

const servers = { globalSetup: 'test/servers.ts' };

export default testConfig({ node: servers, browser: servers });
