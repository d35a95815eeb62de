import { checkOptions, invalidArgument, type OptionRule, RULES } from '@monty-sdk/base';
import { type Backend, MontyEngine, POOL_RULES, type PoolSizeOptions } from '../monty/engine.ts';
import { EnginePlatform } from '../platform/engine-platform.ts';
import { inWorker } from '../wasm/connect.ts';
import { WasmModule } from '../wasm/module.ts';
import { connectAddon } from './addon.ts';
import { workerPath } from './files.ts';
import { connectProcess } from './process.ts';

export interface MontyNativeOptions extends PoolSizeOptions {
  /**
   * `'process'`, the default, can be killed. `'none'` runs on the caller's thread and is for trusted code only: one
   * long operation cannot be stopped, and a crash can end the host.
   */
  isolation?: 'process' | 'none';
  /** The path of `monty-worker`, where it is not in the package. It must be of this version. */
  workerExecutable?: string;
}

const NATIVE_RULES = {
  ...POOL_RULES,
  isolation: RULES.oneOf('process', 'none'),
  workerExecutable: ['a path', (path) => typeof path === 'string' && path !== ''] satisfies OptionRule,
};

const REMEDY = 'Use MontyWasm on a system that the package was not built on. In a checkout, run `npm run build`.';

function backendFor({ isolation, workerExecutable }: MontyNativeOptions): Backend {
  if (isolation === 'none') {
    if (workerExecutable) throw invalidArgument("workerExecutable has no use with isolation: 'none'. Leave one out.");
    return { connect: connectAddon, remedy: REMEDY };
  }
  return {
    connect: (listener) => connectProcess(workerExecutable ?? workerPath(), listener),
    remedy: workerExecutable
      ? `workerExecutable is ${workerExecutable}, and must be the monty-worker of this version of the package.`
      : REMEDY,
  };
}

/** Runs Python as native code, in Node. */
export class MontyNative extends EnginePlatform {
  readonly name = 'native' as const;

  constructor(options: MontyNativeOptions = {}) {
    checkOptions(options, NATIVE_RULES, 'MontyNative');
    super(new MontyEngine(backendFor(options), inWorker(WasmModule.of('checker', undefined)), options));
  }
}
