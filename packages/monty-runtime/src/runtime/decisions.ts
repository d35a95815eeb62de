import { invalidArgument, isPlainObject, shorten } from '@monty-sdk/base';
import type { Pause } from '@monty-sdk/core/internal';
import { readNote } from '../bridge/notes.ts';
import type { ApprovalDecision } from '../run-result.ts';
import type { Catalog } from '../tool/catalog.ts';

export type Decisions = ReadonlyMap<string, ApprovalDecision>;

function label(id: string): string {
  return JSON.stringify(shorten(id, 80));
}

/** A copy, so that what is checked is what is acted on. As from `onApproval`, anything but `true` denies. */
export function readDecisions(given: unknown): Decisions {
  if (!isPlainObject(given)) throw invalidArgument('resume needs the decisions by id, as in { [id]: true }.');
  const decisions = new Map<string, ApprovalDecision>();
  for (const [id, decision] of Object.entries(given)) {
    const deny = (decision as { deny?: unknown } | null | undefined)?.deny;
    if (decision !== undefined) decisions.set(id, typeof deny === 'string' ? { deny } : decision === true);
  }
  return decisions;
}

/** The notes of the calls that are approved. @throws MontyError unless there is one decision for each that waits. */
export function approvedNotes(pause: Pause, decisions: Decisions): Uint8Array[] {
  const waiting = new Map(pause.calls.map(({ note }) => [readNote(note).request.id, note!]));
  const unknown = [...decisions.keys()].find((id) => !waiting.has(id));
  const missing = [...waiting.keys()].find((id) => !decisions.has(id));
  if (unknown !== undefined) throw invalidArgument(`No call with the id ${label(unknown)} is waiting. Nothing ran.`);
  if (missing !== undefined)
    throw invalidArgument(`The call with the id ${label(missing)} has no decision. Nothing ran.`);
  return [...waiting].filter(([id]) => decisions.get(id) === true).map(([, note]) => note);
}

/** Why the run cannot go on here, if it waits at a function that this runtime lacks. */
export function missingFunction(pause: Pause, catalog: Catalog): string | undefined {
  for (const { name, note } of pause.calls) {
    const declared = readNote(note).request.name;
    if (catalog.findInPython(name)?.name !== declared) {
      return `its paused run waits for the function ${label(declared)}, which this runtime does not have`;
    }
  }
  return undefined;
}
