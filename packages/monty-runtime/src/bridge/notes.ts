import { is, isPlainObject, type Shape } from '@monty-sdk/base';
import { decodeValue, encodeValue, type Pause, snapshotInvalid } from '@monty-sdk/core/internal';
import type { ApprovalRequest } from '../run-result.ts';

/** What a call waits for: one request of its own, or those of the sub-agent that it runs. */
export interface Wait {
  requests: ApprovalRequest[];
  child?: { name: string; state: Uint8Array };
}

/** What is kept with a call that waits. */
export interface Note extends Wait {
  /** How many calls the run made before it. */
  call: number;
}

/** Stored snapshots hold this, so fields may only be added. At first a request had only `id`, `name` and `args`. */
interface StoredNote extends Omit<Note, 'requests'> {
  request: Pick<ApprovalRequest, 'id' | 'name' | 'args'>;
  more?: ApprovalRequest[];
}

export const REQUEST: Shape = is.record({
  id: is.text,
  name: is.text,
  args: isPlainObject,
  kind: is.optional(is.either(is.exactly('approval'), is.exactly('value'))),
  callId: is.optional(is.text),
  createdAt: is.optional(is.amount),
  expiresAt: is.optional(is.amount),
  via: is.optional(is.list(is.text)),
});

const NOTE = is.record({
  request: REQUEST,
  more: is.optional(is.list(REQUEST)),
  call: is.id,
  child: is.optional(is.record({ name: is.text, state: is.bytes })),
});

export function writeNote({ requests, child }: Wait, call: number): Uint8Array {
  // A schema's transform may have made the arguments into an instance of a class.
  const [request, ...more] = requests.map((each) => ({ ...each, args: { ...each.args } }));
  const note: StoredNote = { request: request!, call, ...(child && { more, child }) };
  return encodeValue(note, 'approval');
}

/**
 * @param runId The id of the handle that started the run. The `callId` of an old note is derived from it.
 * @throws MontyError `snapshot-invalid`
 */
export function readNote(bytes: Uint8Array | undefined, runId: string = ''): Note {
  let note: unknown;
  try {
    note = bytes && decodeValue(bytes, { maxBytes: 2 ** 30 });
  } catch {
    // Refused below.
  }
  if (!NOTE(note)) throw snapshotInvalid('it is paused at a call that is not waiting for approval');
  const { request, more = [], call, child } = note as StoredNote;
  const completed: ApprovalRequest = { kind: 'approval', callId: `${runId}.${call + 1}`, createdAt: 0, ...request };
  return { requests: [completed, ...more], call, child };
}

/** @param runId As for `readNote`. */
export function requestsOf(pause: Pause | undefined, runId: string | undefined): ApprovalRequest[] {
  return pause?.calls.flatMap(({ note }) => readNote(note, runId).requests) ?? [];
}
