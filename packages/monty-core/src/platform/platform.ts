import { checkOptions, type OptionRule, Resource } from '@monty-sdk/base';
import type { Engine, LoadProgress } from '../engine.ts';
import type { Diagnostic, MontyResult } from '../run/results.ts';
import { RUN_RULES, type RunOptions } from '../run/settings.ts';
import { checkOnce, type OneShot, oneShot, runOnce, startOnce } from '../session/one-shot.ts';
import type { MontyProgress } from '../session/progress.ts';
import type { Session } from '../session/session.ts';
import type { Lifetime } from '../session/state.ts';

export interface WarmUpOptions {
  /** Loads the type checker too. Default: false. */
  typeChecker?: boolean;
  onProgress?: (progress: LoadProgress) => void;
}

/** What tells the checker which names exist, and what bounds it. */
export type TypeCheckOptions = Pick<
  RunOptions,
  'stubs' | 'compat' | 'inputs' | 'externalFunctions' | 'limits' | 'signal'
>;

let open: (platform: MontyPlatform, lifetime: Lifetime, fallback: Engine | undefined) => Session;

/** Somewhere to run Python. Use `MontyNative`, `MontyWasm`, `ReplPlatform` or `cpython()`; it is not meant for other subclasses. */
export abstract class MontyPlatform extends Resource {
  abstract readonly name: 'native' | 'wasm';
  /** Why `defaultPlatform()` could not use the native backend, if it could not. */
  fallbackReason: string | undefined;

  /** Starts a worker now, so that the first run need not wait for one. If it fails, it can be tried again. */
  abstract warmUp(options?: WarmUpOptions): Promise<void>;

  protected abstract openSession(lifetime: Lifetime, fallback?: Engine): Session;

  /** Runs code to its end, in a session of its own. */
  async run(code: string, options: RunOptions = {}): Promise<MontyResult> {
    return runOnce(this.#open(options, 'run'), code);
  }

  /** Starts code in a session of its own, for the caller to drive call by call. */
  async start(code: string, options: RunOptions = {}): Promise<MontyProgress> {
    return startOnce(this.#open(options, 'start'), code);
  }

  /** Checks code without running it. */
  async typeCheck(code: string, options: TypeCheckOptions = {}): Promise<Diagnostic[]> {
    return checkOnce(this.#open(options, 'typeCheck'), code);
  }

  #open(options: RunOptions, owner: string): OneShot {
    checkOptions(options, RUN_RULES, owner);
    return oneShot(this.openSession('one-run'), [options]);
  }

  static {
    open = (platform, lifetime, fallback) => platform.openSession(lifetime, fallback);
  }
}

/** The platform's one primitive, for the layers above. */
export function openSession(platform: MontyPlatform, lifetime: Lifetime, fallback?: Engine): Session {
  return open(platform, lifetime, fallback);
}

export const PLATFORM_RULE: OptionRule = [
  'a MontyNative, a MontyWasm or a ReplPlatform',
  (value) => value instanceof MontyPlatform,
];
