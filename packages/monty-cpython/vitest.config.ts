import { testConfig } from '../../scripts/vitest-config.ts';

const wheels = { globalSetup: 'test/serve-wheels.ts' };

export default testConfig({ node: wheels, browser: wheels });
