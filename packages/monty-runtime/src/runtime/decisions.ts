import { invalidArgument, isPlainObject, messageOf, shorten } from '@monty-sdk/base';
import { MontyError } from '@monty-sdk/core';
import { encodeValue, type Pause, ValueTooLarge } from '@monty-sdk/core/internal';
import { type Decisions, hasValue, readDecision } from '../bridge/answers.ts';
import { DELEGATES } from '../bridge/delegate.ts';
import { readNote, requestsOf, writeNote } from '../bridge/notes.ts';
import type { ApprovalDecision, ApprovalRequest } from '../run-result.ts';
import { issuesText } from '../schema/compiled-schema.ts';
import type { Catalog, Tool } from '../tool/catalog.ts';
import type { HostContext } from '../tool/host-function.ts';

/** The context in which decisions are checked. */
export interface Surroundings extends Pick<HostContext, 'data' | 'fs'> {
  catalog: Catalog;
  valueBytes: number;
}

function label(id: string): string {
  return JSON.stringify(shorten(id, 80));
}

export function readDecisions(given: unknown): Decisions {
  if (!isPlainObject(given)) throw invalidArgument('resume needs the decisions by id, as in { [id]: true }.');
  const made = Object.entries(given).filter(([, decision]) => decision !== undefined);
  return new Map(made.map(([id, decision]) => [id, readDecision(decision)]));
}

/** Rejects unless this runtime can resume the run and each request has a usable decision. It changes nothing. */
export async function checkDecisions(pause: Pause, decisions: Decisions, surroundings: Surroundings): Promise<void> {
  const { catalog, valueBytes } = surroundings;
  const reason = missingFunction(pause, catalog);
  if (reason) throw new MontyError('invalid-state', `The session cannot be resumed: ${reason}.`);
  const waiting = new Set(requestsOf(pause, undefined).map(({ id }) => id));
  const unknown = [...decisions.keys()].find((id) => !waiting.has(id));
  const missing = [...waiting].find((id) => !decisions.has(id));
  if (unknown !== undefined) throw invalidArgument(`No call with the id ${label(unknown)} is waiting. Nothing ran.`);
  if (missing !== undefined) {
    throw invalidArgument(`The call with the id ${label(missing)} has no decision. Nothing ran.`);
  }
  for (const { name, note } of pause.calls) {
    const tool = catalog.findInPython(name)!;
    const { requests, child } = readNote(note);
    for (const request of requests) checkExpiry(request, decisions.get(request.id));
    if (child) {
      const own = new Map(requests.map(({ id }) => [id, decisions.get(id)]));
      await DELEGATES.get(tool.definition.declared.handler)!.check(
        { state: child.state, decisions: own },
        surroundings,
      );
    } else if (requests[0]!.kind === 'value') {
      const problem = await problemWith(decisions.get(requests[0]!.id), tool, valueBytes);
      if (problem)
        throw invalidArgument(
          `The answer to ${tool.name}() cannot be used: ${problem}. Nothing ran, and it is still waiting.`,
        );
    }
  }
}

function checkExpiry({ name, kind, expiresAt }: ApprovalRequest, decision: ApprovalDecision | undefined): void {
  const isGranted = kind === 'value' ? hasValue(decision) : decision === true;
  if (!isGranted || expiresAt === undefined || Date.now() < expiresAt) return;
  const when = new Date(expiresAt).toISOString();
  throw new MontyError(
    'invalid-state',
    `The request of ${name}() expired at ${when}, and can only be denied. Nothing ran.`,
  );
}

async function problemWith(
  decision: ApprovalDecision | undefined,
  tool: Tool,
  valueBytes: number,
): Promise<string | undefined> {
  if (decision === true || decision === undefined) return "it must be { value }, { error: 'why' } or a denial";
  if (!hasValue(decision)) return undefined;
  const checked = (await tool.definition.output?.checkAnswer(decision.value)) ?? { value: decision.value };
  if (checked.issues) return `it breaks the function's output schema, at ${issuesText(checked.issues)}`;
  try {
    encodeValue(checked.value, 'value', valueBytes);
    return undefined;
  } catch (error) {
    return error instanceof ValueTooLarge
      ? `it is larger than valueBytes (${valueBytes})`
      : messageOf(error).replace(/\.$/, '');
  }
}

/** A note for each approved call. If the process dies, the next run reports these. */
export function approvedNotes(pause: Pause, decisions: Decisions, runId: string): Uint8Array[] {
  return pause.calls.flatMap(({ note }) => {
    const { requests, call } = readNote(note, runId);
    return requests.filter(({ id }) => decisions.get(id) === true).map((one) => writeNote({ requests: [one] }, call));
  });
}

/** Why the run cannot go on here, if it waits at a function that this runtime lacks. */
export function missingFunction(pause: Pause, catalog: Catalog): string | undefined {
  for (const { name, note } of pause.calls) {
    const { requests, child } = readNote(note);
    const declared = (child ?? requests[0]!).name;
    const tool = catalog.findInPython(name);
    if (tool?.name !== declared || (child && !DELEGATES.has(tool.definition.declared.handler))) {
      const what = child ? 'sub-agent' : 'function';
      return `its paused run waits for the ${what} ${label(declared)}, which this runtime does not have`;
    }
  }
  return undefined;
}
