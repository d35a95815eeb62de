export { cpython } from './cpython.ts';
export type { CPythonOptions } from './options.ts';
