// The parts of Pyodide and of Emscripten that the guest uses. The package's own types leave most of them out.

export interface Module {
  HEAP32: Int32Array;
  HEAPU32: Uint32Array;
  _malloc(bytes: number): number;
  _mallinfo(into: number): void;
  _sbrk(bytes: number): number;
  _tzname: number;
  stringToNewUTF8(text: string): number;
}

/** What the wasm module calls in JavaScript. */
export type Imports = {
  emscripten_resize_heap: (bytes: number) => boolean;
  _localtime_js: (seconds: bigint, into: number) => void;
  _gmtime_js: (seconds: bigint, into: number) => void;
};

type PythonFunction = ((...args: unknown[]) => unknown) & { callPromising(...args: unknown[]): Promise<unknown> };

export interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, bytes: Uint8Array): void };
  runPython(code: string): unknown;
  pyimport(name: string): { serve: PythonFunction };
  makeMemorySnapshot(): Uint8Array;
}

export interface Loader {
  loadPyodide: (options: object) => Promise<Pyodide>;
}
