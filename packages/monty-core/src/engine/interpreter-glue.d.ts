// The engine's build writes the code itself into `dist/engine`.
export function createGlue(): import('../wasm/instance.ts').Glue;
