import type { Imports, Module } from './pyodide.ts';

/** Where `struct tm` has `tm_isdst` and `tm_gmtoff`. */
const IS_DST = 8;
const OFFSET = 9;

/** The time and the time zone that C code sees, in place of this machine's. */
export class GuestClock {
  #module: Module | undefined;
  /** In milliseconds. */
  frozenAt: number | undefined;
  /** Gives twice the offset from UTC in seconds, plus one in summer time. */
  #offsetAt = (_seconds: number): number => 0;

  adapt(imports: Imports, module: Module): void {
    this.#module = module;
    const now = Date.now;
    Date.now = () => this.frozenAt ?? now();
    const localTime = (seconds: bigint, into: number): void => {
      const packed = this.#offsetAt(Number(seconds));
      imports._gmtime_js(seconds + BigInt(packed >> 1), into);
      module.HEAP32[(into >>> 2) + IS_DST] = packed & 1;
      module.HEAP32[(into >>> 2) + OFFSET] = packed >> 1;
    };
    imports._localtime_js = Object.assign(localTime, imports._localtime_js);
  }

  setZone(offsetAt: (seconds: number) => number, ...names: [standard: string, summer: string]): void {
    const module = this.#module!;
    const pointers = names.map((name) => module.stringToNewUTF8(name));
    module.HEAPU32.set(pointers, module._tzname >>> 2);
    this.#offsetAt = offsetAt;
  }
}
