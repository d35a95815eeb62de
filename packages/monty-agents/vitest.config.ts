import { testConfig } from '../../scripts/vitest-config.ts';

const config = testConfig();

// The AI SDK has dependencies in CommonJS, which a browser cannot load as they are.
const include = ['ai', 'ai/test', 'ai-7', 'ai-7/test'];

export default { ...config, optimizeDeps: { ...config.optimizeDeps, include } };
