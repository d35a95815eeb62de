import { checkOptions, type OptionRule, RULES } from '@monty-sdk/base';
import { MontyEngine, POOL_RULES, type PoolSizeOptions } from '../monty/engine.ts';
import { EnginePlatform } from '../platform/engine-platform.ts';
import { inWorker, onThisThread } from './connect.ts';
import type { WasmPart } from './instance.ts';
import type { WasmWorker } from './worker-api.ts';
import { WasmModule, type WasmSource } from './module.ts';

export interface MontyWasmOptions extends PoolSizeOptions {
  /**
   * `'worker'`, the default, can be killed. `'none'` runs on the caller's thread: a crash is still contained, but one
   * long operation cannot be stopped.
   */
  isolation?: 'worker' | 'none';
  /** For modules that are not where the package keeps them. */
  wasm?: { engine?: WasmSource; checker?: WasmSource };
  /** Starts a worker that runs `monty-sdk/worker`, where the bundler or the page's policy needs it done another way. */
  createWorker?: () => WasmWorker;
}

const WASM_RULES = {
  ...POOL_RULES,
  isolation: RULES.oneOf('worker', 'none'),
  wasm: RULES.record,
  createWorker: RULES.function,
};

const SOURCE_RULE: OptionRule = [
  'a URL, bytes or a WebAssembly.Module',
  (source) =>
    typeof source === 'string' ||
    ArrayBuffer.isView(source) ||
    [URL, ArrayBuffer, WebAssembly.Module].some((kind) => source instanceof kind),
];

/** Runs Python as WebAssembly, in a browser or in Node. */
export class MontyWasm extends EnginePlatform {
  readonly name = 'wasm' as const;

  constructor(options: MontyWasmOptions = {}) {
    checkOptions(options, WASM_RULES, 'MontyWasm');
    const { isolation = 'worker', wasm = {}, createWorker } = options;
    checkOptions(wasm, { engine: SOURCE_RULE, checker: SOURCE_RULE }, 'wasm');
    const place = (part: WasmPart, source: WasmSource | undefined): ReturnType<typeof inWorker> => {
      const module = WasmModule.of(part, source);
      return isolation === 'none' ? onThisThread(module) : inWorker(module, createWorker);
    };
    super(new MontyEngine(place('interpreter', wasm.engine), place('checker', wasm.checker), options));
  }
}
