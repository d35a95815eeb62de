/// <reference lib="esnext.disposable" preserve="true" />

// Some browsers lack the symbol. Compilers that lower `await using` fall back to this registered one.
const asyncDispose: symbol = (Symbol as { asyncDispose?: symbol }).asyncDispose ?? Symbol.for('Symbol.asyncDispose');

// oxlint-disable-next-line typescript/no-unsafe-declaration-merging -- the static block below defines the member.
export interface Resource extends AsyncDisposable {}

/** Something to dispose, by hand or with `await using`. */
// oxlint-disable-next-line typescript/no-unsafe-declaration-merging -- as above.
export abstract class Resource {
  /** Cancels what is running and frees what is held. It is safe to call again. */
  abstract dispose(): Promise<void>;

  static {
    Object.defineProperty(this.prototype, asyncDispose, {
      configurable: true,
      writable: true,
      value(this: Resource) {
        return this.dispose();
      },
    });
  }
}
