import type { Imports, Module } from './pyodide.ts';

const MALLINFO_BYTES = 40;
/** Where `struct mallinfo` has `uordblks`. */
const IN_USE = 7;

/**
 * Counts a session's memory, leaving out the interpreter's and the libraries'. The host also enforces a higher limit
 * itself.
 */
export class GuestHeap {
  #module: Module | undefined;
  limitBytes: number = Infinity;
  uncountedBytes: number = 0;
  readonly #onExcess: () => void;
  #info: number | undefined;

  /** @param onExcess Tells the host, which kills us. So the script cannot catch it. */
  constructor(onExcess: () => void) {
    this.#onExcess = onExcess;
  }

  adapt(imports: Imports, module: Module): void {
    this.#module = module;
    const grow = imports.emscripten_resize_heap;
    const growWithinLimit = (bytes: number): boolean => {
      const isWithin =
        this.limitBytes === Infinity || this.usedBytes() + (bytes >>> 0) - (module._sbrk(0) >>> 0) <= this.limitBytes;
      if (isWithin) return grow(bytes);
      this.#onExcess();
      // Returning would raise a `MemoryError`, and a handler could still print or call the host.
      for (;;);
    };
    imports.emscripten_resize_heap = Object.assign(growWithinLimit, grow);
  }

  /** It walks the heap, so it is not for every call. */
  usedBytes(): number {
    const module = this.#module!;
    this.#info ??= module._malloc(MALLINFO_BYTES);
    module._mallinfo(this.#info);
    return Math.max(0, module.HEAPU32[(this.#info >>> 2) + IN_USE]! - this.uncountedBytes);
  }
}
