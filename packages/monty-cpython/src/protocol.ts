// What this engine adds to Monty's requests and events. `python/_monty/wire.py` is the other end.

export const GREETING = 'monty-sdk cpython 1';
/** The first byte of a request that only this engine has. A name and an argument follow. */
export const COMMAND = 3;
export const EVENT = { wantWheel: 16, warning: 17, chunk: 18, outOfMemory: 19 } as const;

/** The files that a guest starts from, by name. It can read none by itself. */
export type Kit = Map<string, Uint8Array>;

/** Pyodide's own, in a kit. */
export const RUNTIME_FILES: readonly string[] = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
];
/** A copy of a started interpreter's memory. A guest whose kit has none makes one, and serves no session. */
export const IMAGE = 'image';
/** Where our own Python goes, in the guest's private file system. */
export const OWN_FOLDER = '/.python/own';
