import { checkOptions, invalidArgument, type OptionRule, RULES } from '@monty-sdk/base';
import type { SnapshotKey } from '@monty-sdk/core';
import { SNAPSHOT_KEY_RULE } from '@monty-sdk/core/internal';
import { BRIDGE_RULES, type ExecuteOptions, LIST_RULE, type PlatformBridgeOptions } from '../bridge/options.ts';
import type { AnyExtension } from '../extension/extension.ts';
import type { SessionStore } from '../stores/store.ts';

/** Says where a runtime's session is stored. */
export interface SessionOptions {
  store: SessionStore;
  /** Any string. */
  id: string;
  /**
   * How long a run's claim on the session lasts unless it is renewed. If a process dies, its session is locked for this
   * long. Default: 30,000.
   */
  leaseMs?: number;
}

export interface MontyRuntimeOptions<Data = unknown> extends PlatformBridgeOptions<Data> {
  /** They are attached in this order, when the runtime is first used. */
  extensions?: readonly AnyExtension<Data>[];
  /** Python that runs once before anything else, after that of the extensions, and again after `clearState()`. */
  preamble?: string;
  /** Gives each run new globals, and lets runs overlap. Such a run cannot pause. Default: false. */
  stateless?: boolean;
  /** Loads the session from a store before each run, and saves it after. */
  session?: SessionOptions;
  /** Signs snapshots and stored sessions, and refuses those that it did not sign. */
  snapshotKey?: SnapshotKey;
  /**
   * What `execute` does while a run is paused: reject with `invalid-state`, roll that run back, or leave it paused and
   * run aside, on a copy of the variables from before it. Default: `'reject'`.
   */
  whenPaused?: 'reject' | 'discard' | 'aside';
}

/** The options that you can give again when you resume a run. */
export interface ResumeOptions<Data = unknown> extends Pick<
  ExecuteOptions<Data>,
  'data' | 'signal' | 'limits' | 'onPrint' | 'mapError' | 'os' | 'externalFunctions'
> {
  /**
   * Set this if you send the result to the model, so that the next result does not report it again. If the requests
   * have already been answered, nothing runs and you get the earlier result. Default: false.
   */
  forModel?: boolean;
}

const MAX_LEASE_MS = 24 * 60 * 60 * 1000;

const RUNTIME_RULES: Record<keyof MontyRuntimeOptions, OptionRule> = {
  ...BRIDGE_RULES,
  extensions: LIST_RULE,
  preamble: RULES.string,
  stateless: RULES.boolean,
  session: ['an object with a store and an id', RULES.object[1]],
  snapshotKey: SNAPSHOT_KEY_RULE,
  whenPaused: RULES.oneOf('reject', 'discard', 'aside'),
};

const SESSION_RULES: Record<keyof SessionOptions, OptionRule> = {
  store: [
    'a SessionStore, such as memoryStore()',
    (store) =>
      ['get', 'put'].every((method) => typeof (store as Record<string, unknown> | null)?.[method] === 'function'),
  ],
  id: RULES.string,
  leaseMs: [`a number from 100 to ${MAX_LEASE_MS}`, (ms) => typeof ms === 'number' && ms >= 100 && ms <= MAX_LEASE_MS],
};

/** Checks all the options, and returns those that belong to `PlatformBridge`. */
export function bridgeOptions<Data>(options: MontyRuntimeOptions<Data>): PlatformBridgeOptions<Data> {
  checkOptions(options, RUNTIME_RULES, 'MontyRuntime');
  const { session, stateless } = options;
  if (session) {
    checkOptions(session, SESSION_RULES, 'session');
    if (!session.store || session.id === undefined)
      throw invalidArgument('The option "session" needs a store and an id.');
    if (stateless) throw invalidArgument('A stateless runtime has no session to store. Drop "stateless" or "session".');
  }
  return Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(BRIDGE_RULES, name)));
}
