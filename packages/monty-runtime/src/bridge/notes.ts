import { is, isPlainObject } from '@monty-sdk/base';
import { decodeValue, encodeValue, snapshotInvalid } from '@monty-sdk/core/internal';
import type { ApprovalRequest } from '../run-result.ts';

/** What is kept with a call that waits for approval. Stored snapshots hold this, so the shape is fixed. */
export interface Note {
  request: ApprovalRequest;
  /** How many calls the run made before it. */
  call: number;
}

const NOTE = is.record({ request: is.record({ id: is.text, name: is.text, args: isPlainObject }), call: is.id });

export function writeNote(request: ApprovalRequest, call: number): Uint8Array {
  // A schema's transform may have made the arguments into an instance of a class.
  return encodeValue({ request: { ...request, args: { ...request.args } }, call } satisfies Note, 'approval');
}

/** @throws MontyError `snapshot-invalid` */
export function readNote(bytes: Uint8Array | undefined): Note {
  let note: unknown;
  try {
    note = bytes && decodeValue(bytes, { maxBytes: 2 ** 30 });
  } catch {
    // Refused below.
  }
  if (!NOTE(note)) throw snapshotInvalid('it is paused at a call that is not waiting for approval');
  return note as Note;
}
