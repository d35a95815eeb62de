// Reads the answers to requests, whether they come from `onApproval` or from `resume`.
import { after, messageOf } from '@monty-sdk/base';
import { PythonError } from '@monty-sdk/core';
import type { ApprovalDecision, ApprovalRequest } from '../run-result.ts';
import type { HostContext } from '../tool/host-function.ts';
import { copy } from './argument-values.ts';
import type { PlatformBridgeOptions } from './options.ts';

/** Decisions by request id. `undefined` stands for a decision in a form that we do not recognise. */
export type Decisions = ReadonlyMap<string, ApprovalDecision | undefined>;

/**
 * Returns a copy, so that the caller cannot change it after it is checked. If there is both a refusal and a value, the
 * refusal wins.
 */
export function readDecision(given: unknown): ApprovalDecision | undefined {
  if (typeof given === 'boolean') return given;
  if (typeof given !== 'object' || given === null) return undefined;
  const { deny, error, value } = given as Record<string, unknown>;
  if (typeof deny === 'string') return { deny };
  if (error !== undefined && error !== null) return { error: messageOf(error) };
  return 'value' in given ? { value: copy(value) } : undefined;
}

export function hasValue(decision: ApprovalDecision | undefined): decision is { value: unknown } {
  return typeof decision === 'object' && 'value' in decision;
}

export function denial(name: string, decision: ApprovalDecision | undefined): PythonError {
  const { deny, error } = (decision ?? {}) as { deny?: string; error?: string };
  const reason = deny ?? error;
  return new PythonError('PermissionError', `The call to ${name}() was denied${reason ? `: ${reason}` : '.'}`);
}

/** What a deferred call gives, or raises. */
export function valueOf(name: string, decision: ApprovalDecision | undefined): unknown {
  if (hasValue(decision)) return decision.value;
  if (typeof decision === 'object' && 'error' in decision) throw new PythonError('RuntimeError', decision.error);
  if (decision === true || decision === undefined) {
    throw new Error(`${name}() waited for a value, and the host answered without { value } or { error }.`);
  }
  throw denial(name, decision);
}

/** Waits for `onApproval` until the request expires, or the call is given up. */
export function askInTime(
  onApproval: NonNullable<PlatformBridgeOptions['onApproval']>,
  request: ApprovalRequest,
  context: HostContext,
): Promise<ApprovalDecision | undefined> {
  let cancelTimer: (() => void) | undefined;
  const answer = new Promise((resolve, reject) => {
    const { expiresAt } = request;
    if (expiresAt) cancelTimer = after(expiresAt - Date.now(), () => resolve({ deny: 'nobody answered in time' }));
    context.signal.addEventListener('abort', () => resolve(false));
    Promise.resolve(onApproval(request, context)).then(resolve, reject);
  });
  return answer.then(readDecision).finally(() => cancelTimer?.());
}
