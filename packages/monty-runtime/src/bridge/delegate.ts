import type { ApprovalRequest, CallSummary } from '../run-result.ts';
import type { HostContext, HostFunction } from '../tool/host-function.ts';
import type { Decisions } from './answers.ts';

/** Where a sub-agent had got to, and the answers to what it asked. */
export interface Continuation {
  state: Uint8Array;
  decisions: Decisions;
}

export interface Delegation {
  args: Record<string, unknown>;
  context: HostContext;
  /** Hears of each call of the child as it starts, and again as it ends. */
  onCall: (call: CallSummary) => void;
  resumed: Continuation | undefined;
}

/** Stands in for the handler of a sub-agent. Unlike a handler, it can stop halfway and go on in another process. */
export interface Delegate {
  run(delegation: Delegation): Promise<{ value: unknown } | { requests: ApprovalRequest[]; state: Uint8Array }>;
  /** Rejects if the child would refuse these decisions. */
  check(resumed: Continuation, surroundings: Pick<HostContext, 'data' | 'fs'>): Promise<void>;
}

/** By handler, so that a copy of the function with another name is a sub-agent too. */
export const DELEGATES: WeakMap<HostFunction<never, never>['handler'], Delegate> = new WeakMap();
