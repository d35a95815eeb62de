import { type JsonValue, toJson } from '@monty-sdk/core';
import type { Outcome } from '../model-run.ts';
import { modelImages, type Shown, shownBy } from '../shown.ts';
import type { Activity } from './activity.ts';

// These are type aliases, because an interface is not assignable to the AI SDK's `JSONValue`.
type Approval = {
  id: string;
  kind: 'approval' | 'value';
  name: string;
  args: { [parameter: string]: JsonValue };
  callId: string;
  note?: JsonValue;
  schema?: { [keyword: string]: JsonValue };
  createdAt: number;
  expiresAt?: number;
  via?: string[];
};

/** What the application gets from a call, as plain JSON. The model gets `text`, and the images that it can take. */
export type MontyToolOutput = Shown & { /** With `live`. */ activity?: Activity } &
  /** `value` is the last expression, and is left out if its JSON is over 100,000 characters. */
  (
    | { status: 'ok'; text: string; value?: JsonValue }
    | { status: 'error'; text: string }
    | { status: 'paused'; text: string; approvals: Approval[] }
  );

/** A preliminary result, with `live`. The model gets its `text` only if the stream is cut before the real one. */
export type RunningOutput = { status: 'running'; text: string; activity: Activity };

/** `image-data` is the only form of image that AI SDK 6 and 7 both accept. */
type ModelPart = { type: 'text'; text: string } | { type: 'image-data'; mediaType: string; data: string };

export type ModelOutput =
  | { type: 'text'; value: string }
  | { type: 'json'; value: JsonValue }
  | { type: 'content'; value: ModelPart[] };

/** Outputs travel to browsers and stay in chat histories. */
const MAX_VALUE_CHARS = 100_000;

const UNFINISHED = 'The script had not ended when the connection was lost. Its calls may have run, so check first.';

export function toOutput({ text, result }: Outcome, images?: boolean): MontyToolOutput {
  const shown = shownBy(result, images);
  if (result?.status === 'paused') {
    return { status: 'paused', text, approvals: toJson(result.approvals) as Approval[], ...shown };
  }
  if (result?.status !== 'ok') return { status: 'error', text, ...shown };
  const value = toJson(result.value);
  return { status: 'ok', text, ...(JSON.stringify(value).length <= MAX_VALUE_CHARS && { value }), ...shown };
}

export function runningOutput(activity: Activity): RunningOutput {
  return { status: 'running', text: UNFINISHED, activity };
}

/**
 * A paused output keeps its request ids, so that a later request can find it in the messages. Its images are sent only
 * when the script ends.
 */
export function toModelOutput(output: MontyToolOutput | RunningOutput): ModelOutput {
  const { text } = output;
  if (output.status === 'paused') {
    const approvals = output.approvals.map(({ id, name }) => ({ id, name }));
    return { type: 'json', value: { status: 'paused', text, approvals } };
  }
  const images = output.status === 'running' ? [] : modelImages(output);
  if (images.length === 0) return { type: 'text', value: text };
  const parts = images.map((image): ModelPart => ({ type: 'image-data', ...image }));
  return { type: 'content', value: [{ type: 'text', text }, ...parts] };
}

/** The request ids of a paused output, in either the application's form or the model's. Empty for any other output. */
export function waitingIds(output: unknown): unknown[] {
  const { type, value } = (output ?? {}) as { type?: unknown; value?: unknown };
  const { status, approvals } = ((type === 'json' ? value : output) ?? {}) as { status?: unknown; approvals?: unknown };
  return status === 'paused' && Array.isArray(approvals) ? approvals.map((each: Approval | null) => each?.id) : [];
}
