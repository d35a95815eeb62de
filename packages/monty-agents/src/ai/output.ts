import { type JsonValue, toJson } from '@monty-sdk/core';
import type { Outcome } from '../model-run.ts';

// Types and not interfaces, since only those pass for the AI SDK's `JSONValue`.
type Approval = { id: string; name: string; args: { [parameter: string]: JsonValue } };

/** What the application gets from a call, as plain JSON. The model gets `text`. */
export type MontyToolOutput =
  /** `value` is the last expression, and is left out if its JSON is over 100,000 characters. */
  | { status: 'ok'; text: string; value?: JsonValue }
  | { status: 'error'; text: string }
  | { status: 'paused'; text: string; approvals: Approval[] };

export type ModelOutput = { type: 'text'; value: string } | { type: 'json'; value: JsonValue };

/** Outputs travel to browsers and stay in chat histories. */
const MAX_VALUE_CHARS = 100_000;

export function toOutput({ text, result }: Outcome): MontyToolOutput {
  if (result?.status === 'paused') return { status: 'paused', text, approvals: toJson(result.approvals) as Approval[] };
  if (result?.status !== 'ok') return { status: 'error', text };
  const value = toJson(result.value);
  return { status: 'ok', text, ...(JSON.stringify(value).length <= MAX_VALUE_CHARS && { value }) };
}

/** A pause keeps its ids, by which a later request finds it among the messages. */
export function toModelOutput(output: MontyToolOutput): ModelOutput {
  if (output.status !== 'paused') return { type: 'text', value: output.text };
  const approvals = output.approvals.map(({ id, name }) => ({ id, name }));
  return { type: 'json', value: { status: 'paused', text: output.text, approvals } };
}

/** The ids that a paused output waits for, in the application's form or the model's. Any other has none. */
export function waitingIds(output: unknown): unknown[] {
  const { type, value } = (output ?? {}) as { type?: unknown; value?: unknown };
  const { status, approvals } = ((type === 'json' ? value : output) ?? {}) as { status?: unknown; approvals?: unknown };
  return status === 'paused' && Array.isArray(approvals) ? approvals.map((each: Approval | null) => each?.id) : [];
}
