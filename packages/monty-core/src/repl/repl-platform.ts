import { invalidArgument } from '@monty-sdk/base';
import { MontyPlatform, type WarmUpOptions } from '../platform/platform.ts';
import type { Session } from '../session/session.ts';
import { MontyRepl, replParts } from './repl.ts';

/**
 * A platform whose runs all share one REPL's variables and defaults. Disposing the platform does not dispose the REPL.
 */
export class ReplPlatform extends MontyPlatform {
  readonly #repl: MontyRepl;
  #opened: Session | undefined;

  constructor(repl: MontyRepl) {
    super();
    if (!(repl instanceof MontyRepl)) throw invalidArgument('ReplPlatform needs a MontyRepl.');
    this.#repl = repl;
  }

  get name(): 'native' | 'wasm' {
    return replParts(this.#repl).platform.name;
  }

  warmUp(options?: WarmUpOptions): Promise<void> {
    return replParts(this.#repl).platform.warmUp(options);
  }

  dispose(): Promise<void> {
    return this.#session.dispose();
  }

  protected openSession(): Session {
    return this.#session.share(this.#session.defaults, 'session');
  }

  get #session(): Session {
    const { session, defaults } = replParts(this.#repl);
    return (this.#opened ??= session.share(defaults, 'platform'));
  }
}
