import { checkOptions, PendingCallbacks, RULES } from '@monty-sdk/base';
import type { Engine } from '../engine.ts';
import { Interrupt } from '../interrupt.ts';
import { Scope } from '../session/scope.ts';
import { Session } from '../session/session.ts';
import { type Lifetime, SessionState } from '../session/state.ts';
import { MontyPlatform, type WarmUpOptions } from './platform.ts';

const disposedPlatforms = new WeakSet<MontyPlatform>();
const engines = new WeakMap<object, Engine>();

/** The platform's engine. Undefined for anything but a platform that has an engine of its own. */
export function engineOf(platform: unknown): Engine | undefined {
  return engines.get(platform as object);
}

export function isDisposed(platform: MontyPlatform): boolean {
  return disposedPlatforms.has(platform);
}

/** A platform with an engine of its own. */
export abstract class EnginePlatform extends MontyPlatform {
  readonly #engine: Engine;
  readonly #scope = new Scope('platform');

  protected constructor(engine: Engine) {
    super();
    this.#engine = engine;
    engines.set(this, engine);
  }

  async warmUp(options: WarmUpOptions = {}): Promise<void> {
    checkOptions(options, { typeChecker: RULES.boolean, onProgress: RULES.function }, 'warmUp');
    this.#scope.check();
    const { typeChecker = false, onProgress } = options;
    const interrupt = new Interrupt();
    // Only this wait is stopped, since others may be waiting for the same download.
    const reports = new PendingCallbacks((error) => interrupt.stop(error));
    try {
      await this.#engine.warmUp(typeChecker, (progress) => reports.call(() => onProgress?.(progress)), interrupt);
      await reports.grace();
      interrupt.throwIfStopped();
    } finally {
      reports.close();
    }
  }

  async dispose(): Promise<void> {
    disposedPlatforms.add(this);
    await this.#scope.close();
    await this.#engine.dispose();
  }

  protected openSession(lifetime: Lifetime, fallback?: Engine): Session {
    return Session.of(new SessionState(fallback?.behind!(this.#engine) ?? this.#engine, lifetime), this.#scope);
  }
}
